import type { Look } from '../content/look';
import type { Point } from '../layout';
import type { RoomId } from '../save';

/** The parts in the story. `king` is the guest of honour, man or woman. */
// biome-ignore format: in the order of the cast
export const ROLES = [
  'king', 'partner', 'rhymer', 'barkeep', 'smith', 'painter', 'spirit', 'juggler', 'hunter',
  'hiker', 'bard', 'elder', 'devil', 'vampire', 'oracle', 'captive1', 'captive2', 'captive3',
] as const;
export type Role = (typeof ROLES)[number];

export interface Person {
  /** As it stands on a badge and above their words: "Königin Verena". */
  name: string;
  /** As it is said in a sentence, where that differs: "Verena". */
  called?: string;
  female?: boolean;
  /** The partner is really the king's love, the elder a parent, a captive a sister or brother. */
  related?: boolean;
  title: string;
  quote: string;
  look?: Partial<Look>;
  /** A guest without a room and a place is given one. */
  room?: RoomId;
  /** Where the feet stand, within the 192 by 240 core of the room. */
  place?: Point;
  /** The middle of the name badge, if not under the feet. */
  badge?: Point;
}

/** All that differs from one party to the next, but for the photos. Every text in it is plain text, never a template. */
export interface Party {
  /** Keeps the saves and results of two parties apart. */
  id: string;
  saveKey: string;
  age: number;
  /** The realm, as in "herrscht über Haumdaucher". */
  place: string;
  /** Each role under its name, and each further guest under an id of their own. */
  people: Record<Role, Person> & Record<string, Person>;
  /** The host's own lines about the guest of honour, which the village tells. */
  lines: readonly string[];
  postscript: string;
  /** Where the game is on the web, for a copy that is opened as a file. */
  address?: string;
}

export const calledOf = ({ called, name }: Person) => called ?? name;

export function isRole(id: string): id is Role {
  return (ROLES as readonly string[]).includes(id);
}
