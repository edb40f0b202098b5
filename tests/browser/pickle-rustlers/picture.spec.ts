import { expect, test } from '@playwright/test';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { preferences, runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { runWith, StuntRider, skilledBot } from '../../../scripts/pickle-rustlers/stunt-rider';
import { distance } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { idleBot } from '../../../src/worker/pickle-rustlers/rules/bots/bot';
import { START } from '../../../src/worker/pickle-rustlers/rules/valley';
import { hud, ID, inEngine, isPickle, isSand, shareOf } from './game';

/** Counts what the engine asks of WebGL, in total and in its busiest frame. */
const WATCH_WEBGL = `{
  const gl = WebGL2RenderingContext.prototype;
  const seen = (globalThis.seen = { programs: 0, calls: 0, triangles: 0, mostCalls: 0, mostTriangles: 0, cameraMoves: 0 });
  const watch = (name, note) => {
    const real = gl[name];
    gl[name] = function (...args) { const result = real.apply(this, args); seen.context = this; note(args, result); return result; };
  };
  watch('createProgram', () => seen.programs++);
  const drew = (corners) => {
    seen.mostCalls = Math.max(seen.mostCalls, ++seen.calls);
    seen.mostTriangles = Math.max(seen.mostTriangles, (seen.triangles += corners / 3));
  };
  watch('drawElements', (args) => drew(args[1]));
  watch('drawArrays', (args) => drew(args[2]));
  watch('drawElementsInstanced', (args) => drew(args[1] * args[4]));
  const cameras = new Set();
  watch('getUniformLocation', ([, name], place) => name === 'viewProjection' && cameras.add(place));
  let view;
  watch('uniformMatrix4fv', ([place, , matrix]) => {
    if (!cameras.has(place) || String(matrix) === view) return;
    view = String(matrix);
    seen.cameraMoves++;
  });
  const ask = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => { seen.calls = seen.triangles = 0; return ask(callback); };
}`;
const seen = (page) => inEngine(page, '({ ...seen, context: 0 })');

for (const quality of ['low', 'high']) {
  test(`a crowded Encore on ${quality} quality keeps to the drawing budget and compiles no new shader`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const busy = ({ riders: [rider], ticks }) => rider.tankSeconds > 0 && rider.sauceSeconds > 0 && ticks < 1500;
    const rider = await StuntRider.at(page, runWith(30, busy), {
      enginePrelude: WATCH_WEBGL,
      storage: preferences({ quality }),
    });
    const bot = skilledBot();
    await rider.rideUntil(({ ticks }) => ticks === 120, bot, 4);
    const atStart = await seen(page);
    await rider.rideUntil(busy, bot);
    const after = await seen(page);
    expect(after.programs).toBe(atStart.programs);
    expect(after.mostCalls).toBeGreaterThan(12);
    expect(after.mostCalls).toBeLessThanOrEqual(24);
    expect(after.mostTriangles).toBeLessThanOrEqual(40_000);
    expect(rider.problems).toEqual([]);
  });
}

test('towed pickles are still drawn on the far side of the valley', async ({ page }) => {
  const farOut = ({ riders: [rider] }) =>
    distance(rider, START) > 85 && rider.towed.length > 1 && rider.towed.every(({ golden, age }) => !golden && age > 1);
  const rider = await StuntRider.at(page, runWith(1, farOut));
  await rider.rideUntil(farOut, skilledBot());
  const behindTheHorse = { left: 160, top: 290, width: 320, height: 180 };
  await expect.poll(async () => shareOf(await page.screenshot(), isPickle, behindTheHorse)).toBeGreaterThan(0.01);
});

test('a lost context pauses the day, which comes back as it was and with its picture', async ({ page }) => {
  const storage = preferences({ quality: 'low' });
  const problems = await openGame(page, ID, { storage, enginePrelude: WATCH_WEBGL, query: '?valley=first-ride' });
  await page.keyboard.press('Enter');
  await expect(page.locator('.coach')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(hud(page, 'shells')).toHaveAttribute('data-count', '1');
  const canvas = await page.locator('canvas').elementHandle();
  await inEngine(page, 'seen.context.getExtension("WEBGL_lose_context").loseContext()');
  await waitForScreen(page, 'paused');
  await page.waitForFunction((old) => !old.isConnected, canvas);
  await page.keyboard.press('Enter');
  const ground = { left: 0, top: 300, width: 200, height: 120 };
  await expect.poll(async () => shareOf(await page.screenshot(), isSand, ground)).toBeGreaterThan(0.5);
  await expect(hud(page, 'shells')).toHaveAttribute('data-count', '1');
  expect(problems).toEqual([]);
});

for (const [reducedMotion, moves] of [
  ['reduce', false],
  ['no-preference', true],
] as const) {
  test(`a tear ${moves ? 'shakes and flashes' : 'neither shakes nor flashes'}, for motion: ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const rider = await StuntRider.at(page, runAt('idle', 2), {
      enginePrelude: WATCH_WEBGL,
      storage: preferences({ quality: 'low' }),
    });
    await rider.rideUntil(({ ticks }) => ticks === 120, idleBot());
    const before = await seen(page);
    await rider.rideUntil((world) => world.riders[0].tears === 1, idleBot());
    await expect(hud(page, 'tears')).toHaveAttribute('data-count', '1');
    expect((await seen(page)).cameraMoves > before.cameraMoves).toBe(moves);
    await expect(page.locator('.cry-edge')).toHaveCount(moves ? 4 : 0);
  });
}
