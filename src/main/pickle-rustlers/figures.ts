import type { Totals } from '../../shared/pickle-rustlers/save';
import { minutes } from '../../shared/runtime/minutes';

/** `toLocaleString` would load the locale's data in the middle of a gallop. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

/** The run's totals, as the victory poster and the score card list them. */
export function tally({ pickles, golden, layers, tanks, seconds }: Totals): [string, string][] {
  return [
    ['Pickles jarred', `${pickles}`],
    ['Golden dills', `${golden}`],
    ['Layers peeled', `${layers}`],
    ['Tanks wrecked', `${tanks}`],
    ['In the saddle', minutes(seconds)],
  ];
}
