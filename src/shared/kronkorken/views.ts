import type { Box, Point } from './layout';
import type { Certificate } from './party/certificate';
import type { Bid, Minigame, Progress, RoomId } from './save';

export interface Speaker {
  id: string;
  name: string;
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
  /** There is something to win here. */
  calling?: boolean;
}

export interface RoomView {
  id: RoomId;
  name: string;
  hotspots: Hotspot[];
  tabs: { id: RoomId; label: string; icon: string }[];
  /** Present only while the trapdoor is still a secret. */
  hiddenTrapdoor?: Box;
}

export interface Standing {
  rival: Speaker;
  says: string;
  wins: number;
  losses: number;
  toWin: number;
  toLose: number;
  /** How the round went, once it is over. */
  verdict?: { outcome: 'won' | 'lost' | 'drawn'; text: string };
}

export interface DiceView extends Standing {
  kind: 'dice';
  mine: number[];
  /** Absent until somebody calls. */
  his?: number[];
  bids: Bid[];
}

export type Panel =
  | { kind: 'explore' }
  | { kind: 'talk'; speaker?: Speaker; text: string; choices: string[]; canLeave: boolean }
  | { kind: 'ending'; title: string; text: string; button: string }
  | { kind: 'briefing'; game: Minigame; title: string; rules: readonly string[]; button: string; host: Speaker }
  | ({ kind: 'gstanzl' | 'boar'; choices: string[] } & Standing)
  | DiceView
  | { kind: 'climb'; title: string; level: number; sisters: Speaker[]; caps: number; heckles: readonly string[] }
  | { kind: 'pour'; poured: number; steins: number; says: string }
  | { kind: 'concert' }
  | ({ kind: 'certificate' } & Certificate);

/** All that the page may know. */
export interface View {
  act: Progress['act'];
  caps: number;
  helles: number;
  items: { icon: string; name: string }[];
  /** What the last move won. */
  news: string[];
  room?: RoomView;
  panel: Panel;
}

export type PanelOf<Kind extends Panel['kind']> = Panel & { kind: Kind };
