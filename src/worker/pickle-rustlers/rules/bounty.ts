import { EARNINGS, type Earning } from '../../../shared/pickle-rustlers/views';
import { BOUNTY } from './tuning';
import type { Rider, World } from './world';

/** Pays for so many of a thing at its list price, and returns the amount. */
export function earn(world: World, rider: Rider, earning: Exclude<Earning, 'streak'>, count = 1): number {
  world.counts[earning] += count;
  return credit(world, rider, earning, count * BOUNTY[earning]);
}

/** Every dollar goes through here, so a poster's lines always add up to the bounty. */
export function credit({ totals, ledger }: World, rider: Rider, earning: Earning, amount: number): number {
  ledger[earning] += amount;
  totals.bounty += amount;
  rider.bounty += amount;
  return amount;
}

export function dayBounty({ ledger }: World): number {
  let sum = 0;
  for (const earning of EARNINGS) sum += ledger[earning];
  return sum;
}
