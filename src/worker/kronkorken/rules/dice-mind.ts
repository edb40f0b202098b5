import { type Claim, DICE_PER_CUP, matching, raisesOver } from '../../../shared/kronkorken/bids';
import { chance, pick, type Rng, random } from '../../../shared/runtime/random';

const MIND = {
  /** A hidden die shows a given face or a wild one. */
  matchChance: 1 / 3,
  /** The same, for a face that the other side has bid on. */
  claimedMatchChance: 0.38,
  openingBluffChance: 0.4,
  laterBluffChance: 0.15,
  /** A bluff must still be about this likely to be true. */
  bluffFloor: 0.2,
  openingCount: 2,
  /** In a haze of 1, this share of bids is one die too bold. */
  swagger: 0.4,
};

/** The chance of at least `needed` matches among `dice` hidden ones. */
export function chanceOfAtLeast(needed: number, dice: number, each: number): number {
  if (needed <= 0) return 1;
  if (needed > dice) return 0;
  return each * chanceOfAtLeast(needed - 1, dice - 1, each) + (1 - each) * chanceOfAtLeast(needed, dice - 1, each);
}

/**
 * Raises or calls. It is given one cup and the bids, the other side's last, so it cannot peek.
 * @param haze The most by which its doubt is off, from 0 to 1.
 */
export function decide(cup: readonly number[], bids: readonly Claim[], rng: Rng, haze = 0): Claim | 'call' {
  const last = bids.at(-1);
  const claimed = bids.filter((_, index) => (bids.length - index) % 2 === 1).map(({ face }) => face);
  const likelihood = ({ count, face }: Claim) => {
    const each = claimed.includes(face) ? MIND.claimedMatchChance : MIND.matchChance;
    return chanceOfAtLeast(count - matching(cup, face), DICE_PER_CUP, each);
  };
  // The five lowest raises hold each face once.
  const raises = raisesOver(last)
    .filter(({ count }) => last || count >= MIND.openingCount)
    .slice(0, 5);
  const [best] = [...raises].sort((one, other) => likelihood(other) - likelihood(one));
  if (!best) return 'call';

  const doubt = last ? 1 - likelihood(last) : 0;
  if (doubt > 0 && doubt + (random(rng) * 2 - 1) * haze > likelihood(best)) return 'call';
  if (doubt === 1) return 'call';

  if (best.count < DICE_PER_CUP * 2 && chance(rng, haze * MIND.swagger)) return { ...best, count: best.count + 1 };
  const bluffs = raises.filter(
    (bid) => matching(cup, bid.face) < matching(cup, best.face) && likelihood(bid) > MIND.bluffFloor,
  );
  const bluffing = chance(rng, bids.length < 2 ? MIND.openingBluffChance : MIND.laterBluffChance);
  return bluffing && bluffs.length > 0 ? pick(rng, bluffs) : best;
}
