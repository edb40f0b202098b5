import { GAGS, type GagName } from '../../../../shared/kronkorken/content/gags';
import { type Gag, shareOfGag } from '../../rules/gag';
import { magnify } from '../pixels/lens';
import type { Pixels } from '../pixels/pixels';
import type { Actor, Moment } from '../scenery';
import { colours, dive, dragon, lantern, mandarin, steamEars } from './duels';
import { during, type GagArt, type Take } from './gag-art';
import { blue, chainsawGag, evaporate, pigeons, quench, sneeze, summit } from './puzzles';
import { bite, fire, surprise, unmask } from './story';

// biome-ignore format: by file
const ART: Record<GagName, GagArt> = {
  fire, bite, unmask, surprise,
  chainsaw: chainsawGag, sneeze, pigeons, summit, blue, evaporate, quench,
  dive, steamEars, lantern, colours, dragon, mandarin,
};

const CLOSE_UP = { factor: 2, easeSeconds: 0.25 };

/** One frame of a gag: the people as it has them, and what it paints over the finished picture. */
export function perform(gag: Gag, actors: readonly Actor[], { time, flashes }: Moment) {
  const { cast, draw, closeUp } = ART[gag.name];
  const take: Take = {
    t: shareOfGag(gag),
    time,
    placeOf: (id) => actors.find((actor) => actor.id === id)?.place ?? [0, 0],
  };
  return {
    actors: actors.map((actor): Actor => ({ ...actor, ...cast?.[actor.id ?? '']?.(take, actor) })),
    finish(p: Pixels): void {
      draw(p, take);
      // Whoever has switched off the strobe gets a cut instead of a rush.
      const nearness = flashes ? during(take.t * GAGS[gag.name].seconds, 0, CLOSE_UP.easeSeconds) : 1;
      if (closeUp) magnify(p, closeUp(take), 1 + nearness * (CLOSE_UP.factor - 1));
    },
  };
}
