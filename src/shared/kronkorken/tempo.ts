import { clamp } from '../runtime/math';

export const TICKS_PER_SECOND = 60;
export const BEAT_SECONDS = 60 / 135;

/** How much later than the audio clock a player may hear, in milliseconds. Bluetooth adds a few hundred. */
export const OFFSET_MS = { min: -100, max: 600, step: 10 };

/** Clicks are two beats apart, so that a tap half a second late is not taken for an early one. */
export const CALIBRATION = { taps: 8, clickSeconds: BEAT_SECONDS * 2, earliestSeconds: 0.2 };

/** The median lateness of taps, given as seconds since the first click, so that a slip or two does no harm. */
export function offsetFromTaps(taps: readonly number[]): number {
  const { clickSeconds, earliestSeconds } = CALIBRATION;
  const lateness = taps.map((at) => at - clickSeconds * Math.floor((at + earliestSeconds) / clickSeconds));
  const median = lateness.sort((one, other) => one - other)[taps.length >> 1] ?? 0;
  return clamp(Math.round((median * 1000) / OFFSET_MS.step) * OFFSET_MS.step, OFFSET_MS.min, OFFSET_MS.max);
}
