import { CAST, type CastEntry, OCCASION } from '../content/cast';
import type { Party } from './description';

/** In the game, someone who plays a role goes by the role's name. */
export const idInGame = (id: string, { role }: CastEntry) => role ?? id;

/** The party of `content/cast.ts`. A file from the workshop is built without it. */
export const HOUSE_PARTY: Party = {
  ...OCCASION,
  people: Object.fromEntries(
    Object.entries(CAST).map(([id, entry]) => [idInGame(id, entry), entry]),
  ) as Party['people'],
};
