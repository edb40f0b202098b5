import { VERSES } from '../../../shared/kronkorken/content/gstanzl';
import type { GstanzlDuel } from '../../../shared/kronkorken/save';
import type { Outcome } from '../../../shared/kronkorken/views';
import { integer, type Rng, shuffled } from '../../../shared/runtime/random';

export const GSTANZL = { toWin: 6, toLose: 3, choices: 3 };

export function newGstanzl(rng: Rng): GstanzlDuel {
  const verses = shuffled(rng, [...VERSES.keys()]);
  return { kind: 'gstanzl', verses, slot: integer(rng, 0, GSTANZL.choices - 1), picked: null, wins: 0, losses: 0 };
}

export function retort(duel: GstanzlDuel, index: number): void {
  if (duel.picked !== null || !(index in answersOf(duel))) return;
  duel.picked = index;
  if (index === duel.slot) duel.wins++;
  else duel.losses++;
}

export function nextVerse(duel: GstanzlDuel, rng: Rng): void {
  duel.verses.shift();
  duel.slot = integer(rng, 0, GSTANZL.choices - 1);
  duel.picked = null;
}

const verseOf = ({ verses: [index = 0] }: GstanzlDuel) => VERSES[index] ?? VERSES[0];

export const tauntOf = (duel: GstanzlDuel): string => verseOf(duel)[0];

export function answersOf(duel: GstanzlDuel): string[] {
  const [, answer, ...wrong] = verseOf(duel);
  return [...wrong.slice(0, duel.slot), answer, ...wrong.slice(duel.slot)];
}

export function gstanzlOutcome({ picked, slot }: GstanzlDuel): Outcome | undefined {
  if (picked === null) return undefined;
  return picked === slot ? 'won' : 'lost';
}
