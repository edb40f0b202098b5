import type { Range } from './views';

/** With commas between the thousands, alike in every browser, since these words are saved. */
export const count = (value: number) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
export const percent = (share: number) => `${Math.round(share * 100)}%`;
export const plural = (value: number, noun: string) => `${count(value)} ${noun}${Math.round(value) === 1 ? '' : 's'}`;

export function range([low, high]: Range, format = count): string {
  return format(low) === format(high) ? format(low) : `${format(low).replace('%', '')}–${format(high)}`;
}

/** A route's risk is the number of aircraft that a standard package may expect to lose on it. */
export const riskWord = (risk: number) =>
  risk < 0.55 ? 'low' : risk < 0.85 ? 'fair' : risk < 1.35 ? 'high' : 'severe';
