import { expect } from '@playwright/test';
import axe from 'axe-core';

/** iOS zooms in on a text field with smaller letters, and the game would stay zoomed. */
const SMALLEST_FIELD_PX = 16;

/** Runs axe-core on whatever the page shows now. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`))).toEqual([]);
  const fieldSizes = await page
    .locator('textarea, input:not([type="range"], [type="checkbox"], [type="radio"])')
    .evaluateAll((fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
  expect(Math.min(...fieldSizes), 'the smallest text field').toBeGreaterThanOrEqual(SMALLEST_FIELD_PX);
}
