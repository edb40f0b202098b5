import { recordOf } from '../../../shared/runtime/input';
import { clamp } from '../../../shared/runtime/math';
import type { RiderInput } from '../rules/input';
import { TICKS_PER_SECOND } from '../rules/tuning';
import type { World } from '../rules/world';
import { CodeBudget } from './code-budget';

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
const TRIGGERS = ['shoot', 'lasso'] as const;
const KEYS = ['left', 'right', 'faster', 'slower', ...TRIGGERS] as const;

/** Past so many presses, those closer together than `ticks` run into one long hold, which fires just as fast. */
const MASHING = { pressesAtStart: 60, pressesOverTheDay: 180, ticks: 30 };

/** Turns a player's input for one day into what the rules see and the ride records. */
export class SteadyHands {
  private readonly budget: CodeBudget;
  private readonly stick = { stickX: 0, stickY: 0 };
  /** `seen` is what the rules get. `tapped` keeps a press that began since the last look. */
  private readonly keys = recordOf(KEYS, () => ({ down: false, tapped: false, seen: false, heldUntil: 0 }));
  private triggerPresses = 0;

  constructor(private readonly world: World) {
    this.budget = new CodeBudget(world);
  }

  /** Changes the input in place, before each tick. */
  steady(input: RiderInput): void {
    this.budget.review();
    this.joinMashing(input);
    this.readKeys(input);
    if (this.world.ticks % this.budget.grain.stickTicks === 0) this.readStick(input);
    input.stickX = this.stick.stickX;
    input.stickY = this.stick.stickY;
  }

  private joinMashing({ held }: RiderInput): void {
    const { ticks, plan } = this.world;
    const allowed = MASHING.pressesAtStart + (MASHING.pressesOverTheDay * ticks) / (plan.daylight * TICKS_PER_SECOND);
    for (const name of TRIGGERS) {
      const key = this.keys[name];
      if (held[name] && !key.down) this.triggerPresses++;
      if (held[name] && this.triggerPresses >= allowed) key.heldUntil = ticks + MASHING.ticks;
      held[name] ||= ticks < key.heldUntil;
    }
  }

  private readKeys({ held }: RiderInput): void {
    const looks = this.world.ticks % this.budget.grain.keyTicks === 0;
    for (const name of KEYS) {
      const key = this.keys[name];
      key.tapped ||= held[name] && !key.down;
      key.down = held[name];
      if (looks) {
        const seen = key.down || key.tapped;
        if (seen !== key.seen) this.budget.spend(name, 'key');
        key.seen = seen;
        key.tapped = false;
      }
      held[name] = key.seen;
    }
  }

  private readStick(input: RiderInput): void {
    for (const axis of AXIS_NAMES) {
      const { reach, slack } = AXES[axis];
      const notch = AXES[axis].notch * this.budget.grain.notches;
      const tilt = clamp(input[axis], -reach, reach);
      // A stick that is let go must come to rest, even from a finer notch than is now in use.
      const strayed = tilt === 0 ? this.stick[axis] !== 0 : Math.abs(tilt - this.stick[axis]) >= notch * slack;
      if (!strayed) continue;
      this.stick[axis] = Math.round(tilt / notch) * notch || 0;
      this.budget.spend(axis, 'stick');
    }
  }
}
