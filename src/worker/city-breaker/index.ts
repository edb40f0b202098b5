import { type CityBreaker, channels } from '../../shared/city-breaker/protocol';
import { runEngine } from '../runtime/run-engine';
import type { Scene } from './session/scene';
import { CityBreakerSession } from './session/session';
import { createSpeedTest } from './session/speed-test';
import { createPainter } from './view/painter';

runEngine<CityBreaker, Scene>({
  channels,
  context: '2d',
  pixelRatios: [1, 1.5, 2],
  createSession: (link) => new CityBreakerSession(link),
  createSpeedTest,
  createPainter,
});
