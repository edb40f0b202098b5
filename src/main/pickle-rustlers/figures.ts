import type { Totals } from '../../shared/pickle-rustlers/save';
import { type DayResult, EARNINGS, type Earning } from '../../shared/pickle-rustlers/views';
import { minutes } from '../../shared/runtime/minutes';

/** `toLocaleString` would load the locale's data in the middle of a gallop. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

export type Line = [label: string, value: string];

const several = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

const LEDGER_LABELS: Record<Earning, (count: number) => string> = {
  pickles: (count) => several(count, 'pickle'),
  golden: (count) => `${several(count, 'golden dill')}, counting ${count * 3}`,
  streak: (price) => (price > 1 ? `Brine streak, up to ×${price}` : 'No streak: jar 3 at once!'),
  layers: (count) => several(count, 'onion layer'),
  tanks: (count) => several(count, 'onion tank'),
  king: () => 'The Onion King',
  daylight: (seconds) => `${seconds} s of daylight at quota`,
};

export function dayBountyOf({ ledger }: DayResult): number {
  return EARNINGS.reduce((sum, earning) => sum + ledger[earning], 0);
}

/** They add up to the bounty. The streak is listed even at $0, to show a new player where the money is. */
export function ledgerLines(result: DayResult): Line[] {
  const { ledger, counts, bounty } = result;
  const earlier = bounty - dayBountyOf(result);
  const lines = EARNINGS.filter((earning) => ledger[earning] > 0 || earning === 'streak').map(
    (earning): Line => [LEDGER_LABELS[earning](counts[earning]), dollars(ledger[earning])],
  );
  return earlier > 0 ? [['Earlier days', dollars(earlier)], ...lines] : lines;
}

/** The run's totals, as the victory poster and the score card list them. */
export function tally({ pickles, golden, layers, tanks, seconds, bestStreak }: Totals): Line[] {
  return [
    ['Pickles jarred', `${pickles}`],
    ['Golden dills', `${golden}`],
    ['Best streak', `×${bestStreak}`],
    ['Layers peeled', `${layers}`],
    ['Tanks wrecked', `${tanks}`],
    ['In the saddle', minutes(seconds)],
  ];
}
