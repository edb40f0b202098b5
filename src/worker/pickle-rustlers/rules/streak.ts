import { SPARE_MISSES } from '../../../shared/pickle-rustlers/protocol';
import { emitAt } from './events';
import { LASSO } from './tuning';
import type { Rider, World } from './world';

export function isClean({ misses }: Rider): boolean {
  return misses <= SPARE_MISSES;
}

/** A throw or a shell has hit nothing. */
export function countMiss({ events }: World, rider: Rider): void {
  if (!isClean(rider)) return;
  rider.misses++;
  emitAt(events, isClean(rider) ? 'wasted' : 'spoiled', rider, rider.misses);
}

/** As a load's first pickle jumps. A clean, full load is itself paid at the price that it raises. */
export function judgeLoad(world: World, rider: Rider): void {
  const { streak } = rider;
  const full = rider.towed.length >= LASSO.ropes;
  if (full && isClean(rider)) emitAt(world.events, 'streakUp', rider, ++streak.price);
  else emitAt(world.events, 'streakHeld', rider, Number(full));
  rider.misses = 0;
  world.counts.streak = Math.max(world.counts.streak, streak.price);
  world.totals.bestStreak = Math.max(world.totals.bestStreak, streak.price);
}

export function breakStreak({ events }: World, rider: Rider): void {
  if (rider.streak.price > 1) emitAt(events, 'streakLost', rider, rider.streak.price);
  rider.streak.price = 1;
}
