import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asin, atan2, cos, exp, log, pow, sin } from '../../../src/shared/runtime/exact-math';

const exact = { asin, atan2, cos, exp, log, pow, sin };

/** Evenly spread, unlike `fc.double`, which crowds around zero. */
const between = (low, high) => fc.nat({ max: 1e9 }).map((step) => low + ((high - low) * step) / 1e9);
const anySize = (low, high) => fc.oneof(between(low, high), fc.double({ min: low, max: high, noNaN: true }));

test.each([
  ['sin', [anySize(-1e5, 1e5)], 3e-16],
  ['cos', [anySize(-1e5, 1e5)], 3e-16],
  ['asin', [anySize(-1, 1)], 7e-16],
  ['atan2', [between(-1e4, 1e4), between(-1e4, 1e4)], 7e-16],
  ['exp', [anySize(-700, 700)], 5e-16],
  ['log', [anySize(1e-290, 1e290)], 5e-16],
  ['pow', [between(0, 100), between(0, 8)], 2e-14],
])('%s stays within its error of the browser’s own', (name, inputs, error) =>
  fc.assert(
    fc.property(fc.tuple(...inputs), (numbers) => {
      const expected = Math[name](...numbers);
      expect(Math.abs(exact[name](...numbers) - expected)).toBeLessThanOrEqual(error * Math.max(1, Math.abs(expected)));
    }),
    { numRuns: 3000 },
  ),
);

test('the edges are the usual ones', () => {
  expect([sin(0), cos(0), exp(0), log(1), pow(0, 0), pow(0, 2), exp(-1000)]).toEqual([0, 1, 1, 0, 1, 0, 0]);
  expect([atan2(0, 0), atan2(0, -1), atan2(1, 0), atan2(-1, 0)]).toEqual([0, Math.PI, Math.PI / 2, -Math.PI / 2]);
});
