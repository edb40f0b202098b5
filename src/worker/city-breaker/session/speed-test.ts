import type { CityBreaker } from '../../../shared/city-breaker/protocol';
import type { Link, Simulation } from '../../runtime/game';
import type { Scene } from './scene';
import { CityBreakerSession } from './session';

/** A new session begins with the title's raid over the burning city. */
export function createSpeedTest(link: Link<CityBreaker>): Simulation<CityBreaker, Scene> {
  return new CityBreakerSession(link);
}
