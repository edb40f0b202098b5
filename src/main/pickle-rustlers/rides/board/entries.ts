import { about } from '../../../../shared/pickle-rustlers/about';
import type { KnownRide } from '../../../../shared/pickle-rustlers/rides/known-ride';
import { RULES_VERSION } from '../../../../shared/pickle-rustlers/rides/trail';
import type { Note } from '../../../runtime/share/publisher';
import type { Filter, SignedNote } from '../../../runtime/share/relay-reader';
import { shareText } from '../share-text';

/** Gamestr's addressable score. A newer one with the same author and `d` replaces the older. */
const SCORE_KIND = 30762;

/** Someone's claim to a place on the board. */
export interface Entry {
  id: string;
  pubkey: string;
  postedAt: number;
  claimed: number;
  content: string;
}

const topicOf = (valley: string) => `${about.id}-${valley}`;
const addressOf = (pubkey: string, valley: string) => `${about.id}:${pubkey}:${valley}`;

export function boardFilter(valley: string, limit: number): Filter {
  return { kinds: [SCORE_KIND], '#t': [topicOf(valley)], limit };
}

export function composeEntry(known: KnownRide, pubkey: string, postedAt: number): Note {
  const { valley, pace } = known.ride;
  const tags = [
    ['d', addressOf(pubkey, valley)],
    ['game', about.id],
    ['score', `${known.bounty}`],
    ['p', pubkey],
    ['level', valley],
    ['mode', pace],
    ['version', `${RULES_VERSION}`],
    ['t', topicOf(valley)],
  ];
  return { kind: SCORE_KIND, content: shareText(known, undefined), tags, created_at: postedAt };
}

/** Each author's latest entry, with the highest claim first and, among equals, the earliest. */
export function entriesIn(notes: readonly SignedNote[], valley: string): Entry[] {
  const latest = new Map<string, Entry>();
  for (const { id, pubkey, kind, tags, content, created_at: postedAt } of notes) {
    const tag = (name: string) => tags.find(([first]) => first === name)?.[1];
    if (kind !== SCORE_KIND || tag('d') !== addressOf(pubkey, valley)) continue;
    // One relay may still hold what another has replaced.
    if (postedAt <= (latest.get(pubkey)?.postedAt ?? Number.NEGATIVE_INFINITY)) continue;
    const score = tag('score') ?? '';
    latest.set(pubkey, { id, pubkey, postedAt, claimed: /^\d{1,12}$/.test(score) ? Number(score) : -1, content });
  }
  return [...latest.values()].sort((one, other) => other.claimed - one.claimed || one.postedAt - other.postedAt);
}
