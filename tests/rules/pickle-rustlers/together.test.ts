import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lieInWait, playShowdown, rider } from '../../../scripts/pickle-rustlers/together-games';
import { MAX_TEARS } from '../../../src/shared/pickle-rustlers/save';
import { hasRoomFor, panesFor } from '../../../src/shared/pickle-rustlers/together/panes';
import { newPosse, readPosse, withPosse } from '../../../src/shared/pickle-rustlers/together/posse-save';
import { bodyAt, distance } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { addFoe } from '../../../src/worker/pickle-rustlers/rules/foes/foe';
import { idleRiderInput } from '../../../src/worker/pickle-rustlers/rules/input';
import { addPickle, ropePickle } from '../../../src/worker/pickle-rustlers/rules/pickles';
import { tick } from '../../../src/worker/pickle-rustlers/rules/tick';
import { STRENGTH_SKILLS } from '../../../src/worker/pickle-rustlers/rules/together/bots';
import { planPosseDay, sleepPosse, startPosseDay } from '../../../src/worker/pickle-rustlers/rules/together/posse';
import { startRound } from '../../../src/worker/pickle-rustlers/rules/together/round';
import { startShowdown, tickShowdown } from '../../../src/worker/pickle-rustlers/rules/together/showdown';
import '../seeded';

function holding(...actions) {
  const input = idleRiderInput();
  for (const action of actions) input.held[action] = true;
  return input;
}

/** Bare ground, with the riders standing in a row along it, all facing away from the jar. */
function cleared(world, ...fromJar) {
  Object.assign(world.valley, { cells: [], street: undefined, fields: [] });
  Object.assign(world, { pickles: [], foes: [], bottles: [], devils: [], train: undefined });
  Object.assign(world.arrivals, { pickle: 999, onion: 999, bottle: 999, onionTank: 999 });
  world.abrams.seconds = 999;
  for (const one of world.riders) Object.assign(one, bodyAt({ x: 0, z: fromJar[one.seat] }, 0));
  return world;
}

function load(world, owner, count) {
  for (let left = count; left > 0; left--) {
    const pickle = addPickle(world, { x: left - 2, z: owner.z - 4.5 }, false);
    ropePickle(owner, pickle);
    pickle.age = 5;
  }
}

/** Everyone holds their horse, and each seat its own buttons besides. */
function stand(world, ticks, ...buttons) {
  const inputs = world.riders.map((_, seat) => holding('slower', ...(buttons[seat] ?? [])));
  for (let left = ticks; left > 0; left--) tick(world, inputs);
}

