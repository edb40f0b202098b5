import type { Action } from '../../../../shared/city-breaker/protocol';
import type { Input } from '../../../../shared/runtime/input';
import { clamp } from '../../../../shared/runtime/math';

/** Actions that count once for each press. The order is part of the save format. */
// biome-ignore format: a list of words
export const TAPS = [
  'fire', 'atoll', 'chaff', 'doors', 'mode', 'mark', 'extinguish', 'hydraulics', 'isolate', 'fix', 'tight', 'normal',
  'loose', 'formation', 'handOver', 'divert', 'abort', 'climb', 'dive',
] as const satisfies Action[];
export type Tap = (typeof TAPS)[number];

/** One tick of a pilot's hands, whether they are the player's or the autopilot's. */
export interface Controls {
  steer: number;
  climb: number;
  throttle: number;
  trigger: boolean;
  turret: boolean;
  taps: Tap[];
}

export const handsOff = (): Controls => ({ steer: 0, climb: 0, throttle: 0, trigger: false, turret: false, taps: [] });

/** An axis has this many steps to each side, so that a whole raid's controls fit in a save. */
const STEPS = 8;
const AXIS = 2 * STEPS + 1;

/** Packs a player's input into one whole number. */
export function encode({ held, pressed, stickX, stickY }: Input<Action>): number {
  const axis = (more: boolean, less: boolean, stick = 0) =>
    Math.round(clamp(Number(more) - Number(less) + stick, -1, 1) * STEPS) + STEPS;
  const flags = [held.fire, held.turret, ...TAPS.map((tap) => pressed[tap])];
  const bits = flags.reduceRight((total, on) => total * 2 + Number(on), 0);
  const throttle = axis(held.faster, held.slower);
  return (
    ((bits * AXIS + throttle) * AXIS + axis(held.climb, held.dive, -stickY)) * AXIS +
    axis(held.right, held.left, stickX)
  );
}

export function decode(code: number): Controls {
  const axis = (weight: number) => ((Math.floor(code / weight) % AXIS) - STEPS) / STEPS;
  const bits = Math.floor(code / (AXIS * AXIS * AXIS));
  return {
    steer: axis(1),
    climb: axis(AXIS),
    throttle: axis(AXIS * AXIS),
    trigger: (bits & 1) > 0,
    turret: (bits & 2) > 0,
    taps: TAPS.filter((_, index) => bits & (4 << index)),
  };
}
