import { raisesOver } from '../../../../shared/kronkorken/bids';
import { WEAPONS } from '../../../../shared/kronkorken/content/duel-talk';
import { VERSES } from '../../../../shared/kronkorken/content/gstanzl';
import { say } from '../../../../shared/kronkorken/party/party';
import type { Move } from '../../../../shared/kronkorken/protocol';
import { withoutMarks } from '../../../../shared/kronkorken/verse';
import type { DiceView } from '../../../../shared/kronkorken/views';
import { chance, pick, type Rng } from '../../../../shared/runtime/random';
import { decide } from '../dice-mind';

// These go by what the screen says, as a player who knows the rhymes and the tells would.

export function retortTo(taunt: string): string | undefined {
  const retort = VERSES.find(([verse]) => say(withoutMarks(verse)) === taunt)?.[1];
  return retort && withoutMarks(retort);
}

export function weaponAgainst(tell: string): string | undefined {
  return WEAPONS.at(WEAPONS.findIndex(({ tells }) => tells.some((known) => say(known) === tell)) - 1)?.name;
}

export function diceMove({ mine, bids }: DiceView, rng: Rng, wit: number): Move {
  const raises = raisesOver(bids.at(-1)).slice(0, 5);
  const blind = raises.length === 0 || (bids.length > 0 && chance(rng, 0.35)) ? 'call' : pick(rng, raises);
  const move = chance(rng, wit) ? decide(mine, bids, rng) : blind;
  return move === 'call' ? { do: 'call' } : { do: 'bid', ...move };
}
