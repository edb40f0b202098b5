import { channels, type Kronkorken } from '../../shared/kronkorken/protocol';
import { runEngine } from '../runtime/run-engine';
import type { Scene } from './session/scene';
import { KronkorkenSession } from './session/session';
import { createSpeedTest } from './session/speed-test';
import { createPainter } from './view/painter';

runEngine<Kronkorken, Scene>({
  channels,
  context: '2d',
  pixelRatios: [1, 1, 1],
  createSession: (link) => new KronkorkenSession(link),
  createSpeedTest,
  createPainter,
});
