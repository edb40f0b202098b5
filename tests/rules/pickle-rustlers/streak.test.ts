import { describe, expect, it } from 'vitest';
import { bodyAt } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { sleep } from '../../../src/worker/pickle-rustlers/rules/campaign';
import { hintFor } from '../../../src/worker/pickle-rustlers/rules/coach';
import { enter } from '../../../src/worker/pickle-rustlers/rules/foes/foe';
import { addPickle } from '../../../src/worker/pickle-rustlers/rules/pickles';
import { makeCry } from '../../../src/worker/pickle-rustlers/rules/player/riding';
import { startDay } from '../../../src/worker/pickle-rustlers/rules/start-of-day';
import { canRideOn, isOver } from '../../../src/worker/pickle-rustlers/rules/sundown';
import { isThreatened } from '../../../src/worker/pickle-rustlers/rules/threats';
import { ahead, board, corral, dummy, play, tap, tow } from './corral';

const FULL = [false, false, false];

function withoutQuota() {
  const world = corral();
  world.plan.quota = 1000;
  return world;
}

/** Returns what the jar pays for a load. */
function deliver(world, load = FULL) {
  const [rider] = world.riders;
  const before = world.ledger.pickles + world.ledger.golden + world.ledger.streak;
  Object.assign(rider, bodyAt({ x: 0, z: -12 }, 0), { speed: 0 });
  for (const golden of load) tow(world, golden);
  play(world, 1.2, 'slower');
  Object.assign(rider, bodyAt({ x: 0, z: -60 }, 0));
  return world.ledger.pickles + world.ledger.golden + world.ledger.streak - before;
}

function waste(world, action, times) {
  return Array.from({ length: times }, () => [...tap(world, action), ...play(world, 1.4, 'slower')]).flat();
}

function cry(world) {
  world.riders[0].safeSeconds = 0;
  makeCry(world, world.riders[0]);
}

describe('the brine streak', () => {
  it('raises the price by a step for each clean, full load, golden dills included', () => {
    const world = withoutQuota();
    expect([deliver(world), deliver(world), deliver(world, [true, false, false])]).toEqual([600, 900, 2000]);
    expect(world.ledger).toMatchObject({ pickles: 800, golden: 300, streak: 2400 });
  });

  it('pays a short load at the standing price', () => {
    const world = withoutQuota();
    expect([deliver(world), deliver(world, [true, false]), deliver(world)]).toEqual([600, 800, 900]);
  });

  it.each([
    ['lasso', 2, 600],
    ['lasso', 3, 300],
    ['shoot', 2, 600],
    ['shoot', 3, 300],
  ])('after %s at nothing %i times, pays %i for a full load', (action, times, paid) => {
    const world = withoutQuota();
    expect(waste(world, action, times).includes('spoiled')).toBe(times > 2);
    expect(deliver(world)).toBe(paid);
    expect(deliver(world)).toBe(paid + 300);
  });

  it('counts a cannon shell at nothing, but no hit and no throw with full ropes', () => {
    const world = withoutQuota();
    dummy(world, ahead(world, 9), 1);
    waste(world, 'shoot', 1);
    for (const golden of FULL) tow(world, golden);
    waste(world, 'lasso', 3);
    expect(world.riders[0].misses).toBe(0);
    board(world);
    waste(world, 'shoot', 1);
    expect(world.riders[0].misses).toBe(1);
  });

  it('counts no miss for a slow finger or a double tap on a good throw, but does for a button that stays down', () => {
    const missesAfter = (...presses) => {
      const world = corral();
      addPickle(world, ahead(world, 6), false);
      for (const seconds of presses) play(world, seconds, 'lasso') && play(world, 0.05);
      play(world, 1, 'slower');
      return world.riders[0].misses;
    };
    expect([missesAfter(0.4), missesAfter(0.05, 0.05), missesAfter(2)]).toEqual([0, 0, 3]);
  });

  it('is reset by a tear and by a new day', () => {
    const world = withoutQuota();
    deliver(world);
    deliver(world);
    expect(startDay(sleep(world)).riders[0].streak.price).toBe(1);
    cry(world);
    expect([deliver(world, [false]), deliver(world), world.totals.bestStreak]).toEqual([100, 600, 3]);
  });

  it('never multiplies an onion', () => {
    const world = withoutQuota();
    deliver(world);
    dummy(world, ahead(world, 9), 1);
    tap(world, 'shoot');
    expect(world.totals.bounty).toBe(625);
  });

  it('warns of an onion that squats, but not of one that is dazed or of any while in the tank', () => {
    const world = corral();
    const onion = dummy(world, ahead(world, 9), 1);
    const warned = () => isThreatened(world, world.riders[0]);
    expect(warned()).toBe(false);
    enter(onion, 'crouch', 1);
    expect(warned()).toBe(true);
    board(world);
    expect(warned()).toBe(false);
  });

  it('is taught a line at a time, until the rider has had one', () => {
    const world = corral(2);
    const hint = () => hintFor(world, world.riders[0]);
    world.riders[0].misses = 2;
    const hints = [hint()];
    world.riders[0].misses = 0;
    for (const golden of FULL) hints.push(tow(world, golden) && hint());
    world.totals.bestStreak = 2;
    expect([...hints, hint()]).toEqual(['aim', 'fillRopes', 'fillRopes', 'cashIn', 'none']);
  });
});

describe('riding on', () => {
  function atPoster(tears = 0) {
    const world = corral();
    world.riders[0].tears = tears;
    deliver(world);
    deliver(world);
    play(world, 3);
    return world;
  }

  it('waits behind the poster with the sun standing still, and keeps the streak', () => {
    const world = atPoster();
    const { ticks, daylightSeconds } = world;
    play(world, 5, 'faster', 'shoot', 'lasso');
    expect([isOver(world), world.ticks, world.daylightSeconds]).toEqual([true, ticks, daylightSeconds]);
    tap(world, 'rideOn');
    expect([world.phase, deliver(world)]).toEqual(['riding', 1200]);
  });

  it('ends at sundown with the day still won, and its daylight paid once', () => {
    const world = atPoster();
    const { bounty } = world.totals;
    tap(world, 'rideOn');
    play(world, 80, 'slower');
    expect([world.phase, world.totals.bounty, world.totals.seconds, canRideOn(world)]).toEqual([
      'won',
      bounty,
      75,
      false,
    ]);
  });

  it('ends with the fourth tear, and two carry into the next day', () => {
    const world = atPoster(2);
    tap(world, 'rideOn');
    const phases = [1, 2].map(() => {
      cry(world);
      play(world, 0);
      return world.phase;
    });
    expect([phases, sleep(world).tears]).toEqual([['riding', 'won'], 2]);
  });

  it('is not offered with four tears, and not twice', () => {
    expect([canRideOn(atPoster(3)), canRideOn(atPoster(4))]).toEqual([true, false]);
    const world = atPoster();
    tap(world, 'rideOn');
    tap(world, 'sleep');
    play(world, 3, 'rideOn');
    expect(isOver(world)).toBe(true);
  });

  it('lets nobody sleep before the quota', () => {
    const world = corral();
    tap(world, 'sleep');
    expect([world.phase, world.won]).toEqual(['riding', false]);
  });

  it('starts by throwing back the onions that had crept up', () => {
    const world = atPoster();
    const onion = dummy(world, ahead(world, 2.5), 1);
    enter(onion, 'lunge', 0.5);
    tap(world, 'rideOn');
    play(world, 1, 'slower');
    expect(onion.z - world.riders[0].z).toBeGreaterThan(7);
  });
});
