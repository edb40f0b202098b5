import type { Link, Session } from '../../../src/worker/runtime/game';
import type { Firefly } from '../shared';
import { type Night, newNight, TUNING, tick } from './rules';

export function createSession(link: Link<Firefly>, night?: Night): Session<Firefly, Night | undefined> {
  const enter = (next?: Night) => {
    night = next;
    link.show(next ? 'play' : 'title');
  };
  return {
    get scene() {
      return night;
    },
    commands: { toTitle: () => enter(), start: (seed, caught) => enter(newNight(seed, caught)) },
    ticksPerSecond: TUNING.ticksPerSecond,
    tick(input) {
      if (!night) return;
      tick(night, input);
      for (const event of night.events) link.cue(event);
      if (night.events.length > 0) link.save({ caught: night.caught });
      link.hud.caught = night.caught;
      link.hud.jar = Math.round(night.jar * 100);
    },
  };
}
