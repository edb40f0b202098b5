import * as v from 'valibot';
import type { SaveFormat } from '../runtime/save-format';
import { fromFirstFormat } from './first-format';
import { PARTY } from './party/party';

export const ROOM_IDS = ['tavern', 'atelier', 'market', 'hinterland', 'mountains', 'bunker'] as const;
const MINIGAMES = ['gstanzl', 'boar', 'dice', 'pour', 'concert'] as const;
export const MAX_CONCERT_POINTS = 3000;

const whole = (low: number, high: number) => v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const small = whole(0, 999);
const cup = v.pipe(v.array(whole(1, 6)), v.length(5));
const side = v.picklist(['king', 'elder']);
const weapon = v.picklist([0, 1, 2]);

const talk = v.object({
  kind: v.literal('talk'),
  node: v.string(),
  line: small,
  /** The names of the item that was used and of what it was used on. */
  about: v.optional(v.object({ item: v.string(), target: v.string() })),
});
const briefing = v.object({ kind: v.literal('briefing'), game: v.picklist(MINIGAMES) });
const gstanzl = v.object({
  kind: v.literal('gstanzl'),
  /** Indices of the verses still to come; the first is being sung. */
  verses: v.array(small),
  /** Where the true retort stands among the three on offer. */
  slot: whole(0, 2),
  picked: v.nullable(whole(0, 2)),
  wins: small,
  losses: small,
});
const boar = v.object({
  kind: v.literal('boar'),
  planned: weapon,
  tell: small,
  thrown: v.nullable(weapon),
  wins: small,
  losses: small,
});
const dice = v.object({
  kind: v.literal('dice'),
  cups: v.object({ king: cup, elder: cup }),
  bids: v.array(v.object({ by: side, count: whole(1, 10), face: whole(2, 6) })),
  called: v.boolean(),
  wins: small,
  losses: small,
});

/** A concert that was broken off: how many notes are behind it, and what they came to. */
const song = v.object({ notes: small, combo: small, earned: v.number(), precision: v.number(), crowd: v.number() });

/** Worth no points. The podium makes its comic awards from these. */
export const EMPTY_TALLY = {
  pokes: 0,
  hints: 0,
  falls: 0,
  shots: 0,
  spills: 0,
  encores: 0,
  wrongUses: 0,
  wrongAccusations: 0,
};
const count = v.optional(whole(0, Number.MAX_SAFE_INTEGER), 0);
const tally = v.object(v.entriesFromList(Object.keys(EMPTY_TALLY) as (keyof typeof EMPTY_TALLY)[], count));
const typed = v.pipe(v.string(), v.maxLength(2000));

const schema = v.object({
  seed: whole(0, 2 ** 32 - 1),
  rng: v.object({ state: whole(0, 2 ** 32 - 1) }),
  act: v.picklist([1, 2, 3, 4, 5]),
  room: v.picklist(ROOM_IDS),
  /** All that has happened, each thing once. Kronkorken, Helles and points are counted from it, never stored. */
  facts: v.array(v.string()),
  activity: v.nullable(v.variant('kind', [talk, briefing, gstanzl, boar, dice])),
  /** Duels that were closed undecided. Each goes on at the next challenge. */
  adjourned: v.optional(v.array(v.variant('kind', [gstanzl, boar, dice])), () => []),
  /** The ledge from which an interrupted climb goes on. */
  ledge: small,
  concertPoints: whole(0, MAX_CONCERT_POINTS),
  lastConcertPoints: whole(0, MAX_CONCERT_POINTS),
  /** Of the best concert, in thousandths. */
  concertAccuracy: v.optional(whole(0, 1000), 0),
  song: v.optional(v.nullable(song), null),
  /** Up to the coronation, without pauses. */
  playSeconds: count,
  tally: v.optional(tally, {}),
  name: typed,
  /** The guest's line for the guest book. */
  greeting: v.optional(typed, ''),
});

export type Progress = v.InferOutput<typeof schema>;
export type Talk = v.InferOutput<typeof talk>;
export type SongBookmark = v.InferOutput<typeof song>;
export type GstanzlDuel = v.InferOutput<typeof gstanzl>;
export type BoarDuel = v.InferOutput<typeof boar>;
export type DiceDuel = v.InferOutput<typeof dice>;
export type Bid = DiceDuel['bids'][number];
export type Weapon = BoarDuel['planned'];
export type RoomId = (typeof ROOM_IDS)[number];
export type Minigame = (typeof MINIGAMES)[number];

export const save: SaveFormat<Progress> = {
  key: PARTY.saveKey,
  version: 2,
  schema,
  migrations: { 1: fromFirstFormat },
};
