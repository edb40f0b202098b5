import type { Page } from '@playwright/test';
import type { Scene } from '../bench/scene';
import { waitForScreen } from '../browser/open-game';
import { PAD } from '../browser/stub-pad';
import { stubPads } from '../browser/stub-pads';

const HELD = ['KeyW', 'KeyE', 'KeyF', 'ArrowUp', 'KeyL', 'KeyK'];
/** The frame rate to hold, by the number of views. */
const BUDGETS = { 2: 55, 4: 45 };

async function ride(page: Page): Promise<void> {
  for (const key of HELD) await page.keyboard.up(key);
  await page.locator('[data-primary]').click();
  await waitForScreen(page, 'play');
  for (const key of HELD) await page.keyboard.down(key);
}

/** Two ride on the keyboard and any others on pads, all in wide loops. Bots fill a Showdown. */
export const togetherScenes: Scene[] = ['showdown', 'posse'].flatMap((mode) =>
  Object.entries(BUDGETS).map(([views, fps]) => ({
    name: `${mode}-${views}`,
    viewport: { width: 900, height: 600 },
    budget: { fps },
    async enter(page: Page) {
      await page.locator('[data-action="together"]').click();
      await page.locator(`[data-mode="${mode}"]`).click();
      await waitForScreen(page, 'lobby');
      for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
      const pads = await stubPads(page, Number(views) - 2);
      for (const pad of pads) await pad.press(PAD.A);
      await ride(page);
      for (const pad of pads) await pad.tilt(0.4, -1);
    },
    async play(page: Page) {
      for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.press(key, { delay: 220 });
      await page.waitForTimeout(400);
      if ((await page.locator('html').getAttribute('data-screen')) !== 'play') await ride(page);
    },
  })),
);
