import { exp } from './exact-math';

export const TAU = Math.PI * 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at `from`, 1 at `to`, eased at both ends. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Several times faster than `Math.hypot`, which guards against overflows that games never reach. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The shortest turn from one angle to another, in radians. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - TAU * Math.round(turn / TAU);
}

export function lerpAngle(from: number, to: number, share: number): number {
  return from + turnBetween(from, to) * share;
}

export function moveToward(value: number, target: number, maxStep: number): number {
  return value + clamp(target - value, -maxStep, maxStep);
}

/** Eases toward a target at the same pace whatever the frame rate. */
export function damp(value: number, target: number, perSecond: number, seconds: number): number {
  return lerp(target, value, exp(-perSecond * seconds));
}
