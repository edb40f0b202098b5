import type { Cue } from '../../protocol';
import type { Minigame, Progress, RoomId } from '../../save';
import type { GagName } from '../gags';
import type { Fact } from '../rewards';

/** Holds when every entry does. `!fact` holds while that fact has not happened. */
export type Condition = readonly (Fact | `!${Fact}`)[];

/**
 * A speaker's role and their words, or `*` for the narrator. All text is a template (see `party/template.ts`), in which
 * a prize of the village, such as `{boarWon}`, also stands for its number of Kronkorken (see `session/wording.ts`).
 */
type Line = `${string}: ${string}`;

export type Choice = readonly [text: string, to: string, when?: Condition];

export interface DialogueNode {
  /**
   * A tap on a person or thing opens the first node named `<id>.…` whose condition holds, and so does a link to `<id>`.
   * With an item in hand, `<item>+<id>` is tried, then `any+<id>`, then `<item>+any`.
   */
  opens?: Condition;
  /** Shown before the first line. */
  gag?: GagName;
  /** Heard as the node begins. */
  sound?: Cue;
  /** Counted as the node begins. */
  counts?: keyof Progress['tally'];
  says: readonly Line[];
  /** Recorded after the gag, or else with the last line. */
  gives?: readonly Fact[];
  /** After the last line comes one of these three, or else the talk is over. */
  choices?: readonly Choice[];
  next?: string;
  starts?: Minigame;
  /** These two move the story on as the node begins. */
  act?: 2 | 3 | 4 | 5;
  room?: RoomId;
  /** Shows the node as a game over, whose button leads to `next`. */
  ending?: { scenery: 'inferno' | 'sunrise'; title: string; button: string };
  /** Shows the node with the suspects and the clues. Its choices are then the suspects. */
  casebook?: true;
}

export type Script = Record<string, DialogueNode>;

/** What a tap opens when nothing else does. */
export const remark = (...says: Line[]): DialogueNode => ({ opens: [], says });

/** What a tap opens once, or while, something is so. */
export const when = (opens: Condition, ...says: Line[]): DialogueNode => ({ opens, says });

export const ALL_STRINGS: Condition = ['stringD', 'stringG', 'stringA'];
