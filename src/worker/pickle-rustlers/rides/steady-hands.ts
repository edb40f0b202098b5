import { type Action, channels } from '../../../shared/pickle-rustlers/protocol';
import { RECORDED_ACTIONS } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { type Input, idleInput } from '../../../shared/runtime/input';
import { clamp } from '../../../shared/runtime/math';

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

/** Turns a player's input for one day into what the rules see and the ride records. Keys pass as they are. */
export class SteadyHands {
  /** Holds no presses: each is the first tick of a hold. */
  private readonly steady = idleInput(channels.actions);
  private readonly spent = { stickChanges: 0, triggerPresses: 0 };
  private readonly heldUntil = { shoot: 0, lasso: 0 };
  private ticks = 0;

  constructor(private readonly ticksOfDaylight: number) {}

  /** Call once a tick. Returns the same object each time. */
  follow(input: Input<Action>): Input<Action> {
    const { held } = this.steady;
    const isDown = (action: Action) => input.held[action] || input.pressed[action];
    for (const trigger of TRIGGERS) {
      if (!isDown(trigger)) continue;
      if (!held[trigger]) this.spent.triggerPresses++;
      if (!this.allows('triggerPresses')) this.heldUntil[trigger] = this.ticks + MASHING_TICKS;
    }
    for (const action of RECORDED_ACTIONS) held[action] = isDown(action);
    for (const trigger of TRIGGERS) held[trigger] ||= this.ticks < this.heldUntil[trigger];
    if (this.ticks++ % STICK_READ_EVERY_TICKS === 0) this.readStick(input);
    return this.steady;
  }

  private readStick(input: Input<Action>): void {
    const letGo = input.stickX === 0 && input.stickY === 0;
    if (!letGo && !this.allows('stickChanges')) return;
    for (const axis of AXIS_NAMES) {
      const { notch, reach, slack } = AXES[axis];
      const tilt = clamp(input[axis], -reach, reach);
      if (Math.abs(tilt - this.steady[axis]) < notch * slack) continue;
      this.steady[axis] = Math.round(tilt / notch) * notch || 0;
      this.spent.stickChanges++;
    }
  }

  private allows(what: keyof typeof ALLOWANCES): boolean {
    const { atDawn, overTheDay } = ALLOWANCES[what];
    return this.spent[what] < atDawn + (overTheDay * this.ticks) / this.ticksOfDaylight;
  }
}
