import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { openGame, PLACEMENTS, waitForScreen } from '../../../scripts/browser/open-game';
import { expectAccessible } from '../accessibility';
import { startPlaying } from '../site';

// WebGL's faults need the one game that uses it.
test.use({ viewport: { width: 320, height: 240 } });

const WATCH_WEBGL = `{
  globalThis.draws = 0;
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) { globalThis.gl = this; draws++; clear.call(this, mask); };
}`;

async function coloursOnCanvas(page) {
  const picture = await page.screenshot({ style: 'dialog, .screen { display: none !important }' });
  return (await sharp(picture).stats()).entropy;
}

for (const placement of PLACEMENTS) {
  test(`${placement}: a lost context pauses, and the same ride goes on in a new canvas`, async ({ page }) => {
    const problems = await openGame(page, 'pickle-rustlers', { placement, enginePrelude: WATCH_WEBGL });
    const engine = page.workers()[0] ?? page;
    await startPlaying(page);
    await expect.poll(() => engine.evaluate(() => globalThis.draws)).toBeGreaterThan(0);
    await engine.evaluate(() => {
      globalThis.gl.getExtension('WEBGL_lose_context').loseContext();
    });
    await waitForScreen(page, 'paused');
    await expect.poll(() => engine.evaluate(() => !globalThis.gl.isContextLost())).toBe(true);
    await expect.poll(() => coloursOnCanvas(page)).toBeGreaterThan(4);
    await expect(page.locator('.stage canvas')).toHaveCount(1);

    const drawnWhilePaused = await engine.evaluate(async () => {
      const before = globalThis.draws;
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      return globalThis.draws - before;
    });
    expect(drawnWhilePaused).toBe(0);
    await startPlaying(page);
    expect(problems).toEqual([]);
  });
}

test('pictures do not pile up before a GPU that has fallen behind', async ({ page }) => {
  await openGame(page, 'pickle-rustlers', { enginePrelude: WATCH_WEBGL });
  await expect.poll(() => coloursOnCanvas(page)).toBeGreaterThan(4);
  const [engine] = page.workers();
  const drawnWhileStuck = await engine.evaluate(async () => {
    const gl = WebGL2RenderingContext.prototype;
    const { getSyncParameter } = gl;
    const before = globalThis.draws;
    gl.getSyncParameter = () => gl.UNSIGNALED;
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    gl.getSyncParameter = getSyncParameter;
    return globalThis.draws - before;
  });
  // A picture on the high tier clears three times.
  expect(drawnWhileStuck).toBeLessThanOrEqual(12);
  const drawn = await engine.evaluate(() => globalThis.draws);
  await expect.poll(() => engine.evaluate(() => globalThis.draws)).toBeGreaterThan(drawn + 12);
});

test('a browser with no WebGL at all is told so', async ({ page }) => {
  const enginePrelude = '(globalThis.HTMLCanvasElement ?? OffscreenCanvas).prototype.getContext = () => null;';
  await openGame(page, 'pickle-rustlers', { enginePrelude, expected: 'nowhere' });
  await expect(page.getByText('Turn on graphics acceleration')).toBeVisible();
  await expectAccessible(page);
});
