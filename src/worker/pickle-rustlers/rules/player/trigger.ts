import { countDown } from '../bodies';
import { EARLY_PRESS_SECONDS, TICK } from '../tuning';

/** A button that remembers a press for a moment, so that one made slightly too early is not lost. */
export interface Trigger {
  down: boolean;
  /** True for the one tick in which it went down. */
  fresh: boolean;
  heldSeconds: number;
  wantedSeconds: number;
}

export function restingTrigger(): Trigger {
  return { down: false, fresh: false, heldSeconds: 0, wantedSeconds: 0 };
}

/** Returns whether the action is wanted now. Whoever acts on that sets `wantedSeconds` to 0. */
export function squeeze(trigger: Trigger, down: boolean): boolean {
  trigger.fresh = down && !trigger.down;
  trigger.down = down;
  trigger.heldSeconds = down ? trigger.heldSeconds + TICK : 0;
  trigger.wantedSeconds = trigger.fresh ? EARLY_PRESS_SECONDS : countDown(trigger.wantedSeconds);
  return down || trigger.wantedSeconds > 0;
}
