import { type Hint, SPARE_MISSES } from '../../../shared/pickle-rustlers/protocol';
import { distance } from './bodies';
import { isClean } from './streak';
import { LASSO, MOUNTS, TICKS_PER_SECOND } from './tuning';
import type { Rider, World } from './world';

/** The streak is taught on this many days, until the rider has had one. */
const SCHOOL_DAYS = 2;
const TANK_IN_SIGHT = 26;

/** The one thing to tell a new player now. Each hint stops once they have done it. */
export function hintFor(world: World, rider: Rider): Hint {
  const { plan, phase, totals, ticks } = world;
  if (phase !== 'riding') return 'none';
  const basic = plan.number === 1 ? basicHint(world, rider) : undefined;
  const streak = plan.number <= SCHOOL_DAYS && totals.bestStreak === 1 ? streakHint(rider) : undefined;
  return basic ?? streak ?? (!rider.underway && ticks > TICKS_PER_SECOND ? 'ride' : 'none');
}

function basicHint({ totals, abrams }: World, rider: Rider): Hint | undefined {
  if (abrams.state === 'parked' && distance(rider, abrams) < TANK_IN_SIGHT) return 'board';
  if (rider.mark && totals.layers === 0) return 'shoot';
  if (totals.pickles === 0 && rider.towed.length === 1 && !rider.ringed) return 'deliver';
  if (totals.pickles < LASSO.ropes && rider.ringed) return 'lasso';
  return totals.pickles === 1 && rider.speed <= MOUNTS.horse.cruise * rider.footing ? 'ride' : undefined;
}

function streakHint(rider: Rider): Hint | undefined {
  const towing = rider.towed.length;
  if (towing === LASSO.ropes) return isClean(rider) ? 'cashIn' : undefined;
  if (rider.misses >= SPARE_MISSES) return 'aim';
  return towing > 0 ? 'fillRopes' : undefined;
}
