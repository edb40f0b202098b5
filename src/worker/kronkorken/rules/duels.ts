import { SHOTS } from '../../../shared/kronkorken/content/gags';
import type { Fact } from '../../../shared/kronkorken/content/rewards';
import type { Move } from '../../../shared/kronkorken/protocol';
import type { BoarDuel, DiceDuel, GstanzlDuel } from '../../../shared/kronkorken/save';
import type { Outcome } from '../../../shared/kronkorken/views';
import type { Adventure } from './adventure';
import { BOAR, boarOutcome, newBoarRound, throwWeapon } from './boar';
import { bid, call, DICE, diceOutcome, newDiceRound } from './dice';
import { sound } from './events';
import { has, record } from './facts';
import { GSTANZL, gstanzlOutcome, newGstanzl, nextVerse, retort } from './gstanzl';
import { beginTalk } from './talk';

export type Duel = GstanzlDuel | BoarDuel | DiceDuel;

/** The string is given for finishing, win or lose, so that bad luck never blocks the story. */
export const DUELS = {
  gstanzl: { ...GSTANZL, begin: newGstanzl, rival: 'rhymer', prize: 'gstanzlWon', string: 'stringD' },
  boar: { ...BOAR, begin: newBoarRound, rival: 'hunter', prize: 'boarWon', string: 'stringG' },
  dice: { ...DICE, begin: newDiceRound, rival: 'elder', prize: 'taiwan_dice_champion', string: 'stringA' },
} as const satisfies Record<Duel['kind'], { prize: Fact; string: Fact; [other: string]: unknown }>;

/** How the round went for the king, once it is over. */
export function outcomeOf(duel: Duel): Outcome | undefined {
  if (duel.kind === 'dice') return diceOutcome(duel);
  return duel.kind === 'boar' ? boarOutcome(duel) : gstanzlOutcome(duel);
}

function isDecided(duel: Duel): boolean {
  return duel.wins >= DUELS[duel.kind].toWin || duel.losses >= DUELS[duel.kind].toLose;
}

/** A duel that was closed undecided goes on where it stood. */
export function beginDuel({ progress }: Adventure, kind: Duel['kind']): void {
  progress.activity = progress.adjourned.find((duel) => duel.kind === kind) ?? DUELS[kind].begin(progress.rng);
  progress.adjourned = progress.adjourned.filter((duel) => duel.kind !== kind);
}

export function playDuel(adventure: Adventure, duel: Duel, move: Move): void {
  const { progress } = adventure;
  // Closing a duel that is already decided must not cost its prize.
  if (move.do === 'leave' && isDecided(duel)) finish(adventure, duel);
  else if (move.do === 'leave') {
    progress.adjourned.push(duel);
    progress.activity = null;
  } else if (!outcomeOf(duel)) playRound(adventure, duel, move);
  else if (move.do === 'next') closeRound(adventure, duel);
}

function playRound(adventure: Adventure, duel: Duel, move: Move): void {
  if (move.do === 'choose' && duel.kind === 'gstanzl') retort(duel, move.index);
  else if (move.do === 'choose' && duel.kind === 'boar') throwWeapon(duel, move.index);
  else if (move.do === 'bid' && duel.kind === 'dice') bid(duel, move, adventure.progress.rng);
  else if (move.do === 'call' && duel.kind === 'dice') call(duel);
  const outcome = outcomeOf(duel);
  if (outcome) sound(adventure, outcome === 'won' ? 'good' : 'bad');
  else if (duel.kind === 'dice') sound(adventure, 'rattle');
}

function closeRound(adventure: Adventure, duel: Duel): void {
  const { progress } = adventure;
  if (duel.kind === 'dice') serveShot(adventure, duel);
  if (isDecided(duel)) finish(adventure, duel);
  else if (duel.kind === 'gstanzl') nextVerse(duel, progress.rng);
  else progress.activity = DUELS[duel.kind].begin(progress.rng, duel.wins, duel.losses);
}

function serveShot(adventure: Adventure, duel: DiceDuel): void {
  const lost = outcomeOf(duel) === 'lost';
  const name = lost ? SHOTS.king[duel.losses - 1] : SHOTS.elder[duel.wins - 1];
  adventure.gag = name && { name, ticks: 0 };
  if (lost) adventure.progress.tally.shots++;
}

function finish(adventure: Adventure, duel: Duel): void {
  const { progress } = adventure;
  const { toWin, rival, prize, string } = DUELS[duel.kind];
  const won = duel.wins >= toWin;
  const [onWin, onLoss] = has(progress, string) ? ['revenge', 'rematch'] : ['won', 'lost'];
  const node = has(progress, prize) ? 'rematch' : won ? onWin : onLoss;
  record(adventure, string);
  if (won) record(adventure, prize);
  beginTalk(adventure, `${rival}.${node}`);
}
