import type { RiderInput } from './input';
import type { Pickle, Rider, Shell, World } from './world';

/** Where one way to play differs from another. It holds no state: that is all in the world. */
export interface ModeRules {
  /** The last step of each tick of a day: it calls `endDay` when the time has come. */
  judge(world: World): void;
  /** Whether a rider may take a pickle off another's rope. */
  mayRustle?(rider: Rider, pickle: Pickle): boolean;
  /** Returns whether it has a use for the rider's lasso, which then catches no pickle. */
  takeLasso?(world: World, rider: Rider, input: RiderInput): boolean;
  /** Lets a shotgun blast, or else a shell, hit other riders. Returns whether it did. */
  hitRivals?(world: World, gunner: Rider, shell?: Shell): boolean;
}
