import { integer, pick, type Rng } from '../runtime/random';
import { MAX_SEED_LENGTH, tidySeed } from '../runtime/seed-text';

const MOODS = ['dusty', 'salty', 'lonesome', 'crooked', 'golden', 'rusty', 'sour', 'windy', 'sleepy', 'wild'];
const PLACES = ['gulch', 'creek', 'mesa', 'flats', 'canyon', 'ridge', 'springs', 'pass', 'hollow', 'butte'];
/** Room for a whole chat message around a link. */
const MAX_TYPED_LENGTH = 2000;

export type ValleyReading = { valley: string } | { problem: 'empty' | 'tooLong' };

/** A name that is easy to read out to a friend. */
export function inventValley(rng: Rng): string {
  return `${pick(rng, MOODS)}-${pick(rng, PLACES)}-${integer(rng, 10, 99)}`;
}

/** By the UTC date, so that friends in different time zones ride the same valley. */
export function dailyValley(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

export function isDaily(valley: string): boolean {
  return /^daily-\d{4}-\d\d-\d\d$/.test(valley);
}

/** Takes a typed name, or a pasted link that holds one. */
export function readValley(typed: string): ValleyReading {
  if (typed.length > MAX_TYPED_LENGTH) return { problem: 'tooLong' };
  const query = /[?&](valley=[^\s&#]*)/.exec(typed)?.[1];
  const valley = tidySeed(new URLSearchParams(query).get('valley') ?? typed);
  if (!valley) return { problem: 'empty' };
  return valley.length > MAX_SEED_LENGTH ? { problem: 'tooLong' } : { valley };
}
