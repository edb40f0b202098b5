import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openGame } from '../../../scripts/browser/open-game';
import { preferences, runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { HAND_CLOCK } from '../../../scripts/pickle-rustlers/hand-clock';
import { dayIsWon, runWith, StuntRider, skilledBot } from '../../../scripts/pickle-rustlers/stunt-rider';
import { button, hud, ID } from './game';
import { faults, smallestText } from './layout-faults';

// biome-ignore format: a list
const SIZES = [[200, 160], [320, 560], [360, 640], [390, 844], [844, 390], [900, 600], [1920, 1080]];

test.use({ hasTouch: true, reducedMotion: 'reduce' });

async function expectToFit(page, selector) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect.soft(await faults(page, selector)).toEqual([]);
    expect.soft(await smallestText(page), `the smallest text at ${width}x${height}`).toBeGreaterThanOrEqual(12);
  }
}

test('the HUD and the touch controls fit every size, late in a rich run', async ({ page }) => {
  const run = runAt('layout', 30);
  run.totals.bounty = 123_450;
  const { clock } = await StuntRider.at(page, run);
  await clock.run(270);
  await page.touchscreen.tap(320, 240);
  await expect(hud(page, 'bounty')).toHaveText('$123,450');
  await expect(hud(page, 'king')).toBeVisible();
  await expect(button(page, 'LASSO')).toBeVisible();
  await expectToFit(page, '.hud .badge, .brass, .stick-base');

  await page.setViewportSize({ width: 390, height: 844 });
  expect(await faults(page, '.king, .banner, .stamp')).toEqual([]);
  await button(page, 'Pause').tap();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByText('this day starts over')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('dialog')).toContainText('push up to gallop');
});

test('a left-handed rider gets the stick on the right, and Pause stays out of a shell’s corner', async ({ page }) => {
  const storage = preferences({ leftHanded: true });
  await StuntRider.at(page, runAt('layout', 2), { build: 'napplets', storage });
  await page.touchscreen.tap(320, 240);
  const [stick, lasso, pause] = await Promise.all(
    [page.locator('.stick-base'), button(page, 'LASSO'), button(page, 'Pause')].map((one) => one.boundingBox()),
  );
  expect([stick.x > 320, lasso.x < 320]).toEqual([true, true]);
  expect(pause.x + pause.width).toBeLessThanOrEqual(640 - 48);
});

test('at twice the text size, a small phone’s screens grow and keep the way on in view', async ({ page }) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.enable');
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 32 } });
  await page.setViewportSize({ width: 320, height: 560 });
  const expectReadable = async (screen) => {
    expect(await smallestText(page), screen).toBeGreaterThanOrEqual(19);
    const sideways = (one) => one.scrollWidth - one.clientWidth;
    expect(await page.locator('main, dialog').last().evaluate(sideways), screen).toBe(0);
    await expect(page.locator('[data-primary]').last(), screen).toBeInViewport();
  };
  const rider = await StuntRider.at(page, runWith(2, dayIsWon), { placement: 'page' });
  await page.touchscreen.tap(160, 300);
  expect(await faults(page, '.hud .badge, .brass, .stick-base')).toEqual([]);
  await rider.rideUntil(dayIsWon, skilledBot());
  await expect(page.locator('.poster')).toBeVisible();
  await expectReadable('the poster');
  await page.locator('[data-action="ride-on"]').scrollIntoViewIfNeeded();
  await rider.rideOn();
  await page.keyboard.press('KeyP');
  await expect(button(page, 'Sleep now')).toBeVisible();
  await expectReadable('Pause');
  await button(page, 'Quit to title').click();
  await expect(button(page, 'Continue day 3')).toBeVisible();
  await expectReadable('the title');
});

test('the way on is in view at every size, on the title and on the victory poster', async ({ page }) => {
  const storage = { [ID]: readFileSync(`tests/fixtures/${ID}/victory-v1.json`, 'utf8') };
  await openGame(page, ID, { storage, enginePrelude: HAND_CLOCK });
  await expect(button(page, 'Continue')).toBeVisible();
  await expectToFit(page, '.logo, [data-primary]');
  await button(page, 'Continue').click();
  await expect(button(page, 'Keep riding')).toBeVisible();
  await expectToFit(page, 'h1, .reward, [data-primary]');
});
