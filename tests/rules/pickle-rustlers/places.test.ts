import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { bearing, bodyAt, distance, offHeading } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { fastestWay } from '../../../src/worker/pickle-rustlers/rules/bots/routes';
import { addFoe, enter } from '../../../src/worker/pickle-rustlers/rules/foes/foe';
import { addPickle } from '../../../src/worker/pickle-rustlers/rules/pickles';
import { raiseDevils } from '../../../src/worker/pickle-rustlers/rules/places/devils';
import { emptyDay, startDay } from '../../../src/worker/pickle-rustlers/rules/start-of-day';
import { along, aside, spotOn } from '../../../src/worker/pickle-rustlers/rules/strips';
import { MOUNTS } from '../../../src/worker/pickle-rustlers/rules/tuning';
import { CENTRE } from '../../../src/worker/pickle-rustlers/rules/valley';
import { ahead, board, corral, count, dummy, play, setScenery, tap, tow } from './corral';

const valleys = fc.nat().map((seed) => `valley-${seed}`);

/** A day's real ground, with nobody on it but the rider. */
function deserted(day, name = 'deserted') {
  const world = emptyDay(runAt(name, day));
  Object.assign(world.plan, { pickles: 0, crowd: 0, onionTanks: 0, bottles: 0 });
  world.abrams.state = 'spent';
  return world;
}

function place(world, spot, heading, speed = 0) {
  return Object.assign(world.riders[0], bodyAt(spot, heading), { speed });
}

describe('every place', () => {
  it('is laid out by the valley’s name, with the jar in the middle and the start clear', async () => {
    await fc.assert(
      fc.property(valleys, fc.integer({ min: 1, max: 15 }), (name, day) => {
        const layout = (valley) => startDay(runAt(valley, day)).valley.obstacles;
        expect(layout(name)).toEqual(layout(name));
        expect(layout(name)).not.toEqual(layout(`${name}x`));
        expect(layout(name)[0]).toMatchObject({ kind: 'jar', x: 0, z: 0 });
        expect(play(deserted(day, name), 1.8, 'faster')).not.toContain('bump');
      }),
      { numRuns: 30 },
    );
  });
});

describe('Main Street', () => {
  it('is faster than the desert, so the best way home from beside its far end joins it', () => {
    const world = deserted(1);
    const rider = place(world, { x: 0, z: -70 }, 0);
    play(world, 2, 'faster');
    expect(rider.speed).toBeGreaterThan(MOUNTS.horse.fastest * 1.5);
    const way = fastestWay(world.valley, { x: 14, z: 70 }, CENTRE);
    expect([way.x, way.z > 30]).toEqual([0, true]);
  });

  it('has the Abrams land in the way of a rider who tows a pickle home', () => {
    const world = deserted(1);
    world.abrams.state = 'due';
    place(world, { x: 0, z: -70 }, 0);
    play(world, 7);
    tow(world);
    expect(play(world, 3, 'faster')).toContain('tankIn');
  });
});

describe('the onion fields', () => {
  it('are fast along the furrows and slow across them', () => {
    const speeds = [0, Math.PI / 2].map((turn) => {
      const world = deserted(2);
      const [field] = world.valley.fields;
      const rider = place(world, field, field.heading + turn, MOUNTS.horse.fastest);
      play(world, 0.5, 'faster');
      return rider.speed / MOUNTS.horse.fastest;
    });
    expect(speeds[0]).toBeCloseTo(1.6);
    expect(speeds[1]).toBeCloseTo(0.45);
  });

  it.each([
    ['a gallop leaps', ['faster'], false, 'leap', true],
    ['a trot is stopped by', [], false, 'bump', false],
    ['the tank crushes', [], true, 'smash', true],
  ])('%s a fence', (_, keys, inTank, event, passes) => {
    const world = deserted(2);
    const [field] = world.valley.fields;
    const rider = place(world, spotOn(field, field.halfLength - 9, 1), field.heading);
    // Trotting along a furrow is fast enough for a leap.
    world.valley.fields = [];
    rider.underway = true;
    if (inTank) board(world);
    expect(play(world, 1.9, ...keys)).toContain(event);
    expect(along(field, rider) > field.halfLength).toBe(passes);
  });

  it('have most pickles at their far sides', () => {
    const pickles = ['a', 'b', 'c', 'd'].flatMap((name) => {
      const { valley, pickles } = startDay(runAt(name, 2));
      const isBeyond = (pickle) => (field) => offHeading(CENTRE, bearing(CENTRE, field), pickle) < 0.16;
      return pickles.map((pickle) => valley.fields.some(isBeyond(pickle)));
    });
    expect(pickles.filter(Boolean).length / pickles.length).toBeGreaterThan(0.6);
  });

  it('keep an onion behind the fence that the rider has leapt', () => {
    const world = deserted(2);
    const [field] = world.valley.fields;
    place(world, spotOn(field, field.halfLength + 4), field.heading);
    const onion = addFoe(world, 'bully', spotOn(field, field.halfLength - 4), 1);
    expect(play(world, 4)).not.toContain('cry');
    expect(along(field, onion)).toBeLessThan(field.halfLength);
  });
});

