import { type Input, type InputChange, idleInput } from '../../shared/runtime/input';

/** Holds each press until a tick has seen it, so that a tap between two ticks is never lost. */
export class InputLatch<Action extends string> {
  readonly input: Input<Action>;
  private stillHeld: readonly string[] = [];

  constructor(private readonly actions: readonly Action[]) {
    this.input = idleInput(actions);
  }

  apply(change: InputChange): void {
    const { held, pressed } = this.input;
    this.stillHeld = change.held;
    for (const action of this.actions) {
      pressed[action] ||= change.pressed.includes(action);
      held[action] = pressed[action] || change.held.includes(action);
    }
    this.input.stickX = change.stickX;
    this.input.stickY = change.stickY;
  }

  afterTick(): void {
    const { held, pressed } = this.input;
    for (const action of this.actions) {
      if (!pressed[action]) continue;
      pressed[action] = false;
      held[action] = this.stillHeld.includes(action);
    }
  }

  clear(): void {
    this.apply({ held: [], pressed: [], stickX: 0, stickY: 0 });
    this.afterTick();
  }
}
