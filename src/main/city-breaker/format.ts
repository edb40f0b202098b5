import type { Range } from '../../shared/city-breaker/views';

export const count = (value: number) => Math.round(value).toLocaleString('en');
export const percent = (share: number) => `${Math.round(share * 100)}%`;
export const plural = (value: number, noun: string) => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export function range([low, high]: Range, format = count): string {
  return format(low) === format(high) ? format(low) : `${format(low).replace('%', '')}–${format(high)}`;
}
