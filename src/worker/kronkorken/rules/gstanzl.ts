import { GSTANZL_CHEERS, GSTANZL_GROANS, VERSES } from '../../../shared/kronkorken/content/gstanzl';
import type { GstanzlDuel } from '../../../shared/kronkorken/save';
import type { Panel, Standing } from '../../../shared/kronkorken/views';
import { integer, type Rng, shuffled } from '../../../shared/runtime/random';
import { speakerOf } from './talk';

export const GSTANZL = { toWin: 6, toLose: 3, choices: 3 };

export function newGstanzl(rng: Rng): GstanzlDuel {
  const verses = shuffled(rng, [...VERSES.keys()]);
  return { kind: 'gstanzl', verses, slot: integer(rng, 0, GSTANZL.choices - 1), picked: null, wins: 0, losses: 0 };
}

export function retort(duel: GstanzlDuel, index: number): void {
  if (duel.picked !== null || !(index in choicesOf(duel))) return;
  duel.picked = index;
  if (index === duel.slot) duel.wins++;
  else duel.losses++;
}

export function nextVerse(duel: GstanzlDuel, rng: Rng): void {
  duel.verses.shift();
  duel.slot = integer(rng, 0, GSTANZL.choices - 1);
  duel.picked = null;
}

const verseAt = (index = 0) => VERSES[index] ?? VERSES[0];

/** The third answer is borrowed from the bottom of the deck, which no duel lasts long enough to reach. */
function choicesOf({ verses, slot }: GstanzlDuel): string[] {
  const [, answer, dud] = verseAt(verses[0]);
  const borrowed = verseAt(verses.at(-1 - (verses.length % 5)))[1];
  const wrong = verses.length % 2 ? [dud, borrowed] : [borrowed, dud];
  return [...wrong.slice(0, slot), answer, ...wrong.slice(slot)];
}

export function gstanzlPanel(duel: GstanzlDuel): Panel & Standing {
  const { picked, wins, losses } = duel;
  const choices = choicesOf(duel);
  const won = picked === duel.slot;
  const remark = won ? GSTANZL_CHEERS[wins % GSTANZL_CHEERS.length] : GSTANZL_GROANS[losses % GSTANZL_GROANS.length];
  return {
    kind: 'gstanzl',
    rival: speakerOf('rhymer'),
    says: verseAt(duel.verses[0])[0],
    choices: picked === null ? choices : [],
    wins,
    losses,
    toWin: GSTANZL.toWin,
    toLose: GSTANZL.toLose,
    verdict: picked === null ? undefined : { outcome: won ? 'won' : 'lost', text: `„${choices[picked]}“\n${remark}` },
  };
}
