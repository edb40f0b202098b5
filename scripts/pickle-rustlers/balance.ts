import { LAST_DAY, type Pace } from '../../src/shared/pickle-rustlers/save';
import type { Bot } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { playDay } from '../../src/worker/pickle-rustlers/rules/bots/play';
import { BOTS } from '../../src/worker/pickle-rustlers/rules/bots/roster';
import { newRun, sleep } from '../../src/worker/pickle-rustlers/rules/campaign';
import { duskOf } from '../../src/worker/pickle-rustlers/rules/sundown';
import type { World } from '../../src/worker/pickle-rustlers/rules/world';
import type { Balance, Outcome } from '../balance/outcome';

/**
 * Five days with no second try. `dayN` is the share of all runs that cleared day N, `lateShare` the share of the
 * bounty that came in the last third of daylight, and `boarded` the share of runs that drove day 1's Abrams.
 */
function campaign(seed: number, bot: Bot, pace: Pace = 'rodeo'): Outcome {
  let run = newRun({ valley: `seed-${seed}`, pace });
  let [bounty, late, boarded] = [0, 0, 0];
  const watch = (world: World) => {
    if (duskOf(world) > 2 / 3) late += world.totals.bounty - bounty;
    bounty = world.totals.bounty;
    if (world.plan.number === 1 && world.abrams.driver) boarded = 1;
  };
  let world = playDay(run, bot, watch);
  while (world.won) {
    run = sleep(world);
    if (run.day > LAST_DAY) break;
    world = playDay(run, bot, watch);
  }
  const { won, totals } = world;
  const figures = {
    ...Object.fromEntries(run.days.map((_, index) => [`day${index + 1}`, Number(run.day > index + 1)])),
    cried: Number(world.phase === 'tears'),
    bounty,
    winningBounty: won ? bounty : undefined,
    bestStreak: totals.bestStreak,
    lateShare: bounty > 0 ? late / bounty : 0,
    boarded,
    winSeconds: won ? totals.seconds : undefined,
    lastDusk: duskOf(world),
  };
  return { won, figures };
}

export const bots: Balance['bots'] = {
  ...Object.fromEntries(Object.entries(BOTS).map(([name, bot]) => [name, (seed: number) => campaign(seed, bot(seed))])),
  'novice-pony': (seed) => campaign(seed, BOTS.novice(seed), 'pony'),
};
