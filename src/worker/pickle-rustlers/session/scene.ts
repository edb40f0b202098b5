import type { Outfit } from '../../../shared/pickle-rustlers/outfits';
import type { World } from '../rules/world';

/** All that the painter draws. */
export interface Scene {
  world: World;
  /** One for each of the world's riders. */
  outfits: readonly Outfit[];
  /** The seats of the riders who each get a view of their own. */
  views: readonly number[];
  /** A tablet that lies flat between two riders, so that one view is upside down. */
  flat: boolean;
  /** Another ride of the same day. Only its first rider and what they tow are drawn, see-through. */
  ghost: World | undefined;
}

export function soloScene(world: World, outfit: Outfit): Scene {
  return { world, outfits: [outfit], views: [0], flat: false, ghost: undefined };
}
