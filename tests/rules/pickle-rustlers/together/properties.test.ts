import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newPosse } from '../../../../src/shared/pickle-rustlers/together/posse-save';
import { tick } from '../../../../src/worker/pickle-rustlers/rules/tick';
import { startPosseDay } from '../../../../src/worker/pickle-rustlers/rules/together/posse';
import { startRound } from '../../../../src/worker/pickle-rustlers/rules/together/round';
import { holding, loads } from './bare-ground';

test('whatever riders press in either mode, each pickle hangs on one rope and everyone stays in the valley', async () => {
  const keys = fc.subarray(['left', 'right', 'faster', 'shoot', 'lasso']);
  const moves = fc.array(fc.array(keys, { minLength: 4, maxLength: 4 }), { minLength: 30, maxLength: 30 });
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), fc.boolean(), moves, (seed, riders, rivals, script) => {
      const valley = `seed-${seed}`;
      const world = rivals
        ? startRound(valley, 1, riders)
        : startPosseDay({ ...newPosse(valley), day: 1 + (seed % 5) }, riders);
      for (const move of script) {
        const inputs = move.map((held) => holding(...held));
        for (let left = 45; left > 0; left--) tick(world, inputs);
        const roped = world.pickles.filter(({ state }) => state === 'roped');
        expect(roped.every((pickle) => pickle.owner.towed.includes(pickle))).toBe(true);
        expect(world.riders.flatMap(({ towed }) => towed)).toHaveLength(roped.length);
        expect(Math.max(...loads(world))).toBeLessThanOrEqual(3);
        expect(world.riders.every((one) => Math.hypot(one.x, one.z) < world.valley.radius)).toBe(true);
      }
    }),
    { numRuns: 16 },
  );
});
