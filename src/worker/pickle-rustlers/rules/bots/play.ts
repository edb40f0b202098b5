import type { Run } from '../../../../shared/pickle-rustlers/save';
import type { RiderInput } from '../input';
import { startDay } from '../start-of-day';
import { isOver } from '../sundown';
import { tick } from '../tick';
import type { World } from '../world';
import type { Bot } from './bot';

/** Plays the day at which a run stands, up to its last poster. `onTick` sees each tick that counts. */
export function playDay(run: Run, bot: Bot, onTick?: (world: World, input: RiderInput) => void): World {
  const world = startDay(run);
  for (;;) {
    const atPoster = isOver(world);
    const input = bot(world);
    tick(world, [input]);
    if (atPoster && isOver(world)) return world;
    onTick?.(world, input);
  }
}
