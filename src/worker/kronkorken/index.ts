import { isCastId } from '../../shared/kronkorken/content/cast';
import { channels, type Kronkorken } from '../../shared/kronkorken/protocol';
import type { Session as EngineSession, Link } from '../runtime/game';
import { runEngine } from '../runtime/run-engine';
import { type Adventure, newAdventure } from './rules/adventure';
import { TICKS_PER_SECOND } from './rules/real-time';
import { Session } from './session/session';
import { createPainter, groupPicture, toImageData } from './view/painter';
import { lookOf } from './view/people/figure';
import { paintPortrait } from './view/people/portrait';

function createSession(link: Link<Kronkorken>): EngineSession<Kronkorken, Adventure | undefined> {
  const session = new Session(link);
  return {
    get scene() {
      return session.adventure;
    },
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
  };
}

runEngine<Kronkorken, Adventure | undefined>({
  channels,
  context: '2d',
  pixelRatios: [1, 1, 1],
  createSession,
  createSpeedTest(link) {
    const session = createSession(link);
    session.commands.start(1, { ...newAdventure(1).progress, act: 2, activity: null });
    return session;
  },
  createPainter,
});
