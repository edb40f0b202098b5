import type { ItemId } from './content/items';
import type { Box, Point, Wing } from './layout';
import type { Certificate } from './party/certificate';
import type { Bid, Minigame, Progress, RoomId } from './save';

export interface Speaker {
  id: string;
  name: string;
  /** The short form of the name. */
  called: string;
  title: string;
}

export interface Hotspot {
  id: string;
  kind: 'person' | 'thing' | 'exit';
  label: string;
  area: Box;
  /** The middle of the name badge. Things have none. */
  badge?: Point;
  leadsTo?: RoomId;
  /** An arrow to another part of the same room. */
  pansTo?: Wing;
  /** There is something to win here. */
  calling?: boolean;
}

export interface RoomView {
  id: RoomId;
  name: string;
  wing: Wing;
  hotspots: Hotspot[];
  items: { id: ItemId; name: string }[];
  inHand?: { id: ItemId; name: string; remark: string };
  tabs: { id: RoomId; label: string; icon: string }[];
  /** Present only while the trapdoor is still a secret. */
  hiddenTrapdoor?: Box;
}

export type Outcome = 'won' | 'lost' | 'drawn';

export interface Standing {
  rival: Speaker;
  says: string;
  wins: number;
  losses: number;
  toWin: number;
  toLose: number;
  /** How the round went, once it is over. */
  verdict?: { outcome: Outcome; text: string };
}

export interface DiceView extends Standing {
  kind: 'dice';
  mine: number[];
  /** Absent until somebody calls. */
  his?: number[];
  bids: Bid[];
}

export interface Casebook {
  kind: 'casebook';
  text: string;
  suspects: (Speaker & { trait: string })[];
  /** A clue that is still missing has no note. */
  clues: { where: string; note?: string }[];
  /** The suspects' names while one is to be accused, and otherwise none. */
  choices: string[];
}

export type Panel =
  | { kind: 'explore' }
  | { kind: 'talk'; speaker?: Speaker; text: string; choices: string[] }
  | { kind: 'gag'; caption?: string }
  | Casebook
  | { kind: 'ending'; title: string; text: string; button: string }
  | { kind: 'briefing'; game: Minigame; title: string; rules: readonly string[]; button: string; host: Speaker }
  /** `sung` is the taunt, or the answer once it is given, with the marks of `verse.ts`. */
  | ({ kind: 'gstanzl'; choices: string[]; sung: string } & Standing)
  | ({ kind: 'boar'; choices: string[] } & Standing)
  | DiceView
  | { kind: 'climb'; title: string; level: number; captives: Speaker[]; caps: number; heckles: readonly string[] }
  | { kind: 'pour'; poured: number; steins: number; says: string }
  | { kind: 'concert'; fromSeconds: number; lyrics: string[] }
  | ({ kind: 'certificate' } & Certificate);

/** All that the page may know. */
export interface View {
  act: Progress['act'];
  caps: number;
  helles: number;
  /** Whether `leave` closes something or puts something away. */
  canLeave: boolean;
  /** The height in the scenery that a panel should not cover. */
  focusY: number;
  /** What the last move won. */
  news: string[];
  room?: RoomView;
  panel: Panel;
}

export type PanelOf<Kind extends Panel['kind']> = Panel & { kind: Kind };
