import { expect, test } from '@playwright/test';
import { openGame, PLACEMENTS, waitForScreen } from '../../../scripts/browser/open-game';
import { preferences, runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { HAND_CLOCK, HandClock } from '../../../scripts/pickle-rustlers/hand-clock';
import { runWith, StuntRider, skilledBot } from '../../../scripts/pickle-rustlers/stunt-rider';
import { distance } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { idleBot } from '../../../src/worker/pickle-rustlers/rules/bots/bot';
import { START } from '../../../src/worker/pickle-rustlers/rules/valley';
import { button, hud, ID, inEngine, isPickle, isSand, shareOf } from './game';

/** Counts what the engine asks of WebGL, in total and in its busiest frame. */
const WATCH_WEBGL = `{
  const gl = WebGL2RenderingContext.prototype;
  const seen = (globalThis.seen = { calls: 0, triangles: 0, mostCalls: 0, mostTriangles: 0, cameraMoves: 0 });
  const watch = (name, note) => {
    const real = gl[name];
    gl[name] = function (...args) { const result = real.apply(this, args); seen.context = this; note(args, result); return result; };
  };
  for (const kind of ['Program', 'Buffer', 'Texture', 'VertexArray']) {
    seen[kind] = 0;
    watch('create' + kind, () => seen[kind]++);
    if (kind !== 'Program') watch('delete' + kind, () => seen[kind]--);
  }
  const drew = (corners) => {
    seen.mostCalls = Math.max(seen.mostCalls, ++seen.calls);
    seen.mostTriangles = Math.max(seen.mostTriangles, (seen.triangles += corners / 3));
  };
  watch('drawElements', (args) => drew(args[1]));
  watch('drawArrays', (args) => drew(args[2]));
  watch('drawElementsInstanced', (args) => drew(args[1] * args[4]));
  const cameras = new Set();
  watch('getUniformLocation', ([, name], place) => name === 'viewProjection' && cameras.add(place));
  watch('uniformMatrix4fv', ([place]) => cameras.has(place) && seen.cameraMoves++);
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
    const atDawn = await seen(page);
    await rider.rideUntil(busy, bot);
    const after = await seen(page);
    expect(after.Program).toBe(atDawn.Program);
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

/** Counts the materials that outlive a collection. The engine must be on the page. */
async function liveMaterials(page) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId });
  const counted = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration:
      'function () { return this.filter((one) => Object.hasOwn(one, "isRawShaderMaterial")).length }',
  });
  await session.detach();
  return counted.result.value;
}

test('30 new valleys leave nothing behind, on the GPU or in three.js', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 420 });
  const storage = preferences({ quality: 'low' });
  await openGame(page, ID, { placement: 'page', enginePrelude: HAND_CLOCK + WATCH_WEBGL, storage });
  const clock = new HandClock(page);
  const counts = [];
  for (let ride = 0; ride < 30; ride++) {
    await page.clock.setFixedTime(Date.UTC(2027, 0, ride + 1));
    await button(page, 'Daily ride').dispatchEvent('click');
    await waitForScreen(page, 'play');
    await clock.run(120);
    await page.keyboard.press('KeyP');
    await page.locator('[data-action="quit"]').dispatchEvent('click');
    await waitForScreen(page, 'title');
    await clock.run(30);
    const { Program, Buffer, Texture, VertexArray } = await seen(page);
    if (ride % 20 === 9) counts.push({ Program, Buffer, Texture, VertexArray, materials: await liveMaterials(page) });
  }
  // By then every model has been seen once, and so uploaded.
  expect(counts[0].materials).toBeGreaterThan(0);
  expect(counts[1]).toEqual(counts[0]);
});

for (const placement of PLACEMENTS) {
  test(`a lost context pauses the day and comes back with its picture, on the ${placement}`, async ({ page }) => {
    const problems = await openGame(page, ID, { placement, enginePrelude: WATCH_WEBGL, query: '?valley=first-ride' });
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
}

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
    await expect(page.locator('.cry-edge')).toHaveCount(Number(moves));
  });
}
