import { channels, type PickleRustlers } from '../../shared/pickle-rustlers/protocol';
import { runEngine } from '../runtime/run-engine';
import { Session } from './session';
import { ValleyPainter } from './view/painter';

runEngine<PickleRustlers>({
  channels,
  context: 'webgl2',
  pixelRatios: [0.75, 1.5, 2],
  createGame(link) {
    const session = new Session(link);
    let painter: ValleyPainter | undefined;
    return {
      commands: session.commands,
      ticksPerSecond: session.ticksPerSecond,
      tick(reins) {
        session.tick(reins);
        painter?.react();
      },
      onPause: () => session.keepRecords(),
      createPainter(canvas) {
        painter = new ValleyPainter(canvas, link.settings, () => session.world);
        return painter;
      },
    };
  },
});
