import { vi } from 'vitest';
import { newDraft, newGuest } from '../../../../src/party/draft/draft';
import { partyOf } from '../../../../src/party/draft/party-of';

/** Gabi's 50th, with so many guests. */
export function gabisDraft(guests = 30, own = {}) {
  const draft = newDraft('gabi123');
  return {
    ...draft,
    honoured: { ...draft.honoured, name: 'Gabi' },
    age: '50',
    place: 'Oberpfaffing',
    guests: Array.from({ length: guests }, (_, index) =>
      newGuest(index + 1, { name: `Gast${index + 100}`, female: index % 2 === 0 }),
    ),
    nextNumber: guests + 1,
    ...own,
  };
}

/** Loads modules afresh as a party's file would, with its party set beforehand. */
export async function loadFor(draft, load) {
  vi.resetModules();
  vi.stubGlobal('kronkorkenParty', partyOf(draft));
  try {
    return await load();
  } finally {
    vi.unstubAllGlobals();
    vi.resetModules();
  }
}
