import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewportFor } from '../../../src/worker/runtime/easel';
import { QualityGovernor } from '../../../src/worker/runtime/quality';

/** Feeds the governor a device's frame time on each tier. Returns the share of the time spent on each. */
function run(governor, frameMsByTier, seconds) {
  const spent = [0, 0, 0];
  for (let ms = 0; ms < seconds * 1000; ms += frameMsByTier[governor.tier]) {
    spent[governor.tier] += frameMsByTier[governor.tier] / (seconds * 1000);
    governor.observe(frameMsByTier[governor.tier]);
  }
  return spent;
}

test('a phone starts on the middle tier, and a strong device climbs', () => {
  const governor = new QualityGovernor();
  expect(governor.tier).toBe(1);
  run(governor, [16.7, 16.7, 16.7], 6);
  expect(governor.tier).toBe(2);
});

test('a weak device drops within two seconds and stays down', () => {
  const governor = new QualityGovernor();
  run(governor, [22, 45, 90], 2);
  expect(run(governor, [22, 45, 90], 300)[0]).toBeGreaterThan(0.999);
});

test('a display held to 30 Hz is not taken for a slow GPU', () => {
  const governor = new QualityGovernor();
  expect(run(governor, [33.3, 33.3, 33.3], 300)[0]).toBeLessThan(0.05);
  expect(governor.tier).toBe(1);
});

test('a tier that stays a few frames short is left, but not for one stall', () => {
  expect(run(new QualityGovernor(), [16.7, 19, 30], 60)[0]).toBeGreaterThan(0.9);
  expect(run(new QualityGovernor(), [18.5, 19, 30], 60)[0]).toBeGreaterThan(0.9);
  const governor = new QualityGovernor();
  run(governor, [16.7, 16.7, 16.7], 1);
  governor.observe(80);
  expect(run(governor, [16.7, 16.7, 16.7], 3)[0]).toBe(0);
});

test('a device that only just fails a tier does not flicker between two', () => {
  expect(run(new QualityGovernor(), [16.7, 16.7, 30], 600)[1]).toBeGreaterThan(0.97);
});

test('a climb that is far too slow is given up within three frames', () => {
  expect(run(new QualityGovernor(), [16.7, 16.7, 100], 10)[2]).toBeCloseTo(0.3 / 10, 3);
});

test('quality climbs back once a slow spell is over', () => {
  const governor = new QualityGovernor();
  run(governor, [25, 50, 90], 10);
  expect(governor.tier).toBe(0);
  run(governor, [16.7, 16.7, 16.7], 60);
  expect(governor.tier).toBe(2);
});

test('no tier goes below three quarters of CSS resolution, and none draws all of a dense screen', () => {
  const side = fc.integer({ min: 0, max: 2000 });
  const density = fc.double({ min: 0.5, max: 4, noNaN: true });
  fc.assert(
    fc.property(side, side, density, fc.nat({ max: 2 }), (cssWidth, cssHeight, devicePixelRatio, tier) => {
      const { width, height, pixelRatio } = viewportFor({ cssWidth, cssHeight, devicePixelRatio }, tier, 2);
      expect(width).toBeGreaterThanOrEqual(Math.max(1, cssWidth * 0.75));
      expect(pixelRatio).toBeLessThanOrEqual(2);
      expect(width * height).toBeLessThan(4_210_000);
    }),
  );
});
