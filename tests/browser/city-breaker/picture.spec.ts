import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { openGame, PLACEMENTS } from '../../../scripts/browser/open-game';
import { airborne, within } from '../../../scripts/city-breaker/saves';
import { COMMANDERS } from '../../../src/worker/city-breaker/rules/bots/commanders';
import { resume } from './desk';

const DRIVERS = { 'Mali-G52': false, 'ANGLE (SwiftShader Device)': true };
const overTheCity = airborne('vesper-41', 1, COMMANDERS.staff, { time: 'day' }, within(2000));

/** Gives the GPU a name, and notes how each canvas off the screen is drawn. */
const withDriver = (name) => `{
  globalThis.inSoftware = new Set();
  WebGLRenderingContext.prototype.getParameter = () => '${name}';
  for (const { prototype } of [OffscreenCanvas, globalThis.HTMLCanvasElement ?? class {}]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      if (kind === '2d' && options && !this.isConnected) inSoftware.add(options.willReadFrequently);
      return getContext.call(this, kind, options);
    };
  }
}`;

/** The ground by day is nowhere as dark as a canvas that nobody has painted. */
async function look(page) {
  const picture = await page.screenshot({ style: '.screen { display: none !important }' });
  const pixels = await sharp(picture).greyscale().raw().toBuffer();
  const blank = pixels.filter((grey) => grey === 0).length / pixels.length;
  return { detailed: (await sharp(picture).stats()).entropy > 4, whole: blank < 0.002 };
}

for (const placement of PLACEMENTS) {
  for (const [driver, emulated] of Object.entries(DRIVERS)) {
    test(`${placement}: a raid fills the screen on ${driver}, also after a resize`, async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 280 });
      const problems = await resume(page, overTheCity, 'play', { placement, enginePrelude: withDriver(driver) });
      await expect.poll(() => look(page)).toEqual({ detailed: true, whole: true });
      await page.setViewportSize({ width: 420, height: 300 });
      await expect.poll(() => look(page)).toEqual({ detailed: true, whole: true });
      const engine = page.workers()[0] ?? page;
      expect(await engine.evaluate(() => [...globalThis.inSoftware])).toEqual([emulated]);
      expect(problems).toEqual([]);
    });
  }
}

test('screen effects start off for someone who asks for less motion', async ({ page }) => {
  for (const [reducedMotion, on] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await openGame(page, 'city-breaker');
    await page.getByRole('button', { name: 'Settings' }).click();
    await expect(page.getByLabel('Screen effects')).toBeChecked({ checked: on });
  }
});
