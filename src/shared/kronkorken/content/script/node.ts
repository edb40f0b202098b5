import type { Minigame, RoomId } from '../../save';
import type { Fact } from '../rewards';

/** Holds when every entry does. `!fact` holds while that fact has not happened. */
export type Condition = readonly (Fact | `!${Fact}`)[];

/** A speaker's id and their words, or `*` for the narrator. `{caps}`, `{points}` and `{quote}` are filled in. */
type Line = `${string}: ${string}`;

export type Choice = readonly [text: string, to: string, when?: Condition];

export interface DialogueNode {
  /** A tap on a person or thing opens the first node named `<id>.…` whose condition holds. */
  opens?: Condition;
  says: readonly Line[];
  /** Recorded with the last line. */
  gives?: readonly Fact[];
  /** After the last line comes one of these three, or else the talk is over. */
  choices?: readonly Choice[];
  next?: string;
  starts?: Minigame;
  /** These two move the story on as the node begins. */
  act?: 2 | 3 | 4 | 5;
  room?: RoomId;
  /** Shows the node as a game over, whose button leads to `next`. */
  ending?: { scene: 'inferno' | 'sunrise'; title: string; button: string };
}

export type Script = Record<string, DialogueNode>;
