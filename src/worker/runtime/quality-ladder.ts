import type { CanvasSize, Tier } from '../../shared/runtime/protocol';
import type { Viewport } from './game';

/** More pixels than these heat a phone for little gain. */
const MAX_PIXELS = [1_000_000, 2_100_000, 4_200_000] as const;
const MIN_PIXEL_RATIO = 0.75;
/** Each rung is this much wider than the one below. */
export const RUNG_STEP = 1.04;

export type PixelRatios = readonly [number, number, number];

/** One way to draw a screen: how richly, and how finely. */
export interface Rung {
  tier: Tier;
  pixelRatio: number;
}

export function topRung(size: CanvasSize, tier: Tier, pixelRatios: PixelRatios): Rung {
  const affordable = Math.sqrt(MAX_PIXELS[tier] / Math.max(1, size.cssWidth * size.cssHeight));
  const pixelRatio = Math.max(MIN_PIXEL_RATIO, Math.min(pixelRatios[tier], size.devicePixelRatio, affordable));
  return { tier, pixelRatio };
}

/** Every rung for a screen, from the cheapest up. Each tier begins at the resolution where the one below ends. */
export function ladderFor(size: CanvasSize, pixelRatios: PixelRatios): Rung[] {
  const ladder = [topRung(size, 0, pixelRatios)];
  for (const tier of [1, 2] as const) {
    const bottom = (ladder.at(-1) as Rung).pixelRatio;
    const top = topRung(size, tier, pixelRatios).pixelRatio;
    const steps = Math.max(0, Math.floor(Math.log(top / bottom) / Math.log(RUNG_STEP)));
    for (let below = steps; below >= 0; below--) ladder.push({ tier, pixelRatio: top / RUNG_STEP ** below });
  }
  return ladder;
}

export function viewportFor(size: CanvasSize, { tier, pixelRatio }: Rung): Viewport {
  const cssWidth = Math.max(1, size.cssWidth);
  const cssHeight = Math.max(1, size.cssHeight);
  const width = Math.ceil(cssWidth * pixelRatio);
  const height = Math.ceil(cssHeight * pixelRatio);
  return { cssWidth, cssHeight, width, height, pixelRatio, tier };
}
