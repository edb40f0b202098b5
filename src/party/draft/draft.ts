import * as v from 'valibot';
import { ROLES } from '../../shared/kronkorken/party/description';
import { LIMITS } from '../../shared/kronkorken/party/limits';
import { lookSchema } from '../../shared/kronkorken/party/look-schema';
import type { SaveFormat } from '../../shared/runtime/save-format';
import { unpackPhoto } from '../portraits/packed-photo';

const guest = v.object({
  /** Never reused within a party. It also picks whatever the host leaves to chance. */
  number: v.pipe(v.number(), v.integer(), v.minValue(0)),
  name: v.string(),
  female: v.boolean(),
  role: v.optional(v.picklist(ROLES)),
  related: v.boolean(),
  /** Left empty, these two are invented. */
  title: v.string(),
  quote: v.string(),
  /** What the host or the photo has set. */
  look: lookSchema,
  /** What the host has taken off. */
  without: v.array(v.picklist(['beard', 'glasses', 'hat', 'holds'])),
  photo: v.optional(
    v.pipe(
      v.string(),
      v.check((packed) => unpackPhoto(packed) !== undefined),
    ),
  ),
});

const schema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9]{4,12}$/)),
  honoured: guest,
  /** As typed, like all text here: a draft keeps what is wrong, and `problemsOf` names it. */
  age: v.string(),
  place: v.string(),
  guests: v.pipe(v.array(guest), v.maxLength(LIMITS.guests * 2)),
  nextNumber: v.pipe(v.number(), v.integer()),
  lines: v.string(),
  postscript: v.string(),
  address: v.string(),
});

export type Guest = v.InferOutput<typeof guest>;
/** A party as the host works on it. */
export type Draft = v.InferOutput<typeof schema>;

export const draftFormat: SaveFormat<Draft> = { key: 'kronkorken.werkstatt', version: 1, schema };

export function newGuest(number: number, own: Partial<Guest> = {}): Guest {
  return { number, name: '', female: false, related: true, title: '', quote: '', look: {}, without: [], ...own };
}

export function newDraft(id: string): Draft {
  const honoured = newGuest(0, { role: 'king', female: true });
  return { id, honoured, age: '', place: '', guests: [], nextNumber: 1, lines: '', postscript: '', address: '' };
}

/** What the game calls a guest. */
export const idOf = ({ role, number }: Guest) => role ?? `guest${number}`;

export const everyoneIn = ({ honoured, guests }: Draft): Guest[] => [honoured, ...guests];

/** Changes one person. Whoever played the role that they take becomes a plain guest. */
export function withGuest(draft: Draft, number: number, change: Partial<Guest>): Draft {
  const update = (one: Guest): Guest => {
    if (one.number === number) return { ...one, ...change };
    return change.role && one.role === change.role ? { ...one, role: undefined } : one;
  };
  return { ...draft, honoured: update(draft.honoured), guests: draft.guests.map(update) };
}