const loads = (world) => world.riders.map(({ towed }) => towed.length);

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

  test.each([
    [
      'two rounds in a row',
      [
        [9, 1, 1],
        [9, 1, 1],
      ],
      [0],
    ],
    [
      'two of three, against a larger bounty',
      [
        [2, 1, 1],
        [1, 99, 1],
        [2, 1, 1],
      ],
      [0],
    ],
    [
      'the larger bounty, when each took a round',
      [
        [5, 1, 1],
        [1, 9, 1],
        [1, 1, 5],
      ],
      [1],
    ],
    [
      'a third round, when the first two were dead heats',
      [
        [5, 5, 1],
        [5, 5, 1],
        [1, 2, 1],
      ],
      [1],
    ],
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

describe('a Posse', () => {
  const posse = (...fromJar) => cleared(startPosseDay({ ...newPosse('corral'), day: 2 }, fromJar.length), ...fromJar);

  function fell(world, seat) {
    const fallen = world.riders[seat];
    fallen.tears = MAX_TEARS - 1;
    const onion = addFoe(world, 'bully', { x: fallen.x + 0.5, z: fallen.z }, 1);
    stand(world, 1);
    onion.gone = true;
    return fallen;
  }

  test('has a quota that grows with its riders', () => {
    expect([1, 2, 3, 4].map((riders) => planPosseDay(1, riders).quota)).toEqual([6, 12, 18, 24]);
  });

  test('shares one streak, which anyone’s tear ends', () => {
    const world = posse(12, 50);
    load(world, world.riders[0], 3);
    stand(world, 5);
    expect(world.riders[1].streak.price).toBe(2);
    fell(world, 1);
    expect(world.riders[0].streak.price).toBe(1);
  });

  test('leaves a fallen rider waiting until a friend, even with full ropes, lassoes them', () => {
    const world = posse(40, 50);
    load(world, world.riders[0], 3);
    load(world, world.riders[1], 2);
    const fallen = fell(world, 1);
    stand(world, 200, [], ['lasso', 'faster']);
    expect([world.phase, fallen.tears, fallen.z, loads(world)]).toEqual(['riding', MAX_TEARS, 50, [3, 0]]);
    stand(world, 16, ['lasso']);
    expect([fallen.tears, world.riders[0].misses]).toEqual([3, 0]);
  });

  test('loses the day only when all are down', () => {
    const world = posse(30, 45, 60);
    const phases = [0, 1, 2].map((seat) => fell(world, seat) && world.phase);
    expect(phases).toEqual(['riding', 'riding', 'tears']);
  });

  test('seats one gunner in the Abrams, who has the cannon and is set down when it runs dry', () => {
    const world = posse(40, 43, 44);
    Object.assign(world.abrams, { state: 'parked', x: 0, z: 38 });
    const [driver, gunner, third] = world.riders;
    stand(world, 2);
    expect([gunner.gunnerOf, third.gunnerOf]).toEqual([driver, undefined]);
    stand(world, 5, ['shoot']);
    expect(world.shells).toEqual([]);
    stand(world, 1, [], ['shoot']);
    expect(world.shells.map((shell) => shell.gunner.seat)).toEqual([1]);
    for (let left = 60; left > 0; left--) tick(world, [holding('faster'), holding('faster', 'left'), holding()]);
    expect([driver.z > 45, distance(driver, gunner)]).toEqual([true, 0]);
    driver.tankSeconds = 0.01;
    stand(world, 1);
    expect([gunner.gunnerOf, gunner.tankSeconds, gunner.speedShare]).toEqual([undefined, 0, 1]);
  });

  test('wakes with its bounty and each rider’s tears, also with another rider', () => {
    const world = posse(40, 50);
    fell(world, 1);
    world.totals.bounty = 700;
    const next = startPosseDay(readPosse({ best: 0, run: sleepPosse(world) }).run, 3);
    expect([next.plan.number, next.totals.bounty, next.riders.map(({ tears }) => tears)]).toEqual([3, 700, [0, 3, 0]]);
  });

  test('keeps its best and its furthest day against a stale tab, and reads anything', async () => {
    const kept = { best: 900, run: { ...newPosse('corral'), day: 4 } };
    expect(withPosse(kept, { ...kept.run, day: 2 }, 100)).toEqual(kept);
    expect(withPosse(kept, newPosse('other'), 0)).toEqual(kept);
    expect(withPosse(kept, { ...kept.run, day: 5 }, 1200)).toMatchObject({ best: 1200, run: { day: 5 } });
    await fc.assert(
      fc.property(fc.jsonValue(), (run) => {
        expect(readPosse({ best: 900, run })).toEqual({ best: 900, run: null });
      }),
    );
  });
});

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

describe('panes', () => {
  test('are equal, inside the frame and apart', async () => {
    const side = fc.integer({ min: 100, max: 3000 });
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 4 }), fc.boolean(), side, side, (views, facing, width, height) => {
        const panes = panesFor(views, facing, width, height);
        expect(new Set(panes.map(({ x, y }) => `${x} ${y}`)).size).toBe(views);
        expect(new Set(panes.map((pane) => `${pane.width} ${pane.height}`)).size).toBe(1);
        expect(panes.every((pane) => pane.x + pane.width <= 1 && pane.y + pane.height <= 1)).toBe(true);
      }),
    );
  });

  test('fit two on a phone and four on a laptop, and nobody in the smallest frame', () => {
    const fits = [
      [2, 320, 560],
      [2, 844, 390],
      [4, 900, 600],
      [4, 320, 560],
      [1, 200, 160],
    ].map((ask) => hasRoomFor(...ask));
    expect(fits).toEqual([true, true, true, false, false]);
  });
});
