import { runEngine } from '../../../src/worker/runtime/run-engine';
import { channels, type Firefly } from '../shared';
import type { Night } from './rules';
import { createSession } from './session';
import { createPainter } from './view';

runEngine<Firefly, Night | undefined>({
  channels,
  context: '2d',
  pixelRatios: [1, 1.5, 2],
  createSession,
  createSpeedTest(link) {
    const session = createSession(link);
    session.commands.start(1, 0);
    return session;
  },
  createPainter,
});
