import { expect } from '@playwright/test';
import sharp from 'sharp';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { dayIsOver, rehearse } from '../../../scripts/pickle-rustlers/stunt-rider';

export const ID = 'pickle-rustlers';

export const hud = (page, name) => page.locator(`[data-hud="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const preferences = (values) => ({ [`${ID}.preferences`]: JSON.stringify(values) });
export const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, ID);
export const inEngine = (page, expression) => (page.workers()[0] ?? page).evaluate(expression);
export const won = (world) => dayIsOver(world) && world.phase === 'won';

/** The first valley in which the skilled bot meets a moment on a day. */
export function runWith(day, moment) {
  const run = Array.from({ length: 100 }, (_, index) => runAt(`test-${index}`, day)).find((one) =>
    rehearse(one, moment),
  );
  expect(run, 'a valley with the moment').toBeDefined();
  return run;
}

/** The share of a picture's pixels, or of a region's, that pass a test of red, green and blue. */
export async function shareOf(png, test, region?) {
  const picture = sharp(png).removeAlpha();
  const bytes = await (region ? picture.extract(region) : picture).raw().toBuffer();
  let passed = 0;
  for (let at = 0; at < bytes.length; at += 3) passed += Number(test(bytes[at], bytes[at + 1], bytes[at + 2]));
  return passed / (bytes.length / 3);
}

export const isPickle = (red, green, blue) => green > red * 1.3 && green > blue * 2;
export const isSand = (red, green, blue) => red > 170 && red > green && green > blue;
