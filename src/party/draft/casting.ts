import { LIMITS } from '../../shared/kronkorken/party/limits';
import { type Rng, shuffled } from '../../shared/runtime/random';
import { tidySeed } from '../../shared/runtime/seed-text';
import { type Draft, everyoneIn, newGuest, withGuest } from './draft';
import type { ListedGuest } from './guest-list';
import { OPEN_ROLES, PARTS } from './parts';

/**
 * Adds a pasted list. Whoever is there already is left out, so that pasting twice does no harm. Two of one name
 * within the list are two people. If they do not all fit, nobody is added.
 */
export function withListed(draft: Draft, listed: readonly ListedGuest[]) {
  const unmatched = everyoneIn(draft).map(({ name }) => tidySeed(name));
  const known: string[] = [];
  const fresh = listed.filter(({ name }) => {
    const index = unmatched.indexOf(tidySeed(name));
    if (index < 0) return true;
    unmatched.splice(index, 1);
    known.push(name);
    return false;
  });
  const guests = [...draft.guests, ...fresh.map((guest, index) => newGuest(draft.nextNumber + index, guest))];
  const fits = guests.length <= LIMITS.guests;
  return {
    draft: fits ? { ...draft, guests, nextNumber: draft.nextNumber + fresh.length } : draft,
    fits,
    fresh,
    known,
  };
}

/** Gives each open part that needs no kin to a guest without one. */
export function castByLot(draft: Draft, rng: Rng): Draft {
  const open = OPEN_ROLES.filter((role) => !PARTS[role].kinship && !draft.guests.some((guest) => guest.role === role));
  const idle = shuffled(
    rng,
    draft.guests.filter(({ role }) => !role),
  ).slice(0, open.length);
  return idle.reduce((cast, { number }, index) => withGuest(cast, number, { role: open[index] }), draft);
}
