import { channels, type Kronkorken } from '../../../shared/kronkorken/protocol';
import { TICKS_PER_SECOND } from '../../../shared/kronkorken/tempo';
import { idleInput } from '../../../shared/runtime/input';
import type { Simulation } from '../../runtime/game';
import { type Adventure, resume } from '../rules/adventure';
import { steer } from '../rules/bots/climber';
import { newProgress } from '../rules/progress';
import { tick } from '../rules/real-time';
import type { Scene } from './scene';

/** The last level is the busiest, with wasps, sliders and a full wall behind them. */
const atTheTower = (): Adventure => resume({ ...newProgress(1), act: 2, facts: ['captive1', 'captive2'] });

/** A bot climbs the tower, and starts again at the top. */
export function createSpeedTest(): Simulation<Kronkorken, Scene> {
  const input = idleInput(channels.actions);
  let adventure = atTheTower();
  return {
    get scene() {
      return adventure;
    },
    ticksPerSecond: TICKS_PER_SECOND,
    tick() {
      if (!adventure.climb || adventure.climb.arrived) adventure = atTheTower();
      else input.stickX = steer(adventure.climb);
      tick(adventure, input);
    },
  };
}
