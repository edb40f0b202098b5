import type { Action, Order } from '../../../shared/pickle-rustlers/protocol';
import type { Input } from '../../../shared/runtime/input';
import type { Scene } from './scene';

/** One thing that the game can be doing, such as showing the title or a ride. The session runs one at a time. */
export interface Mode {
  readonly scene: Scene;
  /** Where it differs from the rules' own rate. */
  readonly ticksPerSecond?: number;
  readonly still?: boolean;
  tick(controls: Input<Action>): void;
  order?(order: Order): void;
  /** Saves what a player who never comes back should keep. Called on a pause, and on the way to the title. */
  keep?(): void;
}
