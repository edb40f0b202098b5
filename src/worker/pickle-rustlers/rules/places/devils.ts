import { cos, sin } from '../../../../shared/runtime/exact-math';
import { length, moveToward, TAU } from '../../../../shared/runtime/math';
import { between } from '../../../../shared/runtime/random';
import { bodyAt, distance, pullWithin, remember } from '../bodies';
import { emit } from '../events';
import { setPickleState } from '../pickles';
import { TICK } from '../tuning';
import { CENTRE } from '../valley';
import type { Devil, Pickle, World } from '../world';
import { DEVIL } from './tuning';

/** How fast a pickle is drawn in to its place in the whirl. */
const SUCTION_SPEED = 18;

const was = { x: 0, z: 0 };

export function raiseDevils({ devils, plan, rng }: World): void {
  const first = between(rng, 0, TAU);
  for (let index = 0; index < plan.devils; index++) {
    const around = first + (index * TAU) / plan.devils;
    const devil: Devil = { ...bodyAt(CENTRE, 0), around, fromJar: DEVIL.path.hungry, carried: [] };
    wander(devil);
    devils.push({ ...devil, ...bodyAt(devil, 0) });
  }
}

/** A devil gathers a load out where the pickles are and brings it toward the jar. It robs a rider who rides into it. */
export function moveDevils(world: World): void {
  for (const devil of world.devils) {
    remember(devil);
    wander(devil);
    whirl(devil, world.ticks * TICK);
    for (const pickle of world.pickles) {
      if (devil.carried.length >= DEVIL.holds) break;
      if (canPickUp(devil, pickle)) pickUp(world, devil, pickle);
    }
  }
}

function wander(devil: Devil): void {
  const { full, hungry, drift } = DEVIL.path;
  const fromJar = moveToward(devil.fromJar, devil.carried.length === DEVIL.holds ? full : hungry, drift * TICK);
  devil.fromJar = fromJar;
  devil.around += (DEVIL.speed * TICK) / fromJar;
  devil.x = sin(devil.around) * fromJar;
  devil.z = cos(devil.around) * fromJar;
}

function canPickUp(devil: Devil, pickle: Pickle): boolean {
  if (pickle.state === 'free') return length(pickle.x - devil.x, pickle.z - devil.z) < DEVIL.pull;
  // One that was just roped out of the whirl is not taken straight back.
  const settled = pickle.state === 'roped' && pickle.age > DEVIL.sparesSeconds;
  return settled && distance(devil, pickle.owner ?? pickle) < DEVIL.radius;
}

function pickUp({ events }: World, devil: Devil, pickle: Pickle): void {
  emit(events, 'whirled', pickle, Number(pickle.state === 'roped'), pickle.owner);
  setPickleState(pickle, 'whirled');
  devil.carried.push(pickle);
}

function whirl(devil: Devil, seconds: number): void {
  const { carried } = devil;
  for (let index = carried.length - 1; index >= 0; index--) {
    const pickle = carried[index] as Pickle;
    if (pickle.state !== 'whirled') {
      carried.splice(index, 1);
      continue;
    }
    const { x, z } = pickle;
    pickle.heading = seconds * DEVIL.whirl.perSecond + (index * TAU) / DEVIL.holds;
    pickle.x = devil.x + sin(pickle.heading) * DEVIL.whirl.radius;
    pickle.z = devil.z + cos(pickle.heading) * DEVIL.whirl.radius;
    was.x = x;
    was.z = z;
    pullWithin(pickle, was, SUCTION_SPEED * TICK);
  }
}
