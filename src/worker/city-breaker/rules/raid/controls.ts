import type { Action } from '../../../../shared/city-breaker/protocol';
import type { Input } from '../../../../shared/runtime/input';
import { clamp } from '../../../../shared/runtime/math';

/** Actions that count once for each press. The order is that of a version 1 save. */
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

export function controlsOf({ held, pressed, stickX, stickY }: Input<Action>): Controls {
  const axis = (more: boolean, less: boolean, stick = 0) => clamp(Number(more) - Number(less) + stick, -1, 1);
  return {
    steer: axis(held.right, held.left, stickX),
    climb: axis(held.climb, held.dive, -stickY),
    throttle: axis(held.faster, held.slower),
    trigger: held.fire,
    turret: held.turret,
    taps: TAPS.filter((tap) => pressed[tap]),
  };
}

/** An axis of a version 1 save has this many steps to each side. */
const STEPS = 8;
const AXIS = 2 * STEPS + 1;

/** Reads one tick of a version 1 save: three axes, and above them a bit for each key. */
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
