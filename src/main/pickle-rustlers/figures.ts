import type { Totals } from '../../shared/pickle-rustlers/save';

/** `toLocaleString` would load the locale's data in the middle of a gallop. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

export function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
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
