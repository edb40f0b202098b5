import * as v from 'valibot';
import type { SaveFormat } from '../runtime/save-format';
import { MAX_SEED_LENGTH } from '../runtime/seed-text';
import { trailSchema } from './rides/trail';

export const MAX_TEARS = 5;
/** The King's day. Every later one is an Encore. */
export const LAST_DAY = 5;
export const PACES = ['rodeo', 'pony'] as const;
export type Pace = (typeof PACES)[number];

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const valley = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_SEED_LENGTH));
const byPace = <Schema extends v.GenericSchema>(each: Schema) => v.object({ rodeo: each, pony: each });
/** A bounty for each of the five days, or 0 where there is none. */
const byDay = v.pipe(v.array(count), v.length(LAST_DAY));

const totals = v.object({
  bounty: count,
  pickles: count,
  golden: count,
  layers: count,
  tanks: count,
  seconds: count,
  /** The highest price that the jar has paid. */
  bestStreak: count,
});

/** A run as it stands at the start of a day. The day itself follows from the valley's name and the day's number. */
export const runSchema = v.object({
  valley,
  pace: v.picklist(PACES),
  day: v.pipe(count, v.minValue(1)),
  tears: v.pipe(count, v.maxValue(MAX_TEARS - 1)),
  totals,
  /** What each day earned by itself. */
  days: byDay,
  /** The King has fallen and the player has not yet left the victory poster. */
  celebrating: v.boolean(),
});

const progress = v.object({
  /** The best bounty by the end of day 5. */
  best: byPace(count),
  /** The best bounty of a run that went on into Encores. */
  bestEncore: byPace(count),
  /** The most that each day has earned by itself, which sets its medal. */
  bestDays: byPace(byDay),
  wins: count,
  /** The best bounty in the latest daily ride. */
  daily: v.nullable(v.object({ valley, bounty: count })),
  run: v.nullable(runSchema),
  trail: trailSchema,
  /** The latest run that was won, as it stood then, for its poster and its score card. */
  victory: v.nullable(runSchema),
});

export type Totals = v.InferOutput<typeof totals>;
export type Run = v.InferOutput<typeof runSchema>;
export type Ride = Pick<Run, 'valley' | 'pace'>;
export type Progress = v.InferOutput<typeof progress>;

export const NO_DAYS = Array.from({ length: LAST_DAY }, () => 0);

export const NO_PROGRESS: Progress = {
  best: { rodeo: 0, pony: 0 },
  bestEncore: { rodeo: 0, pony: 0 },
  bestDays: { rodeo: NO_DAYS, pony: NO_DAYS },
  wins: 0,
  daily: null,
  run: null,
  trail: [],
  victory: null,
};

const firstFormat = v.looseObject({
  best: v.unknown(),
  run: v.nullable(v.looseObject({ totals: v.looseObject({}), celebrating: v.boolean() })),
});

/** Format 1 knew no streak, no medals and no Encore record. */
function addMastery(old: unknown): unknown {
  const kept = v.parse(firstFormat, old);
  const run = kept.run && { ...kept.run, totals: { ...kept.run.totals, bestStreak: 1 }, days: NO_DAYS };
  return { ...NO_PROGRESS, ...kept, run, victory: run?.celebrating ? run : null };
}

export const saveFormat: SaveFormat<Progress> = {
  key: 'pickle-rustlers',
  version: 2,
  schema: progress,
  migrations: { 1: addMastery },
};
