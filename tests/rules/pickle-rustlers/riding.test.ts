import { describe, expect, it } from 'vitest';
import { tick } from '../../../src/worker/pickle-rustlers/rules/tick';
import { MOUNTS } from '../../../src/worker/pickle-rustlers/rules/tuning';
import { ahead, board, corral, count, drinkSauce, dummy, holding, play, setScenery, tow } from './corral';

describe('the horse', () => {
  it('waits at dawn, gallops when spurred, trots when left alone and stops when reined in', () => {
    const world = corral();
    const speeds = [[], ['faster'], [], ['slower']].map((keys) => play(world, 1, ...keys) && world.riders[0].speed);
    expect(speeds).toEqual([0, MOUNTS.horse.fastest, MOUNTS.horse.cruise, 0]);
  });

  it.each([
    ['left', 1],
    ['right', -1],
  ])('turns %s, by key and by stick alike', (key, sign) => {
    const [byKey, byStick] = [corral(), corral()];
    play(byKey, 0.5, key);
    for (let left = 30; left > 0; left--) tick(byStick, [{ ...holding(), stickX: -sign }]);
    expect(byKey.riders[0].heading * sign).toBeGreaterThan(0.8);
    expect(byStick.riders[0].heading).toBe(byKey.riders[0].heading);
  });

  it('leaps a small rock at a gallop, without leaving its line', () => {
    const world = corral();
    setScenery(world, [{ kind: 'rock', radius: 1, ...ahead(world, 15) }]);
    const heard = play(world, 2.5, 'faster');
    expect([count(heard, 'leap'), count(heard, 'land'), count(heard, 'bump')]).toEqual([1, 1, 0]);
    expect(world.riders[0].x).toBe(0);
    expect(world.riders[0].z).toBeGreaterThan(-40);
  });

  it('bumps into a small rock at a trot', () => {
    const world = corral();
    world.riders[0].underway = true;
    setScenery(world, [{ kind: 'rock', radius: 1, ...ahead(world, 8) }]);
    const heard = play(world, 2);
    expect(heard).toContain('bump');
    expect(heard).not.toContain('leap');
  });

  it.each(['boulder', 'cactus', 'mesa'])('is blocked by a %s even at a gallop', (kind) => {
    const world = corral();
    setScenery(world, [{ kind, radius: 1, ...ahead(world, 15) }]);
    const heard = play(world, 2, 'faster');
    expect(heard).toContain('bump');
    expect(heard).not.toContain('leap');
  });
});

describe('the Abrams', () => {
  it('is driven for 20 seconds, once', () => {
    const world = corral();
    board(world);
    expect(play(world, 19.9)).not.toContain('tankOut');
    expect(play(world, 0.2)).toContain('tankOut');
    expect(play(world, 5)).not.toContain('tankIn');
  });

  it('bumps into small rocks', () => {
    const world = corral();
    board(world);
    setScenery(world, [{ kind: 'rock', radius: 1, ...ahead(world, 15) }]);
    const heard = play(world, 2, 'faster');
    expect(heard).toContain('bump');
    expect(heard).not.toContain('leap');
  });

  it('flattens a big onion whole, with no tear', () => {
    const world = corral();
    board(world);
    dummy(world, ahead(world, 8), 3);
    expect(play(world, 2, 'faster')).toContain('flatten');
    expect([world.foes.length, world.riders[0].tears, world.totals.bounty]).toEqual([0, 0, 75]);
  });

  it('fires a cannon that reaches further than the shotgun and hits a whole group', () => {
    const world = corral();
    dummy(world, ahead(world, 24), 3);
    dummy(world, ahead(world, 25, 3), 2);
    play(world, 0.5, 'shoot');
    expect(world.totals.layers).toBe(0);
    board(world);
    expect(play(world, 0.6, 'shoot')).toContain('cannon');
    expect([world.foes.length, world.totals.layers]).toEqual([0, 5]);
  });

  it('tows pickles to the jar', () => {
    const world = corral();
    tow(world);
    board(world);
    play(world, 6, 'faster');
    expect(world.delivered).toBe(1);
  });
});

describe('Hot Sauce', () => {
  it('makes the horse much faster for 6 seconds', () => {
    const world = corral();
    drinkSauce(world);
    play(world, 5.9, 'left', 'faster');
    expect(world.riders[0].speed).toBeGreaterThan(MOUNTS.horse.fastest * 1.5);
    play(world, 0.1, 'left');
    expect(world.riders[0].sauceSeconds).toBe(0);
  });

  it('leaves a trail that burns onions', () => {
    const world = corral();
    drinkSauce(world);
    play(world, 1.5, 'faster');
    dummy(world, ahead(world, -8), 1);
    const beside = dummy(world, ahead(world, -8, 6), 1);
    play(world, 0.1);
    expect(world.foes).toEqual([beside]);
  });

  it('speeds up the tank, and gives it two trails and a flamethrower', () => {
    const world = corral();
    board(world);
    drinkSauce(world);
    play(world, 1.5, 'faster');
    expect(world.riders[0].speed).toBeGreaterThan(MOUNTS.tank.fastest);
    expect(new Set(world.flames.filter(({ seconds }) => seconds > 0).map(({ x }) => x))).toEqual(new Set([1.5, -1.5]));
    dummy(world, ahead(world, 12), 1);
    const heard = play(world, 0.1);
    expect(heard).toContain('pop');
    expect(heard).not.toContain('flatten');
  });
});
