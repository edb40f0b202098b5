import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import { CALLING } from '../../../shared/kronkorken/content/script';
import type { Wing } from '../../../shared/kronkorken/layout';
import { calledOf } from '../../../shared/kronkorken/party/description';
import { personOf } from '../../../shared/kronkorken/party/party';
import type { Progress, RoomId } from '../../../shared/kronkorken/save';
import type { Hotspot } from '../../../shared/kronkorken/views';
import { has, holds } from './facts';
import { arrowsIn } from './guests';
import { bodyAt, peopleIn } from './residents';
import { guestNode, openingFor } from './talk';

/** A name longer than this gives way to its short form on the badge. */
const BADGE_LETTERS = 12;

export const isKnown = (progress: Progress, room: RoomId) => room !== 'bunker' || has(progress, 'bunker');

function badgeLabel(id: string): string {
  const person = personOf(id);
  const name = person.name.replace(/ \(.*/, '');
  return name.length > BADGE_LETTERS ? calledOf(person) : name;
}

/** All that can be tapped in the room, from the back to the front. Each kind has ids of its own. */
export function hotspotsOf(progress: Progress, wing: Wing): Hotspot[] {
  const { things, exits, people } = ROOMS[progress.room];
  return [
    ...Object.entries(things)
      .filter(([, [, , when]]) => holds(progress, when))
      .map(([id, [label, area]]): Hotspot => ({ id, kind: 'thing', label, area })),
    ...exits
      .filter(({ to }) => isKnown(progress, to))
      .map(({ to, ...exit }): Hotspot => ({ id: to, kind: 'exit', leadsTo: to, ...exit })),
    ...peopleIn(progress.room).map(({ id, place, badge }): Hotspot => {
      const hasRole = Object.hasOwn(people, id);
      const calling = hasRole && CALLING[id]?.some((condition) => holds(progress, condition));
      return {
        id: hasRole || openingFor(progress, id) ? id : guestNode(id),
        kind: 'person',
        label: badgeLabel(id),
        area: bodyAt(place),
        badge,
        calling,
      };
    }),
    ...arrowsIn(progress.room, wing),
  ];
}
