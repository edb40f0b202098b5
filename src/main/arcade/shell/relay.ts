import { signal } from '@preact/signals';
import type { Note } from '../../runtime/share/publisher';
import type { SignedNote } from '../../runtime/share/relay-reader';
import { queryAnswer, style } from './switches';

// A relay that lives in this browser's storage, so that every tab and account of the shell sees the same events.

const STORAGE_KEY = 'relay';
const PROFILE = 0;
const FOLLOWS = 3;
/** soyLI's limits for one query. */
const EVENTS = { usually: 50, most: 200 };

type Filter = { kinds?: number[]; authors?: string[]; since?: number; until?: number; limit?: number } & {
  [tag: `#${string}`]: string[];
};

const load = (): SignedNote[] => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]');

export const storedEvents = signal(load());
addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) storedEvents.value = load();
});

function keep(events: SignedNote[]): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(events));
  storedEvents.value = events;
}

export const emptyRelay = () => keep([]);

export async function hashOf(data: Blob): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await data.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The id is NIP-01's, so the same note sent twice is one event. There is no signature. */
export async function sign(note: Note, pubkey: string): Promise<SignedNote> {
  const serialised = JSON.stringify([0, pubkey, note.created_at, note.kind, note.tags, note.content]);
  return { ...note, pubkey, id: await hashOf(new Blob([serialised])) };
}

/** An addressable event takes the place of an older one with the same author and `d`. */
function placeOf({ id, kind, pubkey, tags }: SignedNote): string {
  return kind >= 30_000 && kind < 40_000 ? `${kind} ${pubkey} ${tags.find(([name]) => name === 'd')?.[1]}` : id;
}

export function store(event: SignedNote): void {
  const events = load();
  const rival = events.find((other) => placeOf(other) === placeOf(event));
  if (!rival || rival.created_at < event.created_at) keep([...events.filter((other) => other !== rival), event]);
}

function find(filter: Filter): SignedNote[] {
  const { kinds, authors, since = 0, until = Number.POSITIVE_INFINITY, limit = EVENTS.usually } = filter;
  const tagNames = Object.keys(filter).flatMap((name) => (name.startsWith('#') ? name.slice(1) : []));
  if (style.choice.value === 'soyli' && tagNames.some((name) => name.length > 1)) throw new Error('Invalid filter');
  const hasTag = (event: SignedNote, wanted: string) =>
    event.tags.some(([name, value = '']) => name === wanted && filter[`#${wanted}`]?.includes(value));
  return load()
    .filter((event) => (kinds?.includes(event.kind) ?? true) && (authors?.includes(event.pubkey) ?? true))
    .filter((event) => event.created_at >= since && event.created_at <= until)
    .filter((event) => tagNames.every((name) => hasTag(event, name)))
    .sort((one, other) => other.created_at - one.created_at)
    .slice(0, Math.min(limit, EVENTS.most));
}

export function query(filters: Filter[]) {
  const events = filters.flatMap(find).map((event) => ({ event }));
  switch (queryAnswer.choice.value) {
    case 'answered':
      return { events };
    case 'incomplete':
      return { events: events.filter((_, index) => index % 2 === 0), incomplete: true };
    case 'failed':
      return { events: [], error: 'relay list unavailable' };
    case 'timeout':
      throw new Error('outbox.query timed out');
  }
}

export function profileOf(pubkey: string) {
  const [event] = find({ kinds: [PROFILE], authors: [pubkey] });
  return { ok: true, pubkey, profile: event ? JSON.parse(event.content) : null };
}

export function followsOf(pubkey: string): string[] {
  const [event] = find({ kinds: [FOLLOWS], authors: [pubkey] });
  return event?.tags.flatMap(([name, value]) => (name === 'p' && value ? value : [])) ?? [];
}
