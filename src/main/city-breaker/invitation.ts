import { keysOf } from '../../shared/city-breaker/places';
import { DIFFICULTIES, type Difficulty } from '../../shared/city-breaker/plan';
import { tidySeed } from '../../shared/runtime/seed-text';

/** What sends a friend to the same city: a link where the game has an address, and else just the seed. */
export function writeInvitation(address: URL | undefined, seed: string, difficulty: Difficulty): string {
  return address ? new URL(`?${new URLSearchParams({ seed, difficulty })}`, address).href : seed;
}

/** Takes a seed as it is typed, or any text with a link in it. A link that names no seed gives none. */
export function readInvitation(text: string): { seed: string; difficulty: Difficulty | undefined } {
  const linked = /[?&;]seed(=[^&#\s]*)/i.exec(text)?.[1];
  const typed = /^\?|:\/\//.test(text) ? '' : text;
  return {
    seed: tidySeed(new URLSearchParams(linked).get('') ?? typed),
    difficulty: keysOf(DIFFICULTIES).find((name) => text.includes(`difficulty=${name}`)),
  };
}
