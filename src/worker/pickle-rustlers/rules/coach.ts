import type { Hint } from '../../../shared/pickle-rustlers/protocol';
import { LASSO, MOUNTS } from './tuning';
import type { Rider, World } from './world';

/** The one thing to tell a new player now. Each hint stops once they have done it. */
export function hintFor({ plan, phase, totals, ticks }: World, rider: Rider): Hint {
  if (phase !== 'riding') return 'none';
  if (plan.number === 1) {
    if (rider.mark && totals.layers === 0) return 'shoot';
    if (totals.pickles === 0 && rider.towed.length > 0) return 'deliver';
    if (totals.pickles < LASSO.ropes && rider.ringed) return 'lasso';
    if (totals.pickles === 1 && rider.speed <= MOUNTS.horse.cruise) return 'ride';
  }
  return !rider.underway && ticks > 60 ? 'ride' : 'none';
}
