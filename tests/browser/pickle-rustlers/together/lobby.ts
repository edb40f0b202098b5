import { expect } from '@playwright/test';
import { openGame, waitForScreen } from '../../../../scripts/browser/open-game';
import { HAND_CLOCK, HandClock } from '../../../../scripts/pickle-rustlers/hand-clock';
import { ID } from '../game';

const QUERY = '?valley=first-ride';
export const pane = (page, seat) => page.locator(`[data-pane="${seat}"]`);
export const choices = (page, part) => page.locator(`[data-choice="${part}"]`);

/** Opens a mode's lobby. The game's time then passes only in `until`, which runs it up to a sight on the page. */
export async function openLobby(page, mode, options = {}) {
  const problems = await openGame(page, ID, { enginePrelude: HAND_CLOCK, query: QUERY, ...options });
  const clock = new HandClock(page);
  await page.locator('[data-action="together"]').click();
  await page.locator(`[data-mode="${mode}"]`).click();
  await waitForScreen(page, 'lobby');
  const until = async (selector, ticks = 6) => {
    const seen = async () => clock.run(ticks).then(() => page.locator(selector).count());
    await expect.poll(seen, { intervals: [0], timeout: 120_000, message: selector }).toBeGreaterThan(0);
  };
  const afterCount = async () => {
    await until('.call');
    await until('[data-pane="0"] [data-news]', 30);
  };
  return { problems, until, afterCount };
}

export const shows = (name, count) => `[data-hud="${name}"][data-count="${count}"]`;
export const tows = (seat) => `[data-hud="towing${seat}"]:not([data-count="0"])`;
