/** Colours are 0xRRGGBB. This one leaves a pixel as it is. */
export const CLEAR = -1;
export const INK = 0x1c1226;
export const WHITE = 0xfff8ea;
export const GOLD = 0xe8b232;

const SHADOW = 0x1a1040;
const SUNLIGHT = 0xfff4c8;
const RAMP_REACH = 5;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank + 0.5) / 16);

export function rgb(red: number, green: number, blue: number): number {
  return (Math.min(255, red) << 16) | (Math.min(255, green) << 8) | Math.min(255, blue);
}

export function mix(from: number, to: number, share: number): number {
  const keep = 1 - share;
  return rgb(
    (from >> 16) * keep + (to >> 16) * share,
    ((from >> 8) & 255) * keep + ((to >> 8) & 255) * share,
    (from & 255) * keep + (to & 255) * share,
  );
}

export function addLight(base: number, light: number, share: number): number {
  return rgb(
    (base >> 16) + (light >> 16) * share,
    ((base >> 8) & 255) + ((light >> 8) & 255) * share,
    (base & 255) + (light & 255) * share,
  );
}

/** Whole steps along a colour's ramp. Shadows lean to violet and highlights to yellow, as a painter's would. */
export function tone(colour: number, steps: number): number {
  if (steps < 0) return mix(mix(colour, 0, 1 - 0.9 ** -steps), SHADOW, 1 - 0.88 ** -steps);
  return mix(addLight(colour, colour, steps * 0.09), SUNLIGHT, 1 - 0.89 ** steps);
}

/** Rounds to a whole step, with an ordered dither in a band around each border between two. */
export function dither(level: number, x: number, y: number, band = 0.55): number {
  return Math.round(level + ((BAYER[(y & 3) * 4 + (x & 3)] as number) - 0.5) * band);
}

const tonesByColour = new Map<number, number[]>();

/** All shading goes through a ramp, which keeps each material to a handful of colours. */
export function rampOf(colour: number): (level: number, x: number, y: number) => number {
  const tones =
    tonesByColour.get(colour) ??
    Array.from({ length: RAMP_REACH * 2 + 1 }, (_, index) => tone(colour, index - RAMP_REACH));
  tonesByColour.set(colour, tones);
  return (level, x, y) => tones[Math.max(0, Math.min(RAMP_REACH * 2, dither(level, x, y) + RAMP_REACH))] as number;
}
