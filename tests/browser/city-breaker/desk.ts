import { expect } from '@playwright/test';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { stored } from '../../../scripts/city-breaker/saves';
import { saveFormat } from '../../../src/shared/city-breaker/save';

export const primary = (page) => page.locator('[data-primary]');
export const figure = (page, label) => page.locator(`[data-figure="${label}"] b`);
export const savedCampaign = (page) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').data, saveFormat.key);

export async function pressContinue(page, screen) {
  await expect(primary(page)).toContainText('Continue');
  await primary(page).click();
  await waitForScreen(page, screen);
}

/** Opens the game with a campaign in storage, and continues it. */
export async function resume(page, campaign, screen, options = {}) {
  const problems = await openGame(page, 'city-breaker', { ...options, storage: stored(campaign) });
  await pressContinue(page, screen);
  return problems;
}

/** Names what sticks out of the window or overlaps, among the visible matches of a selector. */
export function layoutFaults(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const boxes = elements
      .filter((one) => one.checkVisibility())
      .map((one) => [one.dataset.control ?? one.className, one.getBoundingClientRect()]);
    return boxes.flatMap(([name, box], index) => [
      ...(box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5
        ? [`${name} sticks out`]
        : []),
      ...boxes
        .slice(index + 1)
        .filter(
          ([, other]) =>
            box.left < other.right - 1 &&
            other.left < box.right - 1 &&
            box.top < other.bottom - 1 &&
            other.top < box.bottom - 1,
        )
        .map(([other]) => `${name} overlaps ${other}`),
    ]);
  });
}
