import { channels, type PickleRustlers } from '../../shared/pickle-rustlers/protocol';
import { runEngine } from '../runtime/run-engine';
import type { Scene } from './session/scene';
import { PickleRustlersSession } from './session/session';
import { createSpeedTest } from './session/speed-test';
import { ValleyPainter } from './view/painter';

runEngine<PickleRustlers, Scene>({
  channels,
  context: 'webgl2',
  pixelRatios: [0.75, 1.5, 2],
  createSession: (link) => new PickleRustlersSession(link),
  createSpeedTest,
  createPainter: (canvas, settings) => new ValleyPainter(canvas, settings),
});
