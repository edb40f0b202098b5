import { runEngine } from '../../../src/worker/runtime/run-engine';
import { channels, type Firefly } from '../shared';
import { type Night, newNight } from './rules';
import { createSession } from './session';
import { createPainter } from './view';

runEngine<Firefly, Night | undefined>({
  channels,
  context: '2d',
  pixelRatios: [1, 1.5, 2],
  createSession,
  createSpeedTest: (link) => createSession(link, newNight(1, 0)),
  createPainter,
});
