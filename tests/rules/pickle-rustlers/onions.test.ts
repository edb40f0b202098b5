import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { addFoe, countFoes } from '../../../src/worker/pickle-rustlers/rules/foes/foe';
import { crownKing } from '../../../src/worker/pickle-rustlers/rules/foes/king';
import { peel } from '../../../src/worker/pickle-rustlers/rules/foes/peeling';
import { addPickle } from '../../../src/worker/pickle-rustlers/rules/pickles';
import { KING, ONION_TANK, SHOTGUN, VALLEY } from '../../../src/worker/pickle-rustlers/rules/tuning';
import { CENTRE } from '../../../src/worker/pickle-rustlers/rules/valley';
import { ahead, corral, count, dummy, play, tap, tow } from './corral';

describe('onions', () => {
  it('come in from the hills', () => {
    const world = corral();
    world.plan.crowd = 1;
    while (world.foes.length === 0) play(world, 0);
    expect(distance(world.foes[0], CENTRE)).toBeGreaterThan(VALLEY.radius - 4);
  });

  it('steal a free pickle and carry it out of the valley', () => {
    const world = corral(2);
    addPickle(world, { x: 60, z: 0 }, false);
    addFoe(world, 'thief', { x: 58, z: 0 }, 1);
    expect(play(world, 12)).toEqual(expect.arrayContaining(['stolen', 'escaped']));
    expect([world.pickles, world.foes]).toEqual([[], []]);
  });

  it('steal a roped pickle, and drop it when shot', () => {
    const world = corral(2);
    const pickle = tow(world);
    addFoe(world, 'thief', ahead(world, -7), 2);
    play(world, 1, 'slower');
    expect([pickle.state, world.riders[0].towed]).toEqual(['stolen', []]);
    expect(play(world, 0, 'shoot', 'slower')).toContain('rescued');
    expect(pickle.state).toBe('free');
  });

  it('cost one tear for a touch, however many touch at once', () => {
    const world = corral();
    for (const aside of [-1, 1]) dummy(world, ahead(world, 0, aside), 1);
    play(world, 1);
    expect(world.riders[0].tears).toBe(1);
  });

  it('end the day with the fifth tear', () => {
    const world = corral();
    addFoe(world, 'bully', ahead(world, 4), 1);
    expect(count(play(world, 60), 'cry')).toBe(5);
    expect(world.phase).toBe('tears');
  });
});

describe('the shotgun', () => {
  it('fires two shells, then reloads', () => {
    const world = corral();
    expect(count(play(world, SHOTGUN.reloadSeconds, 'shoot'), 'shotgun')).toBe(2);
    expect(play(world, 0.6)).toContain('reloaded');
    expect(world.riders[0].shells).toBe(2);
  });

  it('fires both shells for a quick double tap, one for a long press, and clicks when empty', () => {
    const [quick, long] = [corral(), corral()];
    const heard = [
      tap(quick, 'shoot'),
      play(quick, 0.1),
      tap(quick, 'shoot'),
      play(quick, 0.4),
      tap(quick, 'shoot'),
    ].flat();
    expect(heard.filter((name) => name !== 'hoof' && name !== 'wasted')).toEqual(['shotgun', 'shotgun', 'click']);
    expect(count([...play(long, 0.2, 'shoot'), ...play(long, 1)], 'shotgun')).toBe(1);
  });

  it('peels one layer a blast, for 25 each', () => {
    const world = corral();
    const onion = dummy(world, ahead(world, 8), 2);
    tap(world, 'shoot');
    expect([onion.layers, world.totals.bounty]).toEqual([1, 25]);
    play(world, 0.4, 'shoot');
    expect([world.foes, world.totals.bounty]).toEqual([[], 50]);
  });

  it('splits a big onion into smaller ones', () => {
    const world = corral();
    const big = dummy(world, ahead(world, 8), 3);
    tap(world, 'shoot');
    expect(world.foes.map(({ layers }) => layers)).toEqual([1, 1]);
    for (const half of world.foes) expect(half.radius).toBeLessThan(big.radius);
  });
});

describe('the onion tank', () => {
  it.each([
    ['stays', [], 1],
    ['leaves', ['faster'], 0],
  ])('lobs a shell at a warning ring, and a rider who %s it cries %j', (_, keys, tears) => {
    const world = corral(3);
    addFoe(world, 'tank', ahead(world, 0, 25), ONION_TANK.armour);
    while (world.shells.length === 0) play(world, 0);
    expect(distance(world.shells[0], world.riders[0])).toBeLessThan(ONION_TANK.blastRadius);
    expect(play(world, ONION_TANK.flightSeconds + 0.1, ...keys)).toContain('blast');
    expect(world.riders[0].tears).toBe(tears);
  });

  it('pays 500 when wrecked, and nothing for dents', () => {
    const world = corral(3);
    const tank = addFoe(world, 'tank', ahead(world, 10), ONION_TANK.armour);
    peel(world, tank, ONION_TANK.armour - 1, world.riders[0]);
    expect(world.totals.bounty).toBe(0);
    tap(world, 'shoot');
    expect([world.totals.bounty, world.totals.tanks, world.foes]).toEqual([500, 1, []]);
  });
});

describe('the Onion King', () => {
  function kingsDay() {
    const world = corral(5);
    crownKing(world);
    world.riders[0].safeSeconds = 1000;
    return { world, king: world.foes[0] };
  }

  it('has 30 layers, summons guards and hunts the rider', () => {
    const { world, king } = kingsDay();
    play(world, KING.entranceSeconds + KING.roarSeconds + 0.1);
    expect([king.layers, countFoes(world, 'guard')]).toEqual([30, KING.guardsPerCall]);
    const before = distance(king, world.riders[0]);
    play(world, 1.5);
    expect(distance(king, world.riders[0])).toBeLessThan(before - 5);
  });

  it('tells a charge at least a second before it', () => {
    const { world, king } = kingsDay();
    while (king.state !== 'windUp') play(world, 0);
    play(world, 0.95);
    expect(king.state).toBe('windUp');
    play(world, 0.1);
    expect(king.state).toBe('charge');
  });

  it('attacks more often once half peeled', () => {
    const attacks = [0, 15].map((lost) => {
      const { world, king } = kingsDay();
      play(world, 2);
      king.layers -= lost;
      return play(world, 30) && king.attacks;
    });
    expect(attacks[1]).toBeGreaterThan(attacks[0] * 1.3);
  });

  it('pays 1000 on top of his layers, and his guards pop when he falls', () => {
    const { world, king } = kingsDay();
    play(world, 4);
    const outlaw = dummy(world, { x: 60, z: 0 }, 1);
    peel(world, king, 30, world.riders[0]);
    play(world, 0);
    expect(world.foes).toEqual([outlaw]);
    expect(world.totals.bounty).toBe(1000 + (30 + KING.guardsPerCall * 2) * 25);
  });

  it.each([
    [true, false, 'riding'],
    [false, true, 'riding'],
    [true, true, 'won'],
  ])('with quota %s and him peeled %s, the day is %s', (quota, peeled, phase) => {
    const { world, king } = kingsDay();
    play(world, 2);
    if (quota) world.delivered = 8;
    if (peeled) peel(world, king, 30, world.riders[0]);
    play(world, 0);
    expect(world.phase).toBe(phase);
  });
});
