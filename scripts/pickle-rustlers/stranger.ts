import { type Bot, createBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';

/**
 * The expert, riding every place as if it were plain desert: blind to the street, the furrows and the pillars, and to
 * the pickles at the mine and in dust devils. What it earns less is what each place's feature is worth.
 */
export function stranger(seed: number): Bot {
  const expert = createBot(SKILLS.expert, seed);
  return (world) =>
    expert({
      ...world,
      // It still steers round the scenery, which it finds through the valley's cells.
      valley: { ...world.valley, street: undefined, fields: [], obstacles: [] },
      pickles: world.pickles.filter(({ home, state }) => !home && state !== 'whirled'),
    });
}
