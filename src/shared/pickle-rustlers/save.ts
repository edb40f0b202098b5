import * as v from 'valibot';
import type { SaveFormat } from '../runtime/save-format';
import { MAX_SEED_LENGTH } from '../runtime/seed-text';

export const MAX_TEARS = 5;
export const PACES = ['rodeo', 'pony'] as const;
export type Pace = (typeof PACES)[number];

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const valley = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_SEED_LENGTH));

const totals = v.object({ bounty: count, pickles: count, golden: count, layers: count, tanks: count, seconds: count });

/** A run as it stands at dawn. The day itself follows from the valley's name and the day's number. */
const run = v.object({
  valley,
  pace: v.picklist(PACES),
  day: v.pipe(count, v.minValue(1)),
  tears: v.pipe(count, v.maxValue(MAX_TEARS - 1)),
  totals,
  /** The King has fallen and the player has not yet left the victory poster. */
  celebrating: v.boolean(),
});

const progress = v.object({
  best: v.object({ rodeo: count, pony: count }),
  wins: count,
  /** The best bounty in the latest daily valley that was ridden. */
  daily: v.nullable(v.object({ valley, bounty: count })),
  run: v.nullable(run),
});

export type Totals = v.InferOutput<typeof totals>;
export type Run = v.InferOutput<typeof run>;
export type Ride = Pick<Run, 'valley' | 'pace'>;
export type Progress = v.InferOutput<typeof progress>;

export const NO_PROGRESS: Progress = { best: { rodeo: 0, pony: 0 }, wins: 0, daily: null, run: null };
export const saveFormat: SaveFormat<Progress> = { key: 'pickle-rustlers', version: 1, schema: progress };