describe('the railway', () => {
  it('has a train that whistles three seconds ahead, comes when it is due, and returns the other way', () => {
    const world = deserted(3);
    const { train, valley } = world;
    expect(count(play(world, train.dueSeconds - 3.1), 'whistle')).toBe(0);
    expect(count(play(world, 3.1), 'whistle')).toBe(1);
    expect(train.nose).toBeCloseTo(-valley.railway.halfLength, 0);
    play(world, 9);
    expect([train.direction, train.dueSeconds > 3]).toEqual([-1, true]);
  });

  it('costs a rider on the tracks one tear and flattens an onion, but spares a rider beside them', () => {
    const outcomes = [0.5, 4].map((metres) => {
      const world = deserted(3);
      const { railway } = world.valley;
      const rider = place(world, spotOn(railway, 0, metres), 0);
      const onion = dummy(world, spotOn(railway, 30), 3);
      play(world, 18);
      return [rider.tears, Math.abs(aside(railway, rider)) > railway.halfWidth, onion.gone];
    });
    expect(outcomes).toEqual([
      [1, true, true],
      [0, true, true],
    ]);
  });

  it('brings up to three golden dills out of the mine, across the tracks from the jar', () => {
    const world = deserted(3);
    const { railway, mine } = world.valley;
    play(world, 80);
    expect(world.pickles.map((dill) => [dill.golden, distance(dill, mine) < 26])).toEqual(Array(3).fill([true, true]));
    expect(aside(railway, mine) * aside(railway, CENTRE)).toBeLessThan(0);
  });
});

describe('a dust devil', () => {
  function withDevil() {
    const world = corral(4);
    world.plan.devils = 1;
    raiseDevils(world);
    return [world, world.devils[0]];
  }

  it('gathers three pickles and carries them close to the jar', () => {
    const [world, devil] = withDevil();
    place(world, { x: 0, z: -76 }, 0);
    for (const metres of [1, 2, 3, 4]) addPickle(world, { x: devil.x + metres, z: devil.z }, false);
    const nearest = Math.min(...Array.from({ length: 22 }, () => play(world, 1) && distance(devil.carried[0], CENTRE)));
    expect([devil.carried.length, nearest < 31]).toEqual([3, true]);
  });

  it('stays out among the pickles until it is full', () => {
    const [world, devil] = withDevil();
    place(world, { x: 0, z: -76 }, 0);
    addPickle(world, devil, false);
    play(world, 15);
    expect([devil.carried.length, Math.round(distance(devil, CENTRE))]).toEqual([1, 58]);
  });

  it('gives up its pickles to a lasso, and does not take them straight back', () => {
    const [world, devil] = withDevil();
    const pickle = addPickle(world, devil, false);
    play(world, 1);
    const rider = place(world, devil, 0);
    play(world, 0);
    tap(world, 'lasso');
    play(world, 0.5, 'slower');
    expect([rider.towed.includes(pickle), devil.carried.length]).toEqual([true, 0]);
  });

  it('robs a rider who rides into it', () => {
    const [world, devil] = withDevil();
    const rider = place(world, devil, 0);
    tow(world).age = 10;
    expect(play(world, 0.1, 'slower')).toContain('whirled');
    expect([rider.towed.length, devil.carried.length]).toEqual([0, 1]);
  });
});

describe('the King’s canyon', () => {
  it('has pillars that stop his charge once, stun him and cost him three layers', () => {
    const world = corral(5);
    setScenery(world, [{ kind: 'pillar', ...ahead(world, 12), radius: 2.2 }]);
    const king = addFoe(world, 'king', ahead(world, 24), 30);
    king.heading = bearing(king, world.riders[0]);
    enter(king, 'charge', 1.3);
    const heard = play(world, 2);
    expect([count(heard, 'kingStunned'), count(heard, 'cry'), king.state]).toEqual([1, 0, 'stunned']);
    expect([world.kingLayers, world.valley.obstacles[1].broken]).toEqual([27, true]);
    expect(world.pickles.map(({ golden }) => golden)).toEqual([true]);
  });

  it.each([
    ['the tank', true, [[true, 'free', 3]]],
    ['no horse', false, []],
  ])('lets %s ram a golden dill off a pillar, which lies dazed', (_, inTank, fallen) => {
    const world = corral(5);
    const pillar = ahead(world, 8);
    setScenery(world, [{ kind: 'pillar', ...pillar, radius: 2.2 }]);
    if (inTank) board(world);
    play(world, 3, 'faster');
    expect(world.pickles.map((dill) => [dill.golden, dill.state, distance(dill, pillar)])).toEqual(fallen);
  });
});
