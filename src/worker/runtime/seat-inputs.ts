import type { Input, InputChange } from '../../shared/runtime/input';
import { InputLatch } from './input-latch';

/**
 * The inputs of several players. A session keeps one and feeds it from a command of its own, so that a game for one
 * player carries none of this. The page's side is `Seats`.
 */
export class SeatInputs<Action extends string> {
  private readonly latches: InputLatch<Action>[];

  constructor(actions: readonly Action[], seats: number) {
    this.latches = Array.from({ length: seats }, () => new InputLatch(actions));
  }

  of(seat: number): Input<Action> | undefined {
    return this.latches[seat]?.input;
  }

  apply(seat: number, change: InputChange): void {
    this.latches[seat]?.apply(change);
  }

  afterTick(): void {
    for (const latch of this.latches) latch.afterTick();
  }
}
