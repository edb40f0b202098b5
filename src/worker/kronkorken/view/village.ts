import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import type { RoomId } from '../../../shared/kronkorken/save';
import type { Adventure } from '../rules/adventure';
import { outcomeOf } from '../rules/duels';
import { holds } from '../rules/facts';
import { isAmongGuests } from '../rules/guests';
import { WALK } from '../rules/king';
import { peopleIn } from '../rules/residents';
import { drawThrows } from './gags/boar-duel';
import { duelOf, isAttending, kingOf, residentsOf } from './people/blocking';
import { BUSINESS } from './people/business';
import { lookOf } from './people/figure';
import { WHITE } from './pixels/colour';
import { wobble } from './pixels/lens';
import { times } from './pixels/noise';
import { veil } from './pixels/paints';
import type { Pixels } from './pixels/pixels';
import { confetti, twinkle } from './props/effects';
import { paintItem } from './props/items';
import type { Moment, Scenery } from './scenery';
import { atelier } from './scenes/atelier';
import { bunker } from './scenes/bunker';
import { hinterland } from './scenes/hinterland';
import { market } from './scenes/market';
import { mountains } from './scenes/mountains';
import { tavern } from './scenes/tavern';

/** A thing that is poked shakes for this long. */
const WOBBLE_TICKS = 24;

/** Where the king is going, the dust of his hurry, and what he holds up. */
function drawErrand(p: Pixels, { king, inHand }: Adventure, { time }: Moment): void {
  const [x, y] = king.at;
  const end = king.way.at(-1);
  const ahead = king.facesLeft ? -1 : 1;
  if (end)
    times(10, (dash) =>
      p.dot(WHITE, end[0] + Math.cos(dash * 0.628 + time * 3) * 7, end[1] + Math.sin(dash * 0.628 + time * 3) * 2.5),
    );
  if (end && king.speed >= WALK.hurriedSpeed)
    times(4, (puff) => p.oval(veil(WHITE, 0.6 - puff * 0.13), x - ahead * (10 + puff * 7), y - 3 - puff, 3 + puff));
  if (inHand) p.stamp(paintItem(inHand), x + ahead * 17, y - 44 + Math.sin(time * 5));
}

/** Adds a room's people and the king, and lets its things glint and shake. */
function peopled(room: RoomId, scenery: Scenery): Scenery {
  const things = Object.entries(ROOMS[room].things);
  const people = peopleIn(room).map(({ id, place }) => ({ id, place, look: lookOf(id) }));
  return {
    ...scenery,
    actors(moment) {
      const extras = (scenery.actors?.(moment) ?? []).filter(({ place }) => !isAmongGuests(room, place));
      const { adventure } = moment;
      if (!adventure) return extras;
      return [...extras, ...residentsOf(people, adventure, moment), kingOf(adventure, moment)];
    },
    overlay(p, moment) {
      scenery.overlay?.(p, moment);
      const { adventure, time } = moment;
      if (!adventure || adventure.gag) return;
      const { king, progress, ticks, touchedAt = -WOBBLE_TICKS } = adventure;
      for (const { id, place } of people) if (!isAttending(id, adventure)) BUSINESS[id]?.draw?.(p, moment, ...place);
      things.forEach(([id, [, area, when]], index) => {
        const left = 1 - (ticks - touchedAt) / WOBBLE_TICKS;
        if (id === king.goal && left > 0) wobble(p, area, Math.sin(left * 16) * left * 3.5);
        if (holds(progress, when)) twinkle(p, area[0] + area[2] - 4, area[1] + 2, time / 5 + index * 0.27);
      });
      drawErrand(p, adventure, moment);
      const duel = duelOf(adventure);
      if (duel?.kind === 'boar') drawThrows(p, duel, king.at, time);
      if (duel && outcomeOf(duel) === 'won') confetti(p, time * 2, 60);
    },
  };
}

export const VILLAGE_SCENES: Record<RoomId, Scenery> = {
  tavern: peopled('tavern', tavern),
  atelier: peopled('atelier', atelier),
  market: peopled('market', market),
  hinterland: peopled('hinterland', hinterland),
  mountains: peopled('mountains', mountains),
  bunker: peopled('bunker', bunker),
};
