import type { CityBreaker } from '../../../shared/city-breaker/protocol';
import type { Link, Simulation } from '../../runtime/game';
import { CONFIG } from '../rules/config';
import { handsOff } from '../rules/raid/controls';
import { tickRaid } from '../rules/raid/tick';
import type { Scene } from './scene';
import { CityBreakerSession } from './session';

/** Metres from the target. */
const START_RANGE = 2200;

/**
 * The busiest twenty seconds of a flight: the practice raid's run over the burning city, from the cockpit, through
 * the flak until the bombs have landed. The autopilot flies it, the same way each time.
 */
export function createSpeedTest(link: Link<CityBreaker>): Simulation<CityBreaker, Scene> {
  const scene: Scene = { ...new CityBreakerSession(link).demonstration(START_RANGE), purpose: 'practice' };
  const { raid, campaign } = scene;
  return {
    scene,
    ticksPerSecond: CONFIG.raid.ticksPerSecond,
    tick() {
      if (raid && !raid.over) tickRaid(raid, campaign, handsOff());
    },
  };
}
