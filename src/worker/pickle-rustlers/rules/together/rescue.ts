import { countDown } from '../bodies';
import { emit, emitAt, type GameEvent } from '../events';
import type { RiderInput } from '../input';
import { setPickleState } from '../pickles';
import { squeeze } from '../player/trigger';
import { isDown } from '../riders';
import { LASSO } from '../tuning';
import type { Rider, World } from '../world';
import { nearestOther } from './nearest';
import { RESCUE } from './tuning';

/** Whoever has just cried their last tear lets go of everything. */
export function unhorse({ events }: World): void {
  for (let index = 0; index < events.count; index++) {
    const { name, rider } = events.slots[index] as GameEvent;
    if (name !== 'cry' || !rider || !isDown(rider)) continue;
    if (rider.unloadSeconds === 0) for (const pickle of [...rider.towed]) setPickleState(pickle, 'free');
    rider.ringed = rider.mark = rider.thrownAt = rider.friend = undefined;
    rider.throwSeconds = rider.sauceSeconds = rider.safeSeconds = rider.gunSeconds = 0;
    emitAt(events, 'riderDown', rider);
  }
}

export function nearestFallen({ riders }: World, rider: Rider, within?: number): Rider | undefined {
  return nearestOther(rider, riders, isDown, within);
}

/** A fallen friend takes the ring before any pickle, also from a rider whose ropes are full. */
export function lassoFriend(world: World, rider: Rider, { held }: RiderInput): boolean {
  if (rider.friend && rider.throwSeconds > 0) {
    squeeze(rider.lasso, held.lasso);
    rider.throwSeconds = countDown(rider.throwSeconds);
    if (rider.throwSeconds === 0) revive(world, rider, rider.friend);
    return true;
  }
  rider.friend = rider.thrownAt ? undefined : nearestFallen(world, rider, RESCUE.reach);
  if (!rider.friend) return false;
  rider.ringed = undefined;
  rider.throwSeconds = squeeze(rider.lasso, held.lasso) ? LASSO.flightSeconds : 0;
  if (rider.throwSeconds === 0) return true;
  rider.lasso.wantedSeconds = 0;
  emitAt(world.events, 'throw', rider);
  return true;
}

function revive({ events }: World, rider: Rider, friend: Rider): void {
  rider.friend = undefined;
  if (!isDown(friend)) return;
  friend.tears = RESCUE.tears;
  friend.safeSeconds = RESCUE.safeSeconds;
  emit(events, 'revived', friend, friend.seat, rider);
}
