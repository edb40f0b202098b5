import { clamp } from '../../../shared/runtime/math';
import type { RiderInput } from '../rules/input';
import { TICKS_PER_SECOND } from '../rules/tuning';
import type { World } from '../rules/world';

/**
 * `notch` is the distance between two positions and `reach` the outermost, both in whole steps of a recording.
 * The stick must stray `slack` notches to leave one. That is more than a half, so a tremor changes nothing.
 */
const AXES = {
  /** The rules ease the reins toward each new notch, so four to a side steer as smoothly as thirty-two. */
  stickX: { notch: 0.25, reach: 1, slack: 0.7 },
  /** Three quarters of the way is a full gallop already. */
  stickY: { notch: 0.375, reach: 0.75, slack: 0.8 },
};
const AXIS_NAMES = ['stickX', 'stickY'] as const;
const STICK_READ_EVERY_TICKS = 4;

/** What keeps a code within its size whatever a thumb does. Ordinary play uses up neither. */
const ALLOWANCES = {
  stickChanges: { atDawn: 130, overTheDay: 400 },
  triggerPresses: { atDawn: 60, overTheDay: 180 },
};
const TRIGGERS = ['shoot', 'lasso'] as const;
/** Past their allowance, presses closer together than this run into one long hold, which fires just as fast. */
const MASHING_TICKS = 30;

/** Turns a player's input for one day into what the rules see and the ride records. Steering keys pass as they are. */
export class SteadyHands {
  private readonly stick = { stickX: 0, stickY: 0 };
  private readonly triggers = { shoot: { down: false, heldUntil: 0 }, lasso: { down: false, heldUntil: 0 } };
  private readonly spent = { stickChanges: 0, triggerPresses: 0 };

  constructor(private readonly world: World) {}

  /** Changes the input in place, before each tick. */
  steady(input: RiderInput): void {
    const { ticks } = this.world;
    for (const name of TRIGGERS) {
      const trigger = this.triggers[name];
      if (input.held[name] && !trigger.down) this.spent.triggerPresses++;
      if (input.held[name] && !this.allows('triggerPresses')) trigger.heldUntil = ticks + MASHING_TICKS;
      trigger.down = input.held[name] ||= ticks < trigger.heldUntil;
    }
    if (ticks % STICK_READ_EVERY_TICKS === 0) this.readStick(input);
    input.stickX = this.stick.stickX;
    input.stickY = this.stick.stickY;
  }

  private readStick(input: RiderInput): void {
    const letGo = input.stickX === 0 && input.stickY === 0;
    if (!letGo && !this.allows('stickChanges')) return;
    for (const axis of AXIS_NAMES) {
      const { notch, reach, slack } = AXES[axis];
      const tilt = clamp(input[axis], -reach, reach);
      if (Math.abs(tilt - this.stick[axis]) < notch * slack) continue;
      this.stick[axis] = Math.round(tilt / notch) * notch || 0;
      this.spent.stickChanges++;
    }
  }

  private allows(what: keyof typeof ALLOWANCES): boolean {
    const { atDawn, overTheDay } = ALLOWANCES[what];
    const { ticks, plan } = this.world;
    return this.spent[what] < atDawn + (overTheDay * ticks) / (plan.daylight * TICKS_PER_SECOND);
  }
}
