import type { PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import type { Simulation } from '../../runtime/game';
import { createBot, SKILLS } from '../rules/bots/bot';
import { newRun } from '../rules/campaign';
import { dawn } from '../rules/dawn';
import { tick } from '../rules/tick';
import { TICKS_PER_SECOND } from '../rules/tuning';
import type { World } from '../rules/world';

/** A bot rides the stampede, in the same valley on every device. */
export function createSpeedTest(): Simulation<PickleRustlers, World> {
  const scene = dawn({ ...newRun({ valley: 'speed-test', pace: 'rodeo' }), day: 2 });
  const bot = createBot(SKILLS.skilled, 1);
  return { scene, ticksPerSecond: TICKS_PER_SECOND, tick: () => tick(scene, bot(scene)) };
}
