import { describe, expect, test } from 'vitest';
import { MAX_TEARS } from '../../../../src/shared/pickle-rustlers/save';
import { newPosse, readPosse } from '../../../../src/shared/pickle-rustlers/together/posse-save';
import { distance } from '../../../../src/worker/pickle-rustlers/rules/bodies';
import { addFoe } from '../../../../src/worker/pickle-rustlers/rules/foes/foe';
import { tick } from '../../../../src/worker/pickle-rustlers/rules/tick';
import { planPosseDay, sleepPosse, startPosseDay } from '../../../../src/worker/pickle-rustlers/rules/together/posse';
import { cleared, holding, load, loads, stand } from './bare-ground';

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
});
