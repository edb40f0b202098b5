import type { ItemId } from '../../../../shared/kronkorken/content/items';
import type { RoomId } from '../../../../shared/kronkorken/save';

/** Something to tap, perhaps with an item in hand, and words from the answers to pick. */
export interface Errand {
  room: RoomId;
  spot: string;
  holding?: ItemId;
  /** An item to join to the one in hand first. */
  joins?: readonly [ItemId, ItemId];
  answers?: readonly string[];
}

export const RIVALS: readonly Errand[] = [
  { room: 'tavern', spot: 'rhymer' },
  { room: 'market', spot: 'hunter' },
  { room: 'mountains', spot: 'elder' },
];

/** The three puzzles and the four clues, once a Helles is tapped. */
export const PUZZLE_ROUND: readonly Errand[] = [
  { room: 'mountains', spot: 'slip' },
  { room: 'mountains', spot: 'chopsticks' },
  { room: 'tavern', spot: 'smith' },
  { room: 'tavern', spot: 'forge', holding: 'chopsticks' },
  { room: 'tavern', spot: 'smith', joins: ['roll', 'beer'], holding: 'coldBeer' },
  { room: 'tavern', spot: 'pretzel' },
  { room: 'market', spot: 'prints' },
  { room: 'market', spot: 'juggler', answers: ['such was'] },
  { room: 'market', spot: 'pigeons', holding: 'pretzel' },
  { room: 'market', spot: 'juggler', holding: 'feather' },
  { room: 'atelier', spot: 'painter' },
  { room: 'atelier', spot: 'snuffed' },
  { room: 'atelier', spot: 'painting' },
  { room: 'hinterland', spot: 'hutBook' },
  { room: 'hinterland', spot: 'hiker', holding: 'painting' },
  { room: 'atelier', spot: 'painter', holding: 'gentian' },
];

/** The third secret is the trapdoor. */
export const SECRETS: readonly Errand[] = [
  { room: 'atelier', spot: 'mirror', answers: ['Spieglein'] },
  { room: 'tavern', spot: 'partner', answers: ['liest', 'brenne'] },
];
