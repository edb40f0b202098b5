import { TAU } from '../../../../shared/runtime/math';
import { between, chance, shuffled } from '../../../../shared/runtime/random';
import { bearing, countDown, pointFrom } from '../bodies';
import { emit } from '../events';
import { addPickle, canBeRoped } from '../pickles';
import { PICKLE, TICK } from '../tuning';
import { CENTRE, keepInTheOpen, spotInRing } from '../valley';
import type { World } from '../world';
import { GOLD_RUSH, HERD, ROUND } from './tuning';

/** `around` is its bearing from the jar. */
export function releaseHerd(world: World, around: number, goldRush = false): void {
  const { rng, valley, riders } = world;
  const home = pointFrom(CENTRE, around, HERD.fromJar);
  for (let left = riders.length * HERD.perRider + HERD.spare; left > 0; left--) {
    const offset = spotInRing(rng, 0, HERD.radius);
    const spot = { x: home.x + offset.x, z: home.z + offset.z };
    keepInTheOpen(valley, spot, PICKLE.radius);
    addPickle(world, spot, chance(rng, goldRush ? GOLD_RUSH.share : HERD.goldenShare)).home = home;
  }
  world.arrivals.pickle = HERD.every;
  emit(world.events, 'herd', home, Number(goldRush));
}

const GOLD_RUSH_TICK = Math.round((ROUND.seconds - GOLD_RUSH.secondsLeft) / TICK);

export function bringHerds(world: World): void {
  const { arrivals } = world;
  let loose = 0;
  for (const pickle of world.pickles) loose += Number(canBeRoped(pickle));
  arrivals.pickle = countDown(loose === 0 ? Math.min(arrivals.pickle, HERD.soonest) : arrivals.pickle);
  const due = arrivals.pickle === 0 && loose < HERD.mostLoose && world.daylightSeconds > HERD.lastCall;
  if (world.ticks === GOLD_RUSH_TICK) releaseHerd(world, sideOfTheLast(world), true);
  else if (due) releaseHerd(world, between(world.rng, 0, TAU));
}

/** The bearing from the jar of whoever has least. Lots are drawn among equals. */
function sideOfTheLast({ rng, riders }: World): number {
  const last = shuffled(rng, riders).reduce((least, rider) => (rider.bounty < least.bounty ? rider : least));
  return bearing(CENTRE, last);
}
