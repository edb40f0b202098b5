import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lieInWait, playShowdown, rider } from '../../../../scripts/pickle-rustlers/together-games';
import { honoursOf } from '../../../../src/shared/pickle-rustlers/together/honours';
import { addFoe } from '../../../../src/worker/pickle-rustlers/rules/foes/foe';
import { STRENGTH_SKILLS } from '../../../../src/worker/pickle-rustlers/rules/together/bots';
import { startRound } from '../../../../src/worker/pickle-rustlers/rules/together/round';
import { startShowdown, tickShowdown } from '../../../../src/worker/pickle-rustlers/rules/together/showdown';
import { cleared, load, loads, stand } from './bare-ground';

describe('a Showdown', () => {
  /** The first rider stands 10 m behind the second, who tows three. */
  function chase(fromJar = 50) {
    const world = cleared(startRound('corral', 1, 2), fromJar - 10, fromJar);
    load(world, world.riders[1], 3);
    return world;
  }

  test('lets a lasso steal one pickle, which cannot be roped straight back or followed by the rest', () => {
    const world = chase();
    stand(world, 50, ['lasso'], ['lasso']);
    expect(loads(world)).toEqual([1, 2]);
  });

  test('lets a blast knock one loose, as a hit, but not from behind the gun', () => {
    const world = chase();
    world.riders[0].heading = Math.PI;
    stand(world, 3, ['shoot']);
    expect([loads(world), world.riders[0].misses]).toEqual([[0, 3], 1]);
    world.riders[0].heading = 0;
    stand(world, 20, ['shoot']);
    expect([loads(world), world.riders[0].misses]).toEqual([[0, 2], 1]);
    expect(world.pickles.filter(({ state }) => state === 'free')).toHaveLength(1);
  });

  test.each([
    ['near the jar', 19, {}],
    ['in the tank', 50, { tankSeconds: 9 }],
  ])('robs nobody %s', (_, fromJar, state) => {
    const world = chase(fromJar);
    Object.assign(world.riders[1], state);
    stand(world, 40, ['lasso', 'shoot']);
    expect(loads(world)).toEqual([0, 3]);
  });

  test('lets the tank scatter a whole load', () => {
    const world = chase();
    Object.assign(world.riders[0], { tankSeconds: 9, z: 48 });
    stand(world, 1);
    expect(loads(world)).toEqual([0, 0]);
  });

  test('makes a tear cost a pickle and one rider’s streak, and never the round', () => {
    const world = chase();
    const [other, crier] = world.riders;
    other.streak.price = crier.streak.price = 3;
    addFoe(world, 'bully', { x: 0.5, z: 50 }, 1);
    stand(world, 2);
    expect([crier.tears, crier.towed.length, crier.streak.price, other.streak.price]).toEqual([0, 2, 1, 3]);
  });

  test('lets a theft end the victim’s streak, and a blast leave it', () => {
    const priceAfter = (button) => {
      const world = chase();
      world.riders[1].streak.price = 3;
      stand(world, 30, [button]);
      return [world.riders[1].towed.length, world.riders[1].streak.price];
    };
    expect(priceAfter('lasso')).toEqual([2, 1]);
    expect(priceAfter('shoot')).toEqual([2, 3]);
  });

  test.each([0, 1])('has one gold rush, with 20 seconds left, on the side of seat %i when it is last', (last) => {
    const world = cleared(startRound('corral', 1, 2), 70, -70);
    world.riders[1 - last].bounty = 300;
    const rushes = [];
    while (world.phase === 'riding') {
      stand(world, 1);
      const events = world.events.slots.slice(0, world.events.count);
      const rush = events.find(({ name, value }) => name === 'herd' && value === 1);
      if (rush) rushes.push([Math.round(world.daylightSeconds), Math.sign(rush.z)]);
    }
    expect(rushes).toEqual([[20, last === 0 ? 1 : -1]]);
  });

  test('speeds up only whoever is last and well behind', () => {
    const world = cleared(startRound('corral', 1, 3), 30, 40, 50);
    const sharesAt = (...bounties) => {
      for (const one of world.riders) one.bounty = bounties[one.seat];
      stand(world, 1);
      return world.riders.map(({ speedShare }) => speedShare);
    };
    expect(sharesAt(400, 100, 0)).toEqual([1, 1, 1]);
    expect(sharesAt(900, 100, 0)).toEqual([1, 1, 1.1]);
  });

  // biome-ignore format: a table of each round's bounties, by seat
  test.each([
    ['two rounds in a row', [[9, 1, 1], [9, 1, 1]], [0]],
    ['two of three, against a larger bounty', [[2, 1, 1], [1, 99, 1], [2, 1, 1]], [0]],
    ['the larger bounty, when each took a round', [[5, 1, 1], [1, 9, 1], [1, 1, 5]], [1]],
    ['a third round, when the first two were dead heats', [[5, 5, 1], [5, 5, 1], [1, 2, 1]], [1]],
  ])('goes to %s', (_, rounds, winners) => {
    const showdown = startShowdown('corral', 3);
    while (showdown.stage !== 'over') {
      const { world, round } = showdown;
      world.daylightSeconds = 0;
      for (const one of world.riders) one.bounty = rounds[round - 1][one.seat];
      tickShowdown(showdown, []);
    }
    expect([showdown.round, showdown.winners]).toEqual([rounds.length, winners]);
  });

  test('is won by the stronger bot, and by riding over lying in wait', () => {
    const { greenhorn, gunslinger } = STRENGTH_SKILLS;
    for (const seed of [1, 2]) {
      expect(playShowdown(seed, [rider(greenhorn), rider(gunslinger)]).winners).toEqual([1]);
      expect(playShowdown(seed, [rider(gunslinger, lieInWait), rider(gunslinger)]).winners).toEqual([1]);
    }
  });
});

test('honours go to different riders, each for something that nobody did more of', async () => {
  const standing = fc.record({ rustled: fc.nat(2), hits: fc.nat(2), robbed: fc.nat(2) });
  await fc.assert(
    fc.property(fc.array(standing, { minLength: 2, maxLength: 4 }), (standings) => {
      const honours = honoursOf(standings);
      const given = honours.filter(Boolean);
      expect(new Set(given).size).toBe(given.length);
      expect(given.includes('rustled')).toBe(standings.some(({ rustled }) => rustled > 0));
      honours.forEach((deed, seat) => {
        if (deed) expect(standings[seat][deed]).toBe(Math.max(1, ...standings.map((other) => other[deed])));
      });
    }),
  );
});
