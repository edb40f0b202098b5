import { expect } from '@playwright/test';
import { startPlaying, test } from '../site';

/** Audio contexts as iOS makes them: they start only when `permitted`, and the test can reach each one. */
function stubAudio() {
  globalThis.contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      contexts.push(this);
      if (!globalThis.permitted) super.suspend();
    }
    resume() {
      return globalThis.permitted ? super.resume() : Promise.reject(new Error('Not allowed'));
    }
  };
}

const permit = (page, permitted) =>
  page.evaluate((value) => Object.assign(globalThis, { permitted: value }) && 0, permitted);
const waitForSound = (page) => page.waitForFunction(() => contexts.at(-1).state === 'running');

test.use({ hasTouch: true });
test.beforeEach(async ({ page, openFirefly }) => {
  await page.addInitScript(stubAudio);
  await openFirefly();
});

test('sound that is refused at first shows a sign, and comes with a later tap', async ({ page }) => {
  await page.locator('[data-primary]').tap();
  await expect(page.getByText('Tap for sound')).toBeVisible();
  await permit(page, true);
  await page.touchscreen.tap(300, 300);
  await waitForSound(page);
  await expect(page.getByText('Tap for sound')).toBeHidden();
});

test('sound comes back after an interruption, and a context with a frozen clock is replaced', async ({ page }) => {
  await permit(page, true);
  await startPlaying(page);
  await waitForSound(page);
  await page.evaluate(() => contexts[0].suspend());
  await page.touchscreen.tap(300, 300);
  await waitForSound(page);
  await page.evaluate(() => void Object.defineProperty(contexts[0], 'currentTime', { value: 1 }));
  await page.waitForFunction(() => contexts.length > 1 && contexts[0].state === 'closed');
  await waitForSound(page);
});

test('a pause stops the audio clock', async ({ page }) => {
  await permit(page, true);
  await startPlaying(page);
  await waitForSound(page);
  await page.keyboard.press('KeyP');
  await expect.poll(() => page.evaluate(() => contexts.at(-1).state)).toBe('suspended');
});
