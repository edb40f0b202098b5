import { expect } from '@playwright/test';
import axe from 'axe-core';

/** iOS zooms in on a text field with smaller letters, and the game would stay zoomed. */
const SMALLEST_FIELD_PX = 16;

/** Animations up to this long bring something in. Longer ones are banners, which come, stay and go. */
const LONGEST_ENTRANCE_MS = 1000;

/** Runs axe-core on whatever the page shows now, at its full strength and never halfway through a fade. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(async (longestEntranceMs) => {
    const banners = [];
    for (const animation of document.getAnimations()) {
      const { endTime } = animation.effect.getComputedTiming();
      if (endTime <= longestEntranceMs) animation.finish();
      else if (endTime < Infinity && animation.playState === 'running') {
        animation.pause();
        animation.currentTime = endTime / 2;
        banners.push(animation);
      }
    }
    const results = await globalThis.axe.run();
    for (const banner of banners) if (banner.playState === 'paused') banner.play();
    return results;
  }, LONGEST_ENTRANCE_MS);
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`))).toEqual([]);
  const fieldSizes = await page
    .locator('textarea, input:not([type="range"], [type="checkbox"], [type="radio"])')
    .evaluateAll((fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
  expect(Math.min(...fieldSizes), 'the smallest text field').toBeGreaterThanOrEqual(SMALLEST_FIELD_PX);
}
