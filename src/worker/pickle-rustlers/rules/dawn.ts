import type { Run } from '../../../shared/pickle-rustlers/save';
import { between, createRng } from '../../../shared/runtime/random';
import { seedFromText } from '../../../shared/runtime/seed-text';
import { bodyAt } from './bodies';
import { planDay } from './days';
import { sendOnion } from './foes/arrivals';
import { addPickle, releasePickle } from './pickles';
import { placeBottle } from './player/sauce';
import { restingTrigger } from './player/trigger';
import { ABRAMS, KING, ONION_TANK, SAUCE, SHOTGUN, TICKS_PER_SECOND } from './tuning';
import { createValley, openSpot, START } from './valley';
import type { Rider, World } from './world';

/** Two tracks' worth of the longest trail. */
const FLAME_SLOTS = Math.ceil((2 * SAUCE.flameSeconds * TICKS_PER_SECOND) / SAUCE.flameEveryTicks);
/** On the way to the jar, so that the first thing a new player meets is a pickle in the ring. */
const FIRST_PICKLE = { x: -3.6, z: START.z + 8.5 };

/** The day at which a run stands, before its first tick. */
export function dawn(run: Run): World {
  const world = emptyDay(run);
  const { plan } = world;
  if (run.day === 1) addPickle(world, FIRST_PICKLE, false);
  while (world.pickles.length < plan.pickles) releasePickle(world);
  while (world.bottles.length < SAUCE.bottles) placeBottle(world);
  for (let left = plan.posse; left > 0; left--) sendOnion(world, 'valley');
  return world;
}

export function emptyDay(run: Run): World {
  const valley = createValley(run.valley);
  const plan = planDay(run.day, run.pace);
  const rng = createRng(seedFromText(`${run.valley} ${run.day}`));
  const parking = openSpot(valley, rng, 18, 38, START, 15);
  return {
    valley,
    plan,
    pace: run.pace,
    rng,
    events: { count: 0, slots: [] },
    ticks: 0,
    phase: 'riding',
    curtainSeconds: 0,
    daylightSeconds: plan.daylight,
    delivered: 0,
    jarred: [],
    totals: { ...run.totals },
    rider: saddleUp(run.tears),
    pickles: [],
    foes: [],
    shells: [],
    bottles: [],
    flames: Array.from({ length: FLAME_SLOTS }, () => ({ x: 0, z: 0, seconds: 0 })),
    flamesLit: 0,
    abrams: { ...parking, heading: between(rng, -3, 3), state: 'due', seconds: ABRAMS.arrivesAfter },
    arrivals: {
      pickle: 0,
      onion: plan.onionEvery,
      onionTank: ONION_TANK.arrivesAfter,
      bottle: SAUCE.respawnSeconds,
      king: KING.arrivesAfter,
    },
    kingLayers: plan.kingLayers,
  };
}

function saddleUp(tears: number): Rider {
  return {
    ...bodyAt(START, 0),
    underway: false,
    speed: 0,
    steer: 0,
    tears,
    safeSeconds: 0,
    leapSeconds: 0,
    bumpSeconds: 0,
    tankSeconds: 0,
    sauceSeconds: 0,
    gun: restingTrigger(),
    lasso: restingTrigger(),
    shells: SHOTGUN.shells,
    gunSeconds: 0,
    reloadSeconds: 0,
    aim: 0,
    mark: undefined,
    ringed: undefined,
    throwSeconds: 0,
    thrownAt: undefined,
    towed: [],
    unloadSeconds: 0,
  };
}
