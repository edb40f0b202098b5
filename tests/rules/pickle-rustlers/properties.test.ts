import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { checksumOf } from '../../../src/shared/runtime/checksum';
import { distance } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { createBot, SKILLS } from '../../../src/worker/pickle-rustlers/rules/bots/bot';
import { playDay } from '../../../src/worker/pickle-rustlers/rules/bots/play';
import { dayBounty } from '../../../src/worker/pickle-rustlers/rules/bounty';
import { mountOf } from '../../../src/worker/pickle-rustlers/rules/player/riding';
import { startDay } from '../../../src/worker/pickle-rustlers/rules/start-of-day';
import { tick } from '../../../src/worker/pickle-rustlers/rules/tick';
import { MOUNTS } from '../../../src/worker/pickle-rustlers/rules/tuning';
import { CENTRE, gapTo } from '../../../src/worker/pickle-rustlers/rules/valley';
import { FixedStep } from '../../../src/worker/runtime/fixed-step';
import { board, holding, play } from './corral';

const valleys = fc.nat().map((seed) => `valley-${seed}`);
const runs = fc.tuple(valleys, fc.integer({ min: 1, max: 12 })).map(([valley, day]) => runAt(valley, day));
const axis = fc.integer({ min: -4, max: 4 }).map((step) => step / 4);
const input = fc
  .tuple(fc.subarray(['left', 'right', 'faster', 'slower', 'shoot', 'lasso']), axis, axis)
  .map(([keys, stickX, stickY]) => ({ ...holding(...keys), stickX, stickY }));
/** Half a second each. */
const rides = fc.array(input, { minLength: 60, maxLength: 60 });

function notNumbers(value, seen = new Set()) {
  if (typeof value === 'number') return Number.isFinite(value) ? 0 : 1;
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  return Object.values(value).reduce((sum, inner) => sum + notNumbers(inner, seen), 0);
}

describe('for any valley and any riding', () => {
  it('the state is the same at 30, 60 and 144 frames a second', async () => {
    await fc.assert(
      fc.property(runs, rides, (run, ride) => {
        const [first, ...others] = [30, 60, 144].map((hertz) => {
          const [world, step] = [startDay(run), new FixedStep()];
          for (let frame = 0; frame < 20 * hertz; frame++) {
            for (let due = step.ticksDue(1 / hertz, 60); due > 0; due--)
              tick(world, [ride[Math.floor(world.ticks / 30)]]);
          }
          return [world.ticks, checksumOf(world)];
        });
        expect(first[0]).toBeGreaterThan(600);
        expect(others).toEqual([first, first]);
      }),
      { numRuns: 10 },
    );
  });

  it('nothing becomes NaN or leaves the valley, and the rider is never inside scenery', async () => {
    await fc.assert(
      fc.property(runs, rides, fc.boolean(), (run, ride, inTank) => {
        const world = startDay(run);
        const [rider] = world.riders;
        if (inTank) board(world);
        for (const held of ride) {
          rider.tears = 0;
          for (let left = 30; left > 0; left--) tick(world, [held]);
          const furthest = Math.max(...[rider, ...world.pickles, ...world.foes].map((body) => distance(body, CENTRE)));
          expect(furthest).toBeLessThanOrEqual(world.valley.radius);
          const solid = world.valley.obstacles.filter(
            ({ kind, broken }) => kind !== 'rock' && kind !== 'fence' && !broken,
          );
          expect(Math.min(...solid.map((one) => gapTo(one, rider)))).toBeGreaterThan(MOUNTS.horse.radius - 1e-6);
        }
        expect(notNumbers(world)).toBe(0);
        expect([dayBounty(world), rider.bounty]).toEqual([world.totals.bounty, world.totals.bounty]);
      }),
      { numRuns: 40 },
    );
  });

  it('every gap is wide enough for the tank', async () => {
    await fc.assert(
      fc.property(runs, (run) => {
        const { valley } = startDay(run);
        // The tank goes through fences, and the horse over them.
        const obstacles = valley.obstacles.filter(({ kind }) => kind !== 'fence');
        const gaps = obstacles.flatMap((one, index) => [
          valley.radius - distance(one, CENTRE) - one.radius - one.halfLength,
          ...obstacles.slice(0, index).map((other) => gapTo(other, one) - one.radius - one.halfLength),
        ]);
        expect(Math.min(...gaps)).toBeGreaterThan(MOUNTS.tank.radius * 2);
      }),
      { numRuns: 40 },
    );
  });

  it('a rider who runs head-on into anything gets clear by just holding the gallop key', async () => {
    await fc.assert(
      fc.property(valleys, fc.integer({ min: 1, max: 5 }), fc.nat(), fc.boolean(), (name, day, choice, inTank) => {
        const world = startDay(runAt(name, day));
        const { valley } = world;
        const [rider] = world.riders;
        if (inTank) board(world);
        const obstacle = valley.obstacles[choice % valley.obstacles.length];
        const start = { x: obstacle.x, z: obstacle.z - obstacle.radius - obstacle.halfLength - mountOf(rider).radius };
        Object.assign(rider, start);
        let furthest = 0;
        for (let look = 0; look < 8; look++)
          furthest = Math.max(furthest, play(world, 0.5, 'faster') && distance(rider, start));
        expect(furthest).toBeGreaterThan(10);
      }),
    );
  });

  it('the quota can always be met: a bot that does not cry meets it before sundown', async () => {
    await fc.assert(
      fc.property(valleys, fc.integer({ min: 1, max: 5 }), (valley, day) => {
        const bot = createBot({ ...SKILLS.skilled, thinkEvery: 6 }, 1);
        const world = playDay(runAt(valley, day), (now) => {
          now.riders[0].tears = 0;
          return bot(now);
        });
        expect(world.phase).toBe('won');
      }),
      { numRuns: 30 },
    );
  });

  it('Encore 50 runs to sundown with bounded numbers of everything', async () => {
    await fc.assert(
      fc.property(valleys, (valley) => {
        const world = startDay(runAt(valley, 55));
        const bot = createBot(SKILLS.novice, 1);
        let most = [0, 0, 0, 0];
        while (world.phase === 'riding') {
          world.riders[0].tears = world.delivered = 0;
          tick(world, [bot(world)]);
          most = [world.foes, world.pickles, world.shells, world.bottles].map((list, index) =>
            Math.max(most[index], list.length),
          );
        }
        expect(world.phase).toBe('sundown');
        expect(most[0]).toBeGreaterThan(25);
        for (const [index, limit] of [80, 14, 5, 7].entries()) expect(most[index]).toBeLessThanOrEqual(limit);
      }),
      { numRuns: 3 },
    );
  });
});
