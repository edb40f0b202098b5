/** A save as it is stored. `null` is none. */
export type SaveText = string | null;

/** All that one tab knows about its own progress. */
export interface Holding {
  text: SaveText;
  /** Changed since it last stood in a store. */
  unsaved: boolean;
  /** What this progress grew from, and each write of ours that may yet land. Only these may be overwritten. */
  ancestors: readonly SaveText[];
  /** The account has changed since it last stood in a store. */
  fromOtherAccount: boolean;
}

export type Decision =
  /** The store holds this very progress. */
  | 'agree'
  | 'write'
  /** Take what the store holds. */
  | 'adopt'
  /** A game that holds nothing is under way, such as a practice. The stored progress waits for the title. */
  | 'wait'
  /** Either side would lose something, so the player decides. */
  | 'ask';

export function holdingOf(text: SaveText): Holding {
  return { text, unsaved: false, ancestors: [text], fromOtherAccount: false };
}

/** What to do about the text that a store has just shown. */
export function decide(mine: Holding, stored: SaveText, atTitle: boolean): Decision {
  if (stored === mine.text) return 'agree';
  // Every account's store begins empty, so an empty one proves no kinship.
  const strangersStore = stored === null && mine.fromOtherAccount;
  if (mine.ancestors.includes(stored) && !strangersStore) return 'write';
  if (mine.unsaved) return 'ask';
  if (atTitle) return 'adopt';
  return mine.text === null ? 'wait' : 'ask';
}
