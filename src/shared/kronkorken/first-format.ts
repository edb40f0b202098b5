import * as v from 'valibot';
import type { Role } from './party/description';

/** The first release knew one party only, and called facts, talks and dice cups after its people. */
// biome-ignore format: a table
const ROLE_OF: Record<string, Role> = {
  verena: 'partner', lutz: 'rhymer', moritz: 'barkeep', armend: 'smith', amy: 'painter', zuluman: 'spirit',
  mario: 'juggler', nat: 'hunter', mane: 'hiker', hansi: 'bard', markus: 'elder', flo: 'devil', viktor: 'vampire',
  pue: 'oracle', saskia: 'captive1', maja: 'captive2', miriam: 'captive3',
};
const NAMES = new RegExp(`\\b(?:${Object.keys(ROLE_OF).join('|')})(?![a-z])`, 'g');

/** Turns a save of format 1 into one of format 2. The schema's defaults fill in what is new. */
export function fromFirstFormat(old: unknown): unknown {
  const { facts, activity, ...rest } = v.parse(v.looseObject({ facts: v.unknown(), activity: v.unknown() }), old);
  const byRoles = JSON.stringify({ facts, activity }).replace(NAMES, (name) => ROLE_OF[name] ?? name);
  return { ...rest, ...JSON.parse(byRoles), lastConcertPoints: rest.concertPoints };
}
