import type { Run } from '../../../../shared/pickle-rustlers/save';
import { dawn } from '../dawn';
import { tick } from '../tick';
import type { World } from '../world';
import type { Bot } from './bot';

/** Plays the day at which a run stands, up to its poster. */
export function playDay(run: Run, bot: Bot): World {
  const world = dawn(run);
  while (world.phase === 'riding' || world.curtainSeconds > 0) tick(world, bot(world));
  return world;
}
