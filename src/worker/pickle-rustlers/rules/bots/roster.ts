import { distance } from '../bodies';
import { type Ambition, type Bot, createBot, idleBot } from './bot';
import { effort } from './goals';
import { SKILLS } from './skills';

/** A dawdler turns to its quota with this many seconds left. */
const DAWDLES_UNTIL = 42;

/** Steers like the expert and rides on, with the lasso and the trigger held down. */
function holder(seed: number): Bot {
  const expert = createBot(SKILLS.expert, seed);
  return (world) => {
    const input = expert(world);
    input.held.lasso = input.held.shoot = true;
    return input;
  };
}

/** Hunts onions and their tanks whenever `free` says that the quota allows it. */
function farming(free: (...day: Parameters<Ambition>) => boolean): Ambition {
  return (world, rider, usual) => {
    if (!free(world, rider, usual) || usual === world.abrams) return usual;
    const worth = ({ kind }: (typeof world.foes)[number]) => (kind === 'tank' ? 3 : 1);
    const [prey] = [...world.foes].sort(
      (one, other) => effort(rider, one) / worth(one) - effort(rider, other) / worth(other),
    );
    return prey && distance(rider, prey) > prey.radius + 6 ? prey : usual;
  };
}

export const BOTS = {
  idle: () => idleBot(),
  novice: (seed) => createBot(SKILLS.novice, seed),
  skilled: (seed) => createBot(SKILLS.skilled, seed),
  middling: (seed) => createBot(SKILLS.middling, seed),
  expert: (seed) => createBot(SKILLS.expert, seed),
  holder,
  /** Makes its quota, and rides on to hunt. */
  farmer: (seed) =>
    createBot(
      SKILLS.expert,
      seed,
      0,
      farming(({ won }) => won),
    ),
  /** Hunts first, and makes its quota late. */
  dawdler: (seed) =>
    createBot(
      SKILLS.expert,
      seed,
      0,
      farming(({ won, daylightSeconds }) => won || daylightSeconds > DAWDLES_UNTIL),
    ),
} satisfies Record<string, (seed: number) => Bot>;

export type BotName = keyof typeof BOTS;

/** The bot from whose usual day each medal is set. */
export const MEDAL_BOTS = { bronze: 'skilled', silver: 'middling', gold: 'expert' } as const;
