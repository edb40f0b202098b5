/** The canvas painters' copy of the style sheet's tokens. */
export const INK = {
  bg: '#03080a',
  fg: '#bfe9f2',
  cyan: '#5fd3ff',
  amber: '#ffb347',
  red: '#ff4a3a',
  green: '#7dffa0',
  paper: '#e9e3d2',
} as const;

/** What the supply dots carry. */
export const SUPPLY_INKS = { goods: '#ffe2a8', current: INK.cyan, fuel: '#ff8fd0' } as const;

export const MONO = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** A six-digit colour at an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  const byte = Math.round(Math.max(0, Math.min(1, opacity)) * 255);
  return colour + byte.toString(16).padStart(2, '0');
}
