import { expect } from '@playwright/test';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { expectAccessible } from '../accessibility';
import { fireflySave, startPlaying, test, waitForCatch } from '../site';

const button = (page, name) => page.getByRole('button', { name });
const goBack = (page) => page.evaluate(() => history.back());

test('Back pauses, closes a dialog, and leaves only from the title', async ({ page, site }) => {
  await page.goto(`${site.origin}/shell/`);
  await page.goto(`${site.origin}/web/firefly/`);
  await startPlaying(page);
  await goBack(page);
  await waitForScreen(page, 'paused');
  await button(page, 'Settings').click();
  await goBack(page);
  await expect(page.locator('dialog')).toHaveCount(1);
  await button(page, 'Quit to title').click();
  await waitForScreen(page, 'title');
  await goBack(page);
  await page.waitForURL(/\/shell\//);
});

test('a shell’s history is never touched', async ({ page, openShell }) => {
  const { game } = await openShell();
  const before = await page.evaluate(() => history.length);
  await startPlaying(game);
  expect(await page.evaluate(() => history.length)).toBe(before);
});

test('the screen is kept awake only in play, and storage is protected once there is progress', async ({
  page,
  openFirefly,
}) => {
  await page.addInitScript(() => {
    const asked = Object.assign(globalThis, { locks: 0, persists: 0 });
    navigator.wakeLock.request = async () => {
      asked.locks++;
      return { release: async () => asked.locks-- };
    };
    navigator.storage.persist = async () => ++asked.persists > 0;
  });
  const asked = () => page.evaluate(() => [globalThis.locks, globalThis.persists]);
  await openFirefly();
  expect(await asked()).toEqual([0, 0]);
  await startPlaying(page);
  await waitForCatch(page);
  await expect.poll(asked).toEqual([1, 1]);
  await page.keyboard.press('KeyP');
  await expect.poll(asked).toEqual([0, 1]);
  await startPlaying(page);
  await expect.poll(asked).toEqual([1, 1]);
});

test('the game pauses when the pad in use dies', async ({ page, openFirefly }) => {
  const pad = await stubPad(page);
  await openFirefly();
  await pad.press(PAD.A);
  await waitForScreen(page, 'play');
  await page.evaluate(() => {
    navigator.getGamepads = () => [];
  });
  await waitForScreen(page, 'paused');
});

test('the speed test ends in lines to copy, sends nothing, and leaves the game and its save alone', async ({
  page,
  openFirefly,
}) => {
  await page.clock.install();
  const problems = await openFirefly({ storage: { firefly: fireflySave(7) }, enginePrelude: COUNT_DRAWS });
  await button(page, 'Settings').click();
  await button(page, 'Run the speed test').click();
  // Long enough for the scene's first catch, which a real game would save.
  await expect.poll(() => page.workers()[0].evaluate(() => globalThis.draws)).toBeGreaterThan(90);
  await page.clock.fastForward(20_000);
  await expect(page.getByLabel('Nothing was sent')).toHaveValue(
    /Device: .+\n[\s\S]*Placement: worker\nTier: \w+, \d+x\d+\nFrames: [1-9][\s\S]*median [1-9]/,
  );
  await expectAccessible(page);
  await waitForScreen(page, 'title');
  expect(await page.evaluate(() => localStorage.firefly)).toBe(fireflySave(7));
  expect(problems).toEqual([]);
});

const COUNT_DRAWS = `{
  globalThis.draws = 0;
  const pen = OffscreenCanvasRenderingContext2D.prototype;
  const { clearRect } = pen;
  pen.clearRect = function (...box) { draws++; clearRect.apply(this, box); };
}`;

test('two tabs change a preference each, and both stay', async ({ page, context, openFirefly }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await openFirefly({}, tab);
    await button(tab, 'Settings').click();
  }
  await button(page, 'Controls').click();
  await page.locator('[data-rebind="right"]').click();
  await expect(page.getByText('Press…')).toBeVisible();
  await page.keyboard.press('KeyK');
  await expect.poll(() => other.evaluate(() => localStorage['firefly.preferences'])).toContain('KeyK');
  await other.getByRole('switch').click();
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage['firefly.preferences'])))
    .toMatchObject({ keys: { right: 'KeyK' }, sound: false });
});
