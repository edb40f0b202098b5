import { exp } from '../../../../shared/runtime/exact-math';
import { length } from '../../../../shared/runtime/math';
import { bearing, countDown, pushClear } from '../bodies';
import { makeCry, mountOf } from '../player/riding';
import { nearestRider } from '../riders';
import { ONION, SHOTGUN, TICK } from '../tuning';
import { keepInTheOpen } from '../valley';
import type { Foe, Rider, World } from '../world';
import { enter, isAirborne, isOnion, shove } from './foe';
import { moveKing } from './king';
import { carryLoot, moveOnion } from './onion';
import { moveOnionTank } from './onion-tank';
import { flatten } from './peeling';

const PUSH_KEPT = exp(-6 * TICK);
/** Each onion makes room for this many others a tick, in turn, so that a crowd costs no more per head. */
const NEIGHBOURS_PER_TICK = 3;
const SIDESTEP = 0.3;

export function moveFoes(world: World): void {
  let place = 0;
  for (const foe of world.foes) {
    place++;
    if (foe.gone) continue;
    foe.quarry = nearestRider(world, foe);
    foe.age += TICK;
    foe.stateSeconds = countDown(foe.stateSeconds);
    foe.attackSeconds = countDown(foe.attackSeconds);
    foe.hurtSeconds = countDown(foe.hurtSeconds);
    foe.burnSeconds = countDown(foe.burnSeconds);

    if (foe.kind === 'king') moveKing(world, foe);
    else if (foe.kind === 'tank') moveOnionTank(world, foe);
    else {
      moveOnion(world, foe);
      jostle(world, foe, place);
    }
    if (isAirborne(foe) || foe.gone) continue;
    for (const rider of world.riders) meetRider(world, foe, rider);
    keepInTheOpen(world.valley, foe, foe.radius);
    carryLoot(foe);
  }
}

function jostle({ foes, ticks }: World, onion: Foe, place: number): void {
  onion.x += onion.pushX * TICK;
  onion.z += onion.pushZ * TICK;
  onion.pushX *= PUSH_KEPT;
  onion.pushZ *= PUSH_KEPT;
  for (let turn = 0; turn < NEIGHBOURS_PER_TICK; turn++) {
    const other = foes[(place + ticks * NEIGHBOURS_PER_TICK + turn) % foes.length];
    if (!other || other === onion) continue;
    const apart = length(other.x - onion.x, other.z - onion.z);
    const touching = onion.radius + other.radius;
    if (apart < touching) pushClear(onion, other, Math.min(touching, apart + SIDESTEP));
  }
}

function meetRider(world: World, foe: Foe, rider: Rider): void {
  const touching = foe.radius + mountOf(rider).radius;
  if (length(foe.x - rider.x, foe.z - rider.z) >= touching || foe.gone) return;
  if (isOnion(foe) && rider.tankSeconds > 0) {
    flatten(world, foe, rider);
    return;
  }
  // The foe gives way, never the rider, who therefore cannot be pinned against a rock.
  pushClear(foe, rider, touching);
  if (foe.state === 'stunned' || !makeCry(world, rider) || !isOnion(foe)) return;
  shove(foe, bearing(rider, foe), SHOTGUN.knockback);
  if (foe.state !== 'flee') enter(foe, 'dazed', ONION.gloatSeconds);
}
