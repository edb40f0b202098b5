import { LAST_DAY } from '../../src/shared/pickle-rustlers/save';
import { newPosse } from '../../src/shared/pickle-rustlers/together/posse-save';
import { bearing, pointFrom } from '../../src/worker/pickle-rustlers/rules/bodies';
import type { Ambition, Bot } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import type { Skill } from '../../src/worker/pickle-rustlers/rules/bots/skills';
import { isOver } from '../../src/worker/pickle-rustlers/rules/sundown';
import { tick } from '../../src/worker/pickle-rustlers/rules/tick';
import { createCompanyBot } from '../../src/worker/pickle-rustlers/rules/together/bots';
import { sleepPosse, startPosseDay } from '../../src/worker/pickle-rustlers/rules/together/posse';
import { type Showdown, startShowdown, tickShowdown } from '../../src/worker/pickle-rustlers/rules/together/showdown';
import { RIVALRY } from '../../src/worker/pickle-rustlers/rules/together/tuning';
import { CENTRE } from '../../src/worker/pickle-rustlers/rules/valley';

/** Makes the bot for one seat of one game. */
export type Entrant = (seed: number, seat: number) => Bot;

export function rider(skill: Skill, ambition?: Ambition): Entrant {
  return (seed, seat) => createCompanyBot(skill, seed * 4 + seat, seat, ambition);
}

/** Waits where stealing is first allowed, in the way of the fullest rope, and jars at once whatever it gets. */
export const lieInWait: Ambition = ({ riders }, camper) => {
  if (camper.towed.length > 0) return CENTRE;
  const prey = riders.reduce((best, other) => (other.towed.length > best.towed.length ? other : best));
  return pointFrom(CENTRE, bearing(CENTRE, prey), RIVALRY.sanctuary + RIVALRY.rustleReach / 2);
};

export function playShowdown(seed: number, entrants: readonly Entrant[]): Showdown {
  const showdown = startShowdown(`seed-${seed}`, entrants.length);
  const bots = entrants.map((enter, seat) => enter(seed, seat));
  while (showdown.stage !== 'over') {
    const inputs = bots.map((bot) => bot(showdown.world));
    tickShowdown(showdown, inputs);
  }
  return showdown;
}

/** Five days with no second try. Returns whether they were all won. */
export function playPosse(seed: number, entrants: readonly Entrant[]): boolean {
  const bots = entrants.map((enter, seat) => enter(seed, seat));
  let run = newPosse(`seed-${seed}`);
  while (run.day <= LAST_DAY) {
    const world = startPosseDay(run, bots.length);
    while (!isOver(world)) {
      const inputs = bots.map((bot) => bot(world));
      tick(world, inputs);
    }
    if (!world.won) return false;
    run = sleepPosse(world);
  }
  return true;
}
