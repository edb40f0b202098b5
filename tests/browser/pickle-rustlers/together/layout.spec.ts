import { expect, test } from '@playwright/test';
import { waitForScreen } from '../../../../scripts/browser/open-game';
import { PAD } from '../../../../scripts/browser/stub-pad';
import { stubPads } from '../../../../scripts/browser/stub-pads';
import { button } from '../game';
import { faults, smallestText } from '../layout-faults';
import { openLobby } from './lobby';

test.use({ reducedMotion: 'reduce' });

const HUD = '.scoreboard > *, .own > *, .advice, .pane > .brass, .stick-base';

async function expectToFit(page, selector, sizes) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => faults(page, selector)).toEqual([]);
  }
}

test('a frame that is too small says so, in the lobby and in play', async ({ page }) => {
  await page.setViewportSize({ width: 200, height: 160 });
  await openLobby(page, 'showdown');
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toHaveText(/too small for 2 riders/);
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(page.locator('[data-primary]')).toBeDisabled();
  await page.setViewportSize({ width: 640, height: 480 });
  await page.locator('[data-primary]').click();
  await waitForScreen(page, 'play');
  await page.setViewportSize({ width: 200, height: 160 });
  await expect(page.getByRole('dialog')).toContainText('too small for 2 riders');
});

test('the HUDs of two, three and four riders fit their panes', async ({ page }) => {
  const pads = await stubPads(page, 2);
  const { until } = await openLobby(page, 'showdown');
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  // biome-ignore format: a table
  const sizesByRiders = [
    [[320, 560], [390, 844], [844, 390], [900, 600]],
    [[390, 844], [844, 390], [900, 600]],
    [[390, 844], [844, 390], [900, 600]],
  ];
  for (const [padsSeated, sizes] of sizesByRiders.entries()) {
    await pads[padsSeated - 1]?.press(PAD.A);
    await page.locator('[data-primary]').click();
    await until(`[data-pane="${padsSeated + 1}"] .advice`);
    await expectToFit(page, HUD, sizes);
    expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
    await page.keyboard.press('KeyP');
    await button(page, 'Change riders').click();
    await waitForScreen(page, 'lobby');
  }
});

test.describe('on a small phone with text at twice the size', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 560 } });

  test('menus grow and keep the way on in view, and two riders’ controls stay clear', async ({ page }) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Page.enable');
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 32 } });
    const { until } = await openLobby(page, 'showdown');
    const expectReadable = async () => {
      expect(await smallestText(page)).toBeGreaterThanOrEqual(18);
      expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      await expect(page.locator('[data-primary]')).toBeInViewport();
    };
    for (const seat of [0, 1]) await page.locator('.card').nth(seat).getByText('Tap to join').tap();
    await expectReadable();
    await page.locator('[data-primary]').tap();
    await until('[data-pane="1"] .advice');
    // biome-ignore format: a list
    await expectToFit(page, HUD, [[844, 390], [1024, 768], [390, 844], [320, 560]]);
    await until('html[data-screen="showdown-end"]', 900);
    await expectReadable();
  });
});
