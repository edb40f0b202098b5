import { type Look, PLAIN_LOOK } from '../content/look';
import { isRole, type Party, type Person } from './description';
import { HOUSE_PARTY } from './house-party';
import { fillIn } from './template';

/** A file from the workshop sets this before the page's script and before the engine's. */
export const PARTY_GLOBAL = 'kronkorkenParty';

/** The party that this copy of the game is for. */
export const PARTY: Party = (globalThis as { [PARTY_GLOBAL]?: Party })[PARTY_GLOBAL] ?? HOUSE_PARTY;

/** A file from the workshop carries its podium. The house party's stands in a folder beside the game. */
export const CARRIES_PODIUM = PARTY !== HOUSE_PARTY;

export const PERSON_IDS = Object.keys(PARTY.people);
/** Those who play no role. */
export const GUEST_IDS = PERSON_IDS.filter((id) => !isRole(id));

export function isPersonId(id: string): boolean {
  return Object.hasOwn(PARTY.people, id);
}

/** An unknown id gives the guest of honour. */
export function personOf(id: string): Person {
  return (isPersonId(id) && PARTY.people[id]) || PARTY.people.king;
}

/** Picks whatever about a person is left to chance, the same in every game. */
export const seedOf = (id: string) => [...id].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 9973, 0);

/** Undefined for a guest whose entry leaves the look to the game. */
export function ownLookOf(id: string): Look | undefined {
  const { look } = personOf(id);
  return look && { ...PLAIN_LOOK, ...look };
}

/** Fills a template (see `template.ts`) for this party. `values` adds placeholders, such as `{points}`. */
export function say(template: string, values?: Record<string, string | number>): string {
  return fillIn(template, PARTY, values);
}
