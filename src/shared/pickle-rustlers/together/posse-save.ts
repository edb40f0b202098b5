import * as v from 'valibot';
import type { SaveFormat } from '../../runtime/save-format';
import { MAX_SEED_LENGTH } from '../../runtime/seed-text';
import { MAX_TEARS } from '../save';
import { MOST_RIDERS } from './lineup';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A Posse as it stands at dawn. Whoever is there next time rides it on. */
const run = v.object({
  valley: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_SEED_LENGTH)),
  day: v.pipe(count, v.minValue(1)),
  bounty: count,
  /** By seat. */
  tears: v.pipe(v.array(v.pipe(count, v.maxValue(MAX_TEARS - 1))), v.maxLength(MOST_RIDERS)),
});

const save = v.object({ best: v.fallback(count, 0), run: v.fallback(v.nullable(run), null) });

export type PosseRun = v.InferOutput<typeof run>;
export type PosseSave = v.InferOutput<typeof save>;

/** What a Posse's code holds. Unlike the store, it refuses a damaged Posse, which would replace a good one. */
export const posseCodeFormat: SaveFormat<PosseSave> = {
  key: 'pickle-posse',
  version: 1,
  schema: v.object({ best: count, run: v.nullable(run) }),
};

export function newPosse(valley: string): PosseRun {
  return { valley, day: 1, bounty: 0, tears: [] };
}

export function readPosse(stored: unknown): PosseSave {
  return v.parse(v.fallback(save, { best: 0, run: null }), stored);
}

/** The save with what a Posse has reached. A tab that is behind never replaces a Posse that has got further. */
export function withPosse(kept: PosseSave, reached: PosseRun, bounty: number): PosseSave {
  const behind = kept.run !== null && (kept.run.day - reached.day || kept.run.bounty - reached.bounty) > 0;
  return { best: Math.max(kept.best, bounty), run: behind ? kept.run : reached };
}
