import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONFIG } from '../../../src/worker/city-breaker/rules/config';
import { ahead, CENTRE, distance } from '../../../src/worker/city-breaker/rules/geometry';
import { canDivert } from '../../../src/worker/city-breaker/rules/raid/navigation';
import { resultOf } from '../../../src/worker/city-breaker/rules/raid/result';
import { routeRisk, safestWayOut } from '../../../src/worker/city-breaker/rules/raid/threats';
import { flyOut } from '../../../src/worker/city-breaker/rules/raid/tick';
import { aloft } from './scenes';

/** Gives orders from the bunker, `after` so many seconds, and flies on to the end. */
function ordered(orders, { after = 0, plan = {} } = {}) {
  const { raid, campaign, press, hold } = aloft(plan);
  press('handOver');
  hold(after);
  for (const order of orders) press(order);
  return flyOut(raid, campaign);
}

describe('an abort', () => {
  test('soon after the start leaves the way it came, with its bombs', () => {
    const raid = ordered(['abort'], { after: 7 });
    expect(resultOf(raid).aborted).toBe(true);
    expect(raid.seconds).toBeLessThan(40);
    expect(Math.min(...raid.course.track.map((at) => distance(CENTRE, at)))).toBeGreaterThan(12_000);
  });

  test('of a reconnaissance counts only before the target', () => {
    const aborted = (after) => resultOf(ordered(['abort'], { after, plan: { mission: 'recon' } })).aborted;
    expect([aborted(7), aborted(100)]).toEqual([true, false]);
  });

  test('goes round a missile site that stands on the shortest way', () => {
    const from = { x: 5000, y: 0 };
    const threats = [{ kind: 'sam', at: { x: 11_000, y: 0 }, range: CONFIG.sam.range, strength: 1 }];
    const [direct, safe] = [[], threats].map((known) => safestWayOut(known, from, 'med'));
    expect(direct.x).toBeCloseTo(CONFIG.land.ring);
    expect(routeRisk(threats, [from, safe], 'med')).toBeLessThan(routeRisk(threats, [from, direct], 'med') / 2);
  });
});

test('a divert strikes the alternate instead', () => {
  const { course, ground } = ordered(['divert']);
  expect(course.target).not.toBe('yard');
  expect(ground.sites[course.target].health).toBeLessThan(1);
});

test('the key for a divert works exactly when its button does', async () => {
  const step = fc.tuple(fc.constantFrom('abort', 'divert', 'climb', 'fix'), fc.integer({ min: 0, max: 50 }));
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 3 }), fc.constantFrom('strike', 'recon'), (steps, mission) => {
      const { raid, press, hold } = aloft({ mission });
      press('handOver');
      for (const [order, seconds] of steps) {
        press(order);
        hold(seconds);
      }
      const [enabled, before] = [canDivert(raid), raid.course.target];
      press('divert');
      expect(raid.course.target !== before).toBe(enabled);
      if (mission === 'recon' || steps.some(([order]) => order === 'abort')) expect(enabled).toBe(false);
    }),
    { numRuns: 25 },
  );
});

test.each([
  [[], 'med'],
  [['climb'], 'high'],
  [['dive'], 'low'],
])('after %j the height flown is %s', (orders, height) => {
  expect(resultOf(ordered(orders)).height).toBe(height);
});

test('an order given after the release does not change the height flown', () => {
  expect(resultOf(ordered(['climb'], { after: 110 })).height).toBe('med');
});

test('a leg’s risk is the same both ways, and nothing out of range', async () => {
  const place = fc.record({ x: fc.integer({ min: -9000, max: 9000 }), y: fc.integer({ min: -9000, max: 9000 }) });
  await fc.assert(
    fc.property(fc.constantFrom('flak', 'heavy', 'sam'), place, place, (kind, from, to) => {
      const risk = (at, path) => routeRisk([{ kind, at, range: 4600, strength: 1 }], path, 'med');
      expect(risk(CENTRE, [from, to])).toBeCloseTo(risk(CENTRE, [to, from]), 9);
      expect(risk(ahead(CENTRE, 1, 18_000), [from, to])).toBe(0);
    }),
  );
});
