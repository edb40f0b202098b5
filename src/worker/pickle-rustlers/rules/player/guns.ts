import { atan2 } from '../../../../shared/runtime/exact-math';
import { length, lerpAngle } from '../../../../shared/runtime/math';
import { bearing, countDown, distance, offHeading, type Point, pointFrom } from '../bodies';
import { emitAt } from '../events';
import { isAirborne, shove } from '../foes/foe';
import { peel } from '../foes/peeling';
import { fireShell } from '../foes/shells';
import type { RiderInput } from '../input';
import { countMiss } from '../streak';
import { AIM, CANNON, SHOTGUN } from '../tuning';
import type { Foe, Rider, World } from '../world';
import { squeeze } from './trigger';

const AIM_FOLLOW = 0.25;

export function workGuns(world: World, rider: Rider, { held }: RiderInput): void {
  const inTank = rider.tankSeconds > 0;
  rider.gunSeconds = countDown(rider.gunSeconds);
  rider.mark = easiestMark(world, rider, inTank ? CANNON.reach : SHOTGUN.reach);
  const target = rider.rival ?? rider.mark;
  const aim = target ? bearing(rider, target) : rider.heading;
  if (target || rider.gunSeconds === 0) rider.aim = lerpAngle(rider.aim, aim, AIM_FOLLOW);
  reload(world, rider);

  const wanted = squeeze(rider.gun, held.shoot);
  const empty = !inTank && rider.shells === 0;
  if (empty && rider.gun.fresh) emitAt(world.events, 'click', rider);
  if (!wanted || empty || rider.gunSeconds > 0) return;
  rider.gun.wantedSeconds = 0;
  rider.aim = aim;
  if (inTank) fireCannon(world, rider);
  else fireShotgun(world, rider);
}

function reload({ events }: World, rider: Rider): void {
  if (rider.shells > 0) return;
  rider.reloadSeconds = countDown(rider.reloadSeconds);
  if (rider.reloadSeconds > 0) return;
  rider.shells = SHOTGUN.shells;
  emitAt(events, 'reloaded', rider);
}

function easiestMark({ foes }: World, rider: Rider, reach: number): Foe | undefined {
  let best: Foe | undefined;
  let nearest = reach;
  for (const foe of foes) {
    const gap = length(foe.x - rider.x, foe.z - rider.z) - foe.radius;
    if (gap > nearest || foe.gone || isAirborne(foe)) continue;
    if (gap > AIM.allRound && offHeading(rider, rider.heading, foe) > AIM.cone) continue;
    best = foe;
    nearest = gap;
  }
  return best;
}

/** Whether any part of a foe is inside a cone. */
export function inCone(from: Point, aim: number, reach: number, spread: number, foe: Foe): boolean {
  const gap = distance(from, foe);
  return gap - foe.radius <= reach && offHeading(from, aim, foe) <= spread + atan2(foe.radius, gap);
}

function fireShotgun(world: World, rider: Rider): void {
  const { foes } = world;
  rider.gunSeconds = SHOTGUN.betweenShots;
  if (--rider.shells === 0) rider.reloadSeconds = SHOTGUN.reloadSeconds;
  emitAt(world.events, 'shotgun', rider, rider.aim);
  let hit = world.mode.hitRivals?.(world, rider);
  // Backwards, so that the halves of a split onion are not hit by the blast that made them.
  for (let index = foes.length - 1; index >= 0; index--) {
    const foe = foes[index];
    if (!foe || !inCone(rider, rider.aim, SHOTGUN.reach, SHOTGUN.spread, foe)) continue;
    shove(foe, rider.aim, SHOTGUN.knockback);
    peel(world, foe, 1, rider);
    hit = true;
  }
  if (!hit) countMiss(world, rider);
}

function fireCannon(world: World, rider: Rider): void {
  rider.gunSeconds = CANNON.reloadSeconds;
  fireShell(world, rider, rider.rival ?? rider.mark ?? pointFrom(rider, rider.aim, CANNON.blindReach), rider);
  emitAt(world.events, 'cannon', rider, rider.aim);
}
