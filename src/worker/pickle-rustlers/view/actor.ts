import type { GameEvent } from '../rules/events';
import type { World } from '../rules/world';
import type { Scene } from '../session/scene';

/** One part of the picture. It reads the scene and never changes it. */
export interface Actor {
  /** Another world is on show: a new day, the title or the party. */
  enter?(world: World): void;
  react?(event: GameEvent, world: World): void;
  /** Once a frame, for all that moves with time. */
  update?(world: World, scene: Scene): void;
  /** Once for each pane, through that pane's lens. */
  draw?(world: World, scene: Scene): void;
  /** Draws something too small to see, in a way that the title does not. A driver finishes a shader only as it first draws. */
  rehearse?(): void;
}
