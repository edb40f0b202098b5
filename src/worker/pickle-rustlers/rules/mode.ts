import type { World } from './world';

/** Where one way to play differs from another. It holds no state: that is all in the world. */
export interface ModeRules {
  /** The last step of each tick of a day: it calls `endDay` when the time has come. */
  judge(world: World): void;
}
