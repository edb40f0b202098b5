import { isCastId } from '../../shared/kronkorken/content/cast';
import { channels, type Kronkorken } from '../../shared/kronkorken/protocol';
import { runEngine } from '../runtime/run-engine';
import { TICKS_PER_SECOND } from './rules/real-time';
import { Session } from './session';
import { createPainter, groupPicture, toImageData } from './view/painter';
import { lookOf } from './view/people/figure';
import { paintPortrait } from './view/people/portrait';

runEngine<Kronkorken>({
  channels,
  context: '2d',
  pixelRatios: [1, 1, 1],
  createGame(link) {
    const session = new Session(link);
    return {
      commands: {
        toTitle: () => session.end(),
        start: (seed, saved) => session.start(seed, saved),
        play: (move) => session.play(move),
        hear: (seconds) => session.hear(seconds),
        strum: (lane, seconds) => session.strum(lane, seconds),
        portrait: (id, talking) => toImageData(paintPortrait(lookOf(isCastId(id) ? id : 'sascha'), talking)),
        groupPicture,
      },
      ticksPerSecond: TICKS_PER_SECOND,
      tick: (input) => session.tick(input),
      createPainter: (canvas) => createPainter(canvas, () => session.adventure, link.settings),
    };
  },
});
