import { type Claim, DICE_PER_CUP, matching, raisesOver } from '../../../shared/kronkorken/bids';
import type { DiceDuel } from '../../../shared/kronkorken/save';
import type { Outcome } from '../../../shared/kronkorken/views';
import { integer, type Rng } from '../../../shared/runtime/random';
import { decide } from './dice-mind';

/** The elder has a head start on the bottle, so he can take one shot fewer. */
export const DICE = { toWin: 2, toLose: 3 };

/** Gaoliang clouds the elder's judgement. */
const HAZE = { atFirst: 0.6, perShot: 0.2 };

const roll = (rng: Rng) => Array.from({ length: DICE_PER_CUP }, () => integer(rng, 1, 6)).sort();

/** The elder opens the first round, so that a newcomer sees a bid before making one. Then they take turns. */
export function newDiceRound(rng: Rng, wins = 0, losses = 0): DiceDuel {
  const cups = { king: roll(rng), elder: roll(rng) };
  const duel: DiceDuel = { kind: 'dice', cups, bids: [], called: false, wins, losses };
  if ((wins + losses) % 2 === 0) elderMoves(duel, rng);
  return duel;
}

export function bid(duel: DiceDuel, { count, face }: Claim, rng: Rng): void {
  const allowed = raisesOver(duel.bids.at(-1)).some((raise) => raise.count === count && raise.face === face);
  if (duel.called || !allowed) return;
  duel.bids.push({ by: 'king', count, face });
  elderMoves(duel, rng);
}

export function call(duel: DiceDuel): void {
  if (duel.called || duel.bids.length === 0) return;
  duel.called = true;
  if (reveal(duel).kingWins) duel.wins++;
  else duel.losses++;
}

function elderMoves(duel: DiceDuel, rng: Rng): void {
  const move = decide(duel.cups.elder, duel.bids, rng, HAZE.atFirst + duel.wins * HAZE.perShot);
  if (move === 'call') call(duel);
  else duel.bids.push({ by: 'elder', ...move });
}

export function reveal({ cups, bids }: DiceDuel) {
  const { by = 'king', count = 0, face = 0 } = bids.at(-1) ?? {};
  const found = matching([...cups.king, ...cups.elder], face);
  return { count, found, kingWins: found >= count === (by === 'king') };
}

export function diceOutcome(duel: DiceDuel): Outcome | undefined {
  if (!duel.called) return undefined;
  return reveal(duel).kingWins ? 'won' : 'lost';
}
