import { exp } from '../../../../shared/runtime/exact-math';
import { moveToward } from '../../../../shared/runtime/math';
import { bearing, pullWithin, pushClear, turnToward } from '../bodies';
import { MOUNTS, PICKLE, ROPE, TICK } from '../tuning';
import { keepInTheOpen } from '../valley';
import type { Rider, World } from '../world';
import { mountOf } from './riding';

const GLIDE = exp(-ROPE.friction * TICK);

/** Each pickle keeps its momentum and is then held to its rope, which is all it takes to swing wide in a turn. */
export function pullRopes({ valley }: World, rider: Rider): void {
  const { radius } = mountOf(rider);
  let place = 0;
  for (const pickle of rider.towed) {
    const length = (ROPE.lengths[place++] ?? 0) + radius - MOUNTS.horse.radius;
    const reeling = pickle.ropeLength > length;
    pickle.ropeLength = moveToward(pickle.ropeLength, length, ROPE.reelSpeed * TICK);
    pickle.x += pickle.speedX * TICK;
    pickle.z += pickle.speedZ * TICK;
    pullWithin(pickle, rider, pickle.ropeLength);
    // Reeling in must not catapult it past the horse.
    const kept = reeling ? GLIDE * 0.8 : GLIDE;
    pickle.speedX = ((pickle.x - pickle.lastX) / TICK) * kept;
    pickle.speedZ = ((pickle.z - pickle.lastZ) / TICK) * kept;

    for (const other of rider.towed) if (other !== pickle) pushClear(pickle, other, ROPE.spacing);
    pushClear(pickle, rider, radius + ROPE.spacing);
    keepInTheOpen(valley, pickle, PICKLE.radius, true);
    turnToward(pickle, bearing(rider, pickle), 9);
  }
}
