import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { QualityGovernor } from '../../../src/worker/runtime/quality';
import { ladderFor, viewportFor } from '../../../src/worker/runtime/quality-ladder';

const RATIOS = [0.75, 1.5, 2];
const LADDER = ladderFor({ cssWidth: 390, cssHeight: 844, devicePixelRatio: 3 }, RATIOS);

/** A device whose frames cost in step with their pixels, and that just holds 60 fps at this pixel ratio. */
const device =
  (holds, highTierFactor = 1.6) =>
  ({ tier, pixelRatio }) =>
    Math.max(1000 / 60, (1000 / 60) * (pixelRatio / holds) ** 2 * (tier === 2 ? highTierFactor : 1));

function create() {
  const learned = [];
  return Object.assign(new QualityGovernor(LADDER, (quality) => learned.push(quality)), { told: learned });
}

/** Returns every frame's time and rung. */
function run(governor, frameMsOf, seconds, inPlay = true) {
  const frames = [];
  for (let ms = 0; ms < seconds * 1000; ms += frames.at(-1).ms) {
    frames.push({ ms: frameMsOf(governor.rung), ...governor.rung });
    governor.observe(frames.at(-1).ms, inPlay);
  }
  return frames;
}

const shareOf = (frames, test) => frames.filter(test).length / frames.length;

test('any device settles within 5% of the width that it holds, and stays smooth there', () =>
  fc.assert(
    fc.property(fc.double({ min: 0.8, max: 1.5, noNaN: true }), (holds) => {
      const governor = create();
      run(governor, device(holds), 30);
      const frames = run(governor, device(holds), 120);
      expect(shareOf(frames, ({ pixelRatio }) => pixelRatio >= holds * 0.95)).toBeGreaterThan(0.97);
      expect(shareOf(frames, ({ ms }) => ms < 1000 / 57)).toBeGreaterThan(0.95);
      expect(Math.max(...frames.map(({ ms }) => ms))).toBeLessThan(25);
    }),
    { numRuns: 25 },
  ));

test('the high tier is tried behind a menu, and never in play', () => {
  const governor = create();
  expect(run(governor, device(5), 60).at(-1)).toMatchObject({ tier: 1, pixelRatio: 1.5 });
  expect(run(governor, device(5), 30, false).at(-1)).toMatchObject({ tier: 2, pixelRatio: 2 });
});

test('a high tier that failed in play is not tried again, not even at the next start', () => {
  const governor = create();
  run(governor, device(5), 60, false);
  run(governor, device(1.6), 20);
  const next = create();
  next.recall(governor.told.at(-1));
  expect(next.rung).toEqual({ tier: 1, pixelRatio: 1.5 });
  expect(run(next, device(5), 60, false).at(-1).tier).toBe(1);
});

test('a weak device is at the bottom within five seconds and stays there', () => {
  const governor = create();
  run(governor, device(0.45), 5);
  expect(shareOf(run(governor, device(0.45), 300), ({ tier }) => tier === 0)).toBe(1);
});

test('a display held to 30 Hz is not taken for a slow GPU', () => {
  const governor = create();
  const first = governor.rung;
  expect(
    shareOf(
      run(governor, () => 33.3, 300),
      ({ pixelRatio }) => pixelRatio === first.pixelRatio,
    ),
  ).toBeGreaterThan(0.9);
});

test('a stall every second costs no resolution', () => {
  let count = 0;
  const frames = run(create(), () => (++count % 60 === 0 ? 120 : 16.7), 20);
  expect(frames.map(({ pixelRatio }) => pixelRatio)).toEqual(frames.map(({ pixelRatio }) => pixelRatio).sort());
});

test('quality climbs back once a slow spell is over', () => {
  const governor = create();
  run(governor, device(0.45), 10);
  expect(run(governor, device(5), 60).at(-1).pixelRatio).toBe(1.5);
});

test('no rung goes below three quarters of CSS resolution, and none draws all of a dense screen', async () => {
  const side = fc.integer({ min: 0, max: 2000 });
  await fc.assert(
    fc.property(side, side, fc.double({ min: 0.5, max: 4, noNaN: true }), (cssWidth, cssHeight, devicePixelRatio) => {
      const size = { cssWidth, cssHeight, devicePixelRatio };
      for (const rung of ladderFor(size, RATIOS)) {
        const { width, height, pixelRatio } = viewportFor(size, rung);
        expect(width).toBeGreaterThanOrEqual(Math.max(1, cssWidth * 0.75 - 1e-9));
        expect(pixelRatio).toBeLessThanOrEqual(2);
        expect(width * height).toBeLessThan(4_210_000);
      }
    }),
  );
});
