import { TAU } from '../../../../shared/runtime/math';
import { between, chance } from '../../../../shared/runtime/random';
import { countDown, pointFrom } from '../bodies';
import { emit } from '../events';
import { addPickle, canBeRoped } from '../pickles';
import { PICKLE } from '../tuning';
import { CENTRE, keepInTheOpen, spotInRing } from '../valley';
import type { World } from '../world';
import { HERD } from './tuning';

/** `around` is its bearing from the jar. */
export function releaseHerd(world: World, around: number): void {
  const { rng, valley, riders } = world;
  const home = pointFrom(CENTRE, around, HERD.fromJar);
  const goldRush = world.daylightSeconds < HERD.goldRush.seconds;
  for (let left = riders.length * HERD.perRider + HERD.spare; left > 0; left--) {
    const offset = spotInRing(rng, 0, HERD.radius);
    const spot = { x: home.x + offset.x, z: home.z + offset.z };
    keepInTheOpen(valley, spot, PICKLE.radius);
    addPickle(world, spot, chance(rng, goldRush ? HERD.goldRush.share : HERD.goldenShare)).home = home;
  }
  world.arrivals.pickle = HERD.every;
  emit(world.events, 'herd', home, Number(goldRush));
}

export function bringHerds(world: World): void {
  const { arrivals } = world;
  let loose = 0;
  for (const pickle of world.pickles) loose += Number(canBeRoped(pickle));
  arrivals.pickle = countDown(loose === 0 ? Math.min(arrivals.pickle, HERD.soonest) : arrivals.pickle);
  if (arrivals.pickle > 0 || loose >= HERD.mostLoose || world.daylightSeconds < HERD.lastCall) return;
  releaseHerd(world, between(world.rng, 0, TAU));
}
