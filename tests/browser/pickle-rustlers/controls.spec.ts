import { expect, test } from '@playwright/test';
import { centreOf, Fingers } from '../../../scripts/browser/fingers';
import { openGame, PLACEMENTS, waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { checkpoint, runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { expectAccessible } from '../accessibility';
import { settled } from '../site';
import { button, hud, ID } from './game';

const QUERY = '?valley=first-ride';

for (const placement of PLACEMENTS) {
  test(`keys: a newcomer skips the opening, follows the coach and jars a pickle, on the ${placement}`, async ({
    page,
  }) => {
    const storage = { [ID]: checkpoint(runAt('first-ride', 1)) };
    const build = placement === 'page' ? 'napplets' : 'web';
    const problems = await openGame(page, ID, { placement, build, storage });
    await expect(page.locator('[data-primary]')).toHaveText('Continue day 1');
    await page.keyboard.press('Enter');
    await waitForScreen(page, 'play');
    await page.keyboard.press('KeyS');
    await expect(page.locator('.coach')).toHaveText('ELasso the pickle!');
    await page.keyboard.press('KeyE');
    await expect(hud(page, 'delivered')).toHaveText('1');
    await expect(hud(page, 'bounty')).toHaveText('$100');
    await page.keyboard.press('Space');
    await expect(hud(page, 'shells')).toHaveAttribute('data-count', '1');
    await page.keyboard.press('KeyP');
    await waitForScreen(page, 'paused');
    await expectAccessible(page);
    await settled(page);
    await page.keyboard.press('Enter');
    await waitForScreen(page, 'play');
    expect(problems).toEqual([]);
  });
}

test('pad: starts, ropes, shoots, gallops to the jar and pauses', async ({ page }) => {
  const pad = await stubPad(page);
  const problems = await openGame(page, ID, { query: QUERY });
  await pad.press(PAD.A);
  await waitForScreen(page, 'play');
  await pad.press(PAD.Down);
  await expect(page.locator('.coach')).toHaveText('XLasso the pickle!');
  await pad.press(PAD.X);
  await pad.tilt(0, -1, 0, 0);
  await expect(hud(page, 'delivered')).toHaveText('1');
  // A slow machine holds the button long enough for the second barrel, so the first shot is noted as it shows.
  await hud(page, 'shells').evaluate((shells) => {
    globalThis.shellCounts = [];
    new MutationObserver(() => globalThis.shellCounts.push(shells.dataset.count)).observe(shells, {
      attributes: true,
    });
  });
  await pad.press(PAD.A);
  await expect.poll(() => page.evaluate(() => globalThis.shellCounts[0])).toBe('1');
  await pad.press(PAD.Start);
  await waitForScreen(page, 'paused');
  expect(problems).toEqual([]);
});

test.describe('touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('ropes and shoots with one thumb while the other holds the stick', async ({ page }) => {
    await page.addInitScript(() => {
      globalThis.buzzes = [];
      navigator.vibrate = (pattern) => globalThis.buzzes.push(pattern);
    });
    const problems = await openGame(page, ID, { placement: 'page', query: QUERY });
    await expect(page.locator('.instructions')).toContainText('LASSO a ringed pickle');
    await page.locator('[data-primary]').tap();
    await waitForScreen(page, 'play');
    await page.touchscreen.tap(180, 300);
    await expect(page.locator('.coach')).toHaveText('Lasso the pickle!');
    const fingers = await Fingers.on(page);
    const stick = await centreOf(page.locator('.stick-base'));
    // Pulled back, which holds the horse.
    await fingers.touch(0, { x: stick.x, y: stick.y + 55 });
    await fingers.touch(1, await centreOf(button(page, 'LASSO')));
    await expect(hud(page, 'towing')).toHaveAttribute('data-count', '1');
    expect(await page.evaluate(() => globalThis.buzzes)).toEqual([10]);
    await fingers.lift(1);
    await fingers.touch(1, await centreOf(button(page, 'SHOOT')));
    await expect(hud(page, 'shells')).not.toHaveAttribute('data-count', '2');
    await fingers.lift(1);
    await fingers.touch(0, { x: stick.x, y: stick.y - 55 });
    await expect(hud(page, 'delivered')).toHaveText('1');
    await fingers.lift(0);
    await button(page, 'Pause').tap();
    await waitForScreen(page, 'paused');
    expect(problems).toEqual([]);
  });
});
