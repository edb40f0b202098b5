import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { addPickle } from '../../../src/worker/pickle-rustlers/rules/pickles';
import { LASSO, ROPE } from '../../../src/worker/pickle-rustlers/rules/tuning';
import { ahead, corral, play, tap, tow } from './corral';

describe('a free pickle', () => {
  it('wanders', () => {
    const world = corral();
    const pickle = addPickle(world, { x: 55, z: 0 }, false);
    play(world, 1);
    expect(distance(pickle, { x: 55, z: 0 })).toBeGreaterThan(1);
  });

  it('hops away from the rider', () => {
    const world = corral();
    world.riders[0].underway = true;
    const pickle = addPickle(world, ahead(world, 6), false);
    play(world, 1.5, 'slower');
    expect(distance(pickle, world.riders[0])).toBeGreaterThan(11);
  });
});

describe('the lasso', () => {
  it('rings the nearest pickle in reach, and ropes that one', () => {
    const world = corral();
    addPickle(world, ahead(world, 8), false);
    const near = addPickle(world, ahead(world, 5, 1), false);
    play(world, 0);
    expect(world.riders[0].ringed).toBe(near);
    tap(world, 'lasso');
    play(world, 0.3);
    expect(world.riders[0].towed).toEqual([near]);
  });

  it('misses beyond its reach', () => {
    const world = corral();
    addPickle(world, ahead(world, LASSO.reach + 1), false);
    tap(world, 'lasso');
    expect(play(world, 1)).toContain('miss');
    expect(world.riders[0].towed).toEqual([]);
  });

  it('holds three pickles and no more', () => {
    const world = corral();
    for (const aside of [-4, -2, 0, 2, 4]) addPickle(world, ahead(world, 2, aside), false);
    expect(play(world, 1.5, 'lasso', 'slower')).toContain('ropesFull');
    expect(world.riders[0].towed).toHaveLength(3);
  });

  it('pulls a pickle along, and swings it wide in a turn', () => {
    const world = corral();
    const pickle = tow(world);
    play(world, 2, 'faster');
    expect(distance(pickle, world.riders[0])).toBeCloseTo(ROPE.lengths[0]);
    const speedBefore = pickle.speedX;
    play(world, 1, 'faster', 'left');
    expect(distance(pickle, world.riders[0])).toBeLessThanOrEqual(ROPE.lengths[0] + 1e-9);
    expect(pickle.speedX - speedBefore).toBeGreaterThan(3);
  });
});

describe('the jar', () => {
  it.each([
    [[false], 1, 100],
    [[true], 3, 300],
    [[false, true], 4, 400],
  ])('takes the load %j as %i pickles for %i', (load, delivered, bounty) => {
    const world = corral();
    for (const golden of load) tow(world, golden);
    play(world, 3, 'faster');
    expect(world.delivered).toBe(0);
    play(world, 4, 'faster');
    expect([world.delivered, world.totals.bounty, world.jarred, world.riders[0].towed]).toEqual([
      delivered,
      bounty,
      load,
      [],
    ]);
  });
});
