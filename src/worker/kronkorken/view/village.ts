import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import type { RoomId } from '../../../shared/kronkorken/save';
import { duelPanel } from '../rules/duels';
import { peopleIn } from '../rules/village';
import { lookOf } from './people/figure';
import { confetti, twinkle } from './props/effects';
import type { Actor, Moment, Scenery } from './scenery';
import { atelier } from './scenes/atelier';
import { bunker } from './scenes/bunker';
import { hinterland } from './scenes/hinterland';
import { market } from './scenes/market';
import { mountains } from './scenes/mountains';
import { tavern } from './scenes/tavern';

/** Whom the king is dealing with, and how the last round of a duel went for him. */
function encounterOf({ adventure }: Moment): { partner?: string; outcome?: string } {
  const activity = adventure?.progress.activity;
  if (!activity || activity.kind === 'briefing') return {};
  if (activity.kind === 'talk') return { partner: activity.node.split('.')[0] };
  const { rival, verdict } = duelPanel(activity);
  return { partner: rival.id, outcome: verdict?.outcome };
}

/** Adds whoever the cast places in a room, the king, and a glint on each thing that can be poked. */
function peopled(room: RoomId, scene: Scenery): Scenery {
  const { king, things } = ROOMS[room];
  const people = peopleIn(room).map(({ id, place }): Actor => ({ id, place, look: lookOf(id) }));
  const kingsLook = lookOf('king');
  return {
    ...scene,
    actors(moment) {
      const { partner, outcome } = encounterOf(moment);
      const [winner, loser] = outcome === 'won' ? ['king', partner] : outcome === 'lost' ? [partner, 'king'] : [];
      const mirrored = people.some(({ id, place }) => id === partner && place[0] < king[0]);
      const cast: Actor[] = [...people, { id: 'king', look: kingsLook, place: king, mirrored }];
      const cheering = moment.beat % 1 < 0.5 ? 'cheer' : 'sway';
      const reacting = cast.map(
        (actor): Actor =>
          actor.id === winner
            ? { ...actor, pose: cheering }
            : actor.id === loser
              ? { ...actor, pose: 'crouch' }
              : actor,
      );
      return [...(scene.actors?.(moment) ?? []), ...reacting];
    },
    overlay(p, moment) {
      scene.overlay?.(p, moment);
      if (encounterOf(moment).outcome === 'won') confetti(p, moment.time * 2, 60);
      Object.values(things).forEach(({ area: [x, y, width] }, index) => {
        twinkle(p, x + width - 4, y - 2, moment.time / 3 + index * 0.27);
      });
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
