import type { Pace } from '../../src/shared/pickle-rustlers/save';
import { LAST_DAY } from '../../src/shared/pickle-rustlers/save';
import { type Bot, createBot, idleBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { playDay } from '../../src/worker/pickle-rustlers/rules/bots/play';
import { newRun, sleep } from '../../src/worker/pickle-rustlers/rules/campaign';
import { duskOf } from '../../src/worker/pickle-rustlers/rules/sundown';
import type { Balance, Outcome } from '../balance/outcome';

/** Five days with no second try. `dayN` is the share of all runs that cleared day N. */
function campaign(seed: number, bot: Bot, pace: Pace = 'rodeo'): Outcome {
  const cleared = Array.from({ length: LAST_DAY }, () => 0);
  let world = playDay(newRun({ valley: `seed-${seed}`, pace }), bot);
  while (world.phase === 'won') {
    cleared[world.plan.number - 1] = 1;
    if (world.plan.number === LAST_DAY) break;
    world = playDay(sleep(world), bot);
  }
  const won = world.phase === 'won';
  const figures = {
    ...Object.fromEntries(cleared.map((share, index) => [`day${index + 1}`, share])),
    cried: Number(world.phase === 'tears'),
    bounty: world.totals.bounty,
    winSeconds: won ? world.totals.seconds : undefined,
    lastDusk: duskOf(world),
  };
  return { won, figures };
}

export const bots: Balance['bots'] = {
  skilled: (seed) => campaign(seed, createBot(SKILLS.skilled, seed)),
  novice: (seed) => campaign(seed, createBot(SKILLS.novice, seed)),
  'novice-pony': (seed) => campaign(seed, createBot(SKILLS.novice, seed), 'pony'),
  idle: (seed) => campaign(seed, idleBot()),
};
