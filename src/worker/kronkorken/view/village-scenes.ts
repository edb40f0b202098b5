import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import type { RoomId } from '../../../shared/kronkorken/save';
import { peopleIn } from '../rules/village';
import { lookOf } from './people/figure';
import { twinkle } from './props/effects';
import type { Actor, Scene } from './scene';
import { atelier } from './scenes/atelier';
import { bunker } from './scenes/bunker';
import { hinterland } from './scenes/hinterland';
import { market } from './scenes/market';
import { mountains } from './scenes/mountains';
import { tavern } from './scenes/tavern';

/** Adds whoever the cast places in a room, the king, and a glint on each thing that can be poked. */
function peopled(room: RoomId, scene: Scene): Scene {
  const { king, things } = ROOMS[room];
  const people = peopleIn(room).map(({ id, place }): Actor => ({ id, place, look: lookOf(id) }));
  const kingsLook = lookOf('sascha');
  return {
    ...scene,
    actors(moment) {
      const activity = moment.adventure?.progress.activity;
      const partner =
        activity?.kind === 'talk' ? people.find(({ id }) => activity.node.startsWith(`${id}.`)) : undefined;
      const mirrored = partner !== undefined && partner.place[0] < king[0];
      return [...(scene.actors?.(moment) ?? []), ...people, { id: 'sascha', look: kingsLook, place: king, mirrored }];
    },
    overlay(p, moment) {
      scene.overlay?.(p, moment);
      Object.values(things).forEach(({ area: [x, y, width] }, index) => {
        twinkle(p, x + width * 0.7, y + 4, moment.time / 3 + index * 0.27);
      });
    },
  };
}

export const VILLAGE_SCENES: Record<RoomId, Scene> = {
  tavern: peopled('tavern', tavern),
  atelier: peopled('atelier', atelier),
  market: peopled('market', market),
  hinterland: peopled('hinterland', hinterland),
  mountains: peopled('mountains', mountains),
  bunker: peopled('bunker', bunker),
};
