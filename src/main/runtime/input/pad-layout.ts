import { STICK_STEPS } from '../../../shared/runtime/input';
import type { Pad } from '../hosts/host';

// biome-ignore format: the order of the W3C standard gamepad
const BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS', 'Up', 'Down', 'Left', 'Right',
] as const;
const AXES = [
  ['LS-Left', 'LS-Right'],
  ['LS-Up', 'LS-Down'],
  ['RS-Left', 'RS-Right'],
  ['RS-Up', 'RS-Down'],
] as const;

export type PadControl = (typeof BUTTONS)[number] | (typeof AXES)[number][number];

/** Worn sticks rest as far as 0.15 from the centre. */
const DEAD_ZONE = 0.2;
/** An axis this far from its resting value counts as a pressed button. */
const PUSHED = 0.55;

/** The names of all controls that are down. Unknown pads get numbered names, which only rebinding gives a meaning. */
export function controlsDown(pad: Pad, restingAxes: readonly number[]): string[] {
  const standard = pad.mapping === 'standard';
  const down: string[] = [];
  pad.buttons.forEach((button, index) => {
    if (button.pressed) down.push((standard && BUTTONS[index]) || `#${index + 1}`);
  });
  pad.axes.forEach((value, index) => {
    const offset = value - (standard ? 0 : (restingAxes[index] ?? 0));
    if (Math.abs(offset) < PUSHED) return;
    down.push((standard && AXES[index]?.[offset < 0 ? 0 : 1]) || `↔${index + 1}${offset < 0 ? '−' : '+'}`);
  });
  return down;
}

/** Rounded, so that a trembling stick does not send a message every frame. */
export function stickAxis(value = 0): number {
  const beyond = Math.max(0, Math.abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE);
  return Math.round(Math.sign(value) * Math.min(1, beyond) * STICK_STEPS) / STICK_STEPS || 0;
}
