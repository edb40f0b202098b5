import { USUAL_OUTFITS } from '../../../shared/pickle-rustlers/outfits';
import type { PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import type { Simulation } from '../../runtime/game';
import { createBot, SKILLS } from '../rules/bots/bot';
import { newRun } from '../rules/campaign';
import { startDay } from '../rules/start-of-day';
import { tick } from '../rules/tick';
import { TICKS_PER_SECOND } from '../rules/tuning';
import { type Scene, soloScene } from './scene';

/** A bot rides the stampede, in the same valley on every device. */
export function createSpeedTest(): Simulation<PickleRustlers, Scene> {
  const world = startDay({ ...newRun({ valley: 'speed-test', pace: 'rodeo' }), day: 2 });
  const bot = createBot(SKILLS.skilled, 1);
  return {
    scene: soloScene(world, USUAL_OUTFITS[0]),
    ticksPerSecond: TICKS_PER_SECOND,
    tick: () => tick(world, [bot(world)]),
  };
}
