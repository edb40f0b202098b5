import * as v from 'valibot';
import type { SaveFormat } from '../runtime/save-format';

export const ROOM_IDS = ['tavern', 'atelier', 'market', 'hinterland', 'mountains', 'bunker'] as const;
const MINIGAMES = ['gstanzl', 'boar', 'dice', 'pour', 'concert'] as const;
export const MAX_CONCERT_POINTS = 3000;

const whole = (low: number, high: number) => v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const small = whole(0, 999);
const cup = v.pipe(v.array(whole(1, 6)), v.length(5));
const side = v.picklist(['king', 'markus']);
const weapon = v.picklist([0, 1, 2]);

const talk = v.object({ kind: v.literal('talk'), node: v.string(), line: small });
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
  cups: v.object({ king: cup, markus: cup }),
  bids: v.array(v.object({ by: side, count: whole(1, 10), face: whole(2, 6) })),
  called: v.boolean(),
  wins: small,
  losses: small,
});

const schema = v.object({
  seed: whole(0, 2 ** 32 - 1),
  rng: v.object({ state: whole(0, 2 ** 32 - 1) }),
  act: v.picklist([1, 2, 3, 4, 5]),
  room: v.picklist(ROOM_IDS),
  /** All that has happened, each thing once. Kronkorken, Helles and points are counted from it, never stored. */
  facts: v.array(v.string()),
  activity: v.nullable(v.variant('kind', [talk, briefing, gstanzl, boar, dice])),
  /** The ledge from which an interrupted climb goes on. */
  ledge: small,
  concertPoints: whole(0, MAX_CONCERT_POINTS),
  name: v.pipe(v.string(), v.maxLength(2000)),
});

export type Progress = v.InferOutput<typeof schema>;
export type Talk = v.InferOutput<typeof talk>;
export type GstanzlDuel = v.InferOutput<typeof gstanzl>;
export type BoarDuel = v.InferOutput<typeof boar>;
export type DiceDuel = v.InferOutput<typeof dice>;
export type Bid = DiceDuel['bids'][number];
export type Weapon = BoarDuel['planned'];
export type RoomId = (typeof ROOM_IDS)[number];
export type Minigame = (typeof MINIGAMES)[number];

export const save: SaveFormat<Progress> = { key: 'sasch40_game_save_v1', version: 1, schema };
