import type { Result } from '../../shared/kronkorken/party/result-code';
import { tidySeed } from '../../shared/runtime/seed-text';

/** One game that has been scanned. */
export interface Entry extends Result {
  /** The host has said that this is not the other guest of the same name. */
  apart?: boolean;
}

/** One guest's place: their best game, with the last line that they wrote. */
export interface Standing extends Entry {
  place: number;
  runs: number[];
}

/** Below zero if the first is better: by points, then by the concert's accuracy, then by time. */
export function compareResults(one: Result, other: Result): number {
  // A game begun before times were kept has none, and must not win by that.
  const timeOf = ({ seconds }: Result) => seconds || Number.MAX_SAFE_INTEGER;
  return other.points - one.points || other.accuracy - one.accuracy || timeOf(one) - timeOf(other);
}

const guestOf = ({ name, run, apart }: Entry) => (!apart && tidySeed(name)) || `#${run}`;

export function standingsOf(entries: readonly Entry[]): Standing[] {
  const guests = new Map<string, Entry[]>();
  for (const entry of entries) guests.set(guestOf(entry), [...(guests.get(guestOf(entry)) ?? []), entry]);
  const bests = [...guests.values()].map((games) => ({
    ...games.reduce((best, game) => (compareResults(game, best) < 0 ? game : best)),
    greeting: games.reduce((last, { greeting }) => greeting || last, ''),
    runs: games.map(({ run }) => run),
  }));
  return bests
    .sort(compareResults)
    .map((best) => ({ ...best, place: 1 + bests.filter((other) => compareResults(other, best) < 0).length }));
}

export type Outcome = 'new' | 'again' | 'updated' | 'better' | 'worse';

/** A game counts once, under the name and with the line that it was last given. */
export function withResult(entries: readonly Entry[], scanned: Entry): { entries: Entry[]; outcome: Outcome } {
  const same = entries.find(({ run }) => run === scanned.run);
  if (same) {
    const best = compareResults(scanned, same) < 0 ? scanned : same;
    const merged = { ...same, ...best, name: scanned.name || same.name, greeting: scanned.greeting || same.greeting };
    const outcome = JSON.stringify(merged) === JSON.stringify(same) ? 'again' : 'updated';
    return { entries: entries.map((entry) => (entry === same ? merged : entry)), outcome };
  }
  const namesakes = entries.filter((entry) => guestOf(entry) === guestOf(scanned));
  const isBest = namesakes.every((earlier) => compareResults(scanned, earlier) < 0);
  return { entries: [...entries, scanned], outcome: namesakes.length === 0 ? 'new' : isBest ? 'better' : 'worse' };
}
