import { LAST_DAY, PACES, type Pace } from '../../src/shared/pickle-rustlers/save';
import type { Bot } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { playDay } from '../../src/worker/pickle-rustlers/rules/bots/play';
import { BOTS, MEDAL_BOTS } from '../../src/worker/pickle-rustlers/rules/bots/roster';
import { dayBounty } from '../../src/worker/pickle-rustlers/rules/bounty';
import { quit, readCommandLine, wholeNumber } from '../command-line';
import { runAt } from './checkpoints';
import { stranger } from './stranger';

const USAGE = 'npx tsx scripts/pickle-rustlers/day-bounties.ts [--seeds N] [--first-seed K] [--pace rodeo|pony]';
const MAX_SEEDS = 10_000;

const { values } = readCommandLine(USAGE, {
  seeds: { type: 'string', default: '40' },
  'first-seed': { type: 'string', default: '1' },
  pace: { type: 'string', default: 'rodeo' },
});
const firstSeed = wholeNumber('first-seed', values['first-seed'], 0, 2 ** 32 - 1);
const seeds = Array.from({ length: wholeNumber('seeds', values.seeds, 1, MAX_SEEDS) }, (_, index) => firstSeed + index);
const pace: Pace = PACES.find((one) => one === values.pace) ?? quit(`Usage: ${USAGE}`);

/** What a bot earns on each seed, from the least to the most. */
function bounties(day: number, newBot: (seed: number) => Bot): number[] {
  return seeds
    .map((seed) => dayBounty(playDay({ ...runAt(`seed-${seed}`, day), pace }, newBot(seed))))
    .sort((one, other) => one - other);
}

const reachedByThreeInFour = (sorted: number[]) => sorted[Math.floor(sorted.length / 4)];
const mean = (all: number[]) => Math.round(all.reduce((sum, bounty) => sum + bounty) / all.length);

/** Where the day's medals belong, and what the expert earns with and without the place's feature. */
function measure(day: number) {
  const expert = bounties(day, BOTS[MEDAL_BOTS.gold]);
  return {
    day,
    bronze: reachedByThreeInFour(bounties(day, BOTS[MEDAL_BOTS.bronze])),
    silver: reachedByThreeInFour(bounties(day, BOTS[MEDAL_BOTS.silver])),
    gold: reachedByThreeInFour(expert),
    expert: mean(expert),
    stranger: mean(bounties(day, stranger)),
  };
}

console.table(Array.from({ length: LAST_DAY }, (_, index) => measure(index + 1)));
