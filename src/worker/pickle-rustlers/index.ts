import { channels, type PickleRustlers } from '../../shared/pickle-rustlers/protocol';
import { runEngine } from '../runtime/run-engine';
import type { World } from './rules/world';
import { Session } from './session/session';
import { createSpeedTest } from './session/speed-test';
import { ValleyPainter } from './view/painter';

runEngine<PickleRustlers, World>({
  channels,
  context: 'webgl2',
  pixelRatios: [0.75, 1.5, 2],
  createSession: (link) => new Session(link),
  createSpeedTest,
  createPainter: (canvas, settings) => new ValleyPainter(canvas, settings),
});
