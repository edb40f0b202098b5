import type { Action } from '../../../shared/pickle-rustlers/protocol';
import { type Input, idleInput } from '../../../shared/runtime/input';

const CONTROLS = ['left', 'right', 'faster', 'slower', 'shoot', 'lasso'] as const;

/** All that decides a score. The last two come from a poster or from Pause, and are held for one tick. */
export const RIDER_ACTIONS = [...CONTROLS, 'rideOn', 'sleep'] as const;
export type RiderAction = (typeof RIDER_ACTIONS)[number];

/** One rider's input for one tick. The rules read `held` and the stick, and never `pressed`. */
export type RiderInput = Input<RiderAction>;

export function idleRiderInput(): RiderInput {
  return idleInput(RIDER_ACTIONS);
}

/** Fills a rider's input from a player's controls. */
export function takeControls(controls: Input<Action>, into: RiderInput): RiderInput {
  for (const action of CONTROLS) into.held[action] = controls.held[action];
  into.stickX = controls.stickX;
  into.stickY = controls.stickY;
  return into;
}

export function touchesControls({ held, stickX, stickY }: RiderInput): boolean {
  return stickX !== 0 || stickY !== 0 || CONTROLS.some((action) => held[action]);
}
