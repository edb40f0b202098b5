import { length } from '../../../../shared/runtime/math';
import { countDown, offHeading } from '../bodies';
import { emit, emitAt } from '../events';
import type { RiderInput } from '../input';
import { canBeRoped, ropePickle } from '../pickles';
import { countMiss } from '../streak';
import { LASSO } from '../tuning';
import type { Pickle, Rider, World } from '../world';
import { squeeze } from './trigger';

export function workLasso(world: World, rider: Rider, { held }: RiderInput): void {
  const flying = rider.throwSeconds > 0;
  rider.throwSeconds = countDown(rider.throwSeconds);
  if (flying && rider.throwSeconds === 0) land(world, rider);

  const ropeFree = rider.towed.length + Number(rider.thrownAt !== undefined) < LASSO.ropes;
  rider.ringed = ropeFree ? easiestCatch(world, rider) : undefined;
  // A throw at nothing never holds up a throw at something.
  const busy = rider.throwSeconds > 0 && (rider.thrownAt || !rider.ringed);
  if (!squeeze(rider.lasso, held.lasso) || busy) return;
  rider.lasso.wantedSeconds = 0;
  // A double tap or a slow finger on a good throw must not cost a miss.
  if (!rider.ringed && !rider.lasso.fresh && rider.lasso.heldSeconds < LASSO.heldOnPurposeSeconds) return;
  rider.thrownAt = rider.ringed;
  rider.throwSeconds = rider.ringed ? LASSO.flightSeconds : LASSO.missSeconds;
  emitAt(world.events, ropeFree ? 'throw' : 'ropesFull', rider);
  if (ropeFree && !rider.ringed) countMiss(world, rider);
}

function mayCatch({ mode }: World, rider: Rider, pickle: Pickle): boolean {
  return canBeRoped(pickle) || (mode.mayRustle?.(rider, pickle) ?? false);
}

function easiestCatch(world: World, rider: Rider): Pickle | undefined {
  let best: Pickle | undefined;
  let bestCost = LASSO.reach;
  for (const pickle of world.pickles) {
    const gap = length(pickle.x - rider.x, pickle.z - rider.z);
    if (gap > bestCost || pickle === rider.thrownAt || !mayCatch(world, rider, pickle)) continue;
    const cost = gap + Math.max(0, offHeading(rider, rider.heading, pickle) - 1) * LASSO.behindCost;
    if (cost > bestCost) continue;
    best = pickle;
    bestCost = cost;
  }
  return best;
}

function land(world: World, rider: Rider): void {
  const { events } = world;
  const pickle = rider.thrownAt;
  rider.thrownAt = undefined;
  if (!pickle || !mayCatch(world, rider, pickle)) {
    if (rider.towed.length < LASSO.ropes) emitAt(events, 'miss', rider);
    return;
  }
  if (pickle.owner) emit(events, 'rustled', pickle, pickle.owner.seat, rider);
  ropePickle(rider, pickle);
  emit(events, 'roped', pickle, pickle.golden ? 0 : rider.towed.length, rider);
}
