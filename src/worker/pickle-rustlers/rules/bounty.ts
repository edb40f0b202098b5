import type { Point } from './bodies';
import { emit } from './events';
import type { World } from './world';

/** Adds to the bounty for something done at a spot. */
export function pay({ totals, events }: World, amount: number, spot: Point): void {
  totals.bounty += amount;
  emit(events, 'paid', spot, amount);
}
