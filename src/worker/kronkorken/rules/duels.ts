import type { Fact } from '../../../shared/kronkorken/content/rewards';
import type { Move } from '../../../shared/kronkorken/protocol';
import type { BoarDuel, DiceDuel, GstanzlDuel, Progress } from '../../../shared/kronkorken/save';
import type { Panel, Standing } from '../../../shared/kronkorken/views';
import { BOAR, boarPanel, newBoarRound, throwWeapon } from './boar';
import { bid, call, DICE, dicePanel, newDiceRound } from './dice';
import { has, record } from './facts';
import { GSTANZL, gstanzlPanel, newGstanzl, nextVerse, retort } from './gstanzl';
import { showLine } from './talk';

export type Duel = GstanzlDuel | BoarDuel | DiceDuel;

/** The string is given for finishing, win or lose, so that bad luck never blocks the story. */
export const DUELS = {
  gstanzl: { ...GSTANZL, begin: newGstanzl, rival: 'rhymer', prize: 'gstanzlWon', string: 'stringD' },
  boar: { ...BOAR, begin: newBoarRound, rival: 'hunter', prize: 'boarWon', string: 'stringG' },
  dice: { ...DICE, begin: newDiceRound, rival: 'elder', prize: 'taiwan_dice_champion', string: 'stringA' },
} as const satisfies Record<Duel['kind'], { prize: Fact; string: Fact; [other: string]: unknown }>;

export function duelPanel(duel: Duel): Panel & Standing {
  if (duel.kind === 'dice') return dicePanel(duel);
  return duel.kind === 'boar' ? boarPanel(duel) : gstanzlPanel(duel);
}

function isDecided(duel: Duel): boolean {
  return duel.wins >= DUELS[duel.kind].toWin || duel.losses >= DUELS[duel.kind].toLose;
}

export function playDuel(progress: Progress, duel: Duel, move: Move): void {
  // Closing a duel that is already decided must not cost its prize.
  if (isDecided(duel) && (move.do === 'next' || move.do === 'leave')) finish(progress, duel);
  else if (move.do === 'leave') progress.activity = null;
  else if (move.do === 'next' && duelPanel(duel).verdict) nextRound(progress, duel);
  else if (move.do === 'choose' && duel.kind === 'gstanzl') retort(duel, move.index);
  else if (move.do === 'choose' && duel.kind === 'boar') throwWeapon(duel, move.index);
  else if (move.do === 'bid' && duel.kind === 'dice') bid(duel, move, progress.rng);
  else if (move.do === 'call' && duel.kind === 'dice') call(duel);
}

function nextRound(progress: Progress, duel: Duel): void {
  if (duel.kind === 'gstanzl') nextVerse(duel, progress.rng);
  else progress.activity = DUELS[duel.kind].begin(progress.rng, duel.wins, duel.losses);
}

function finish(progress: Progress, duel: Duel): void {
  const { toWin, rival, prize, string } = DUELS[duel.kind];
  const won = duel.wins >= toWin;
  const [onWin, onLoss] = has(progress, string) ? ['revenge', 'rematch'] : ['won', 'lost'];
  const node = has(progress, prize) ? 'rematch' : won ? onWin : onLoss;
  record(progress, string);
  if (won) record(progress, prize);
  showLine(progress, `${rival}.${node}`);
}
