import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import { CALLING } from '../../../shared/kronkorken/content/script';
import { CORE, type Wing } from '../../../shared/kronkorken/layout';
import { personOf } from '../../../shared/kronkorken/party/party';
import { calledOf } from '../../../shared/kronkorken/party/template';
import type { Progress, RoomId } from '../../../shared/kronkorken/save';
import type { Hotspot } from '../../../shared/kronkorken/views';
import { has, holds } from './facts';
import { bodyAt, peopleIn, wingOf } from './residents';
import { guestNode, openingFor } from './talk';

/** A name longer than this gives way to its short form on the badge. */
const BADGE_LETTERS = 14;
/** The arrows to the wings lie along the foot of the core. */
const ARROW = { width: 30, top: 228, height: 14, badgeInset: 24, badgeY: 241 };

export const isKnown = (progress: Progress, room: RoomId) => room !== 'bunker' || has(progress, 'bunker');

function badgeLabel(id: string): string {
  const person = personOf(id);
  const name = person.name.replace(/ \(.*/, '');
  return name.length > BADGE_LETTERS ? calledOf(person) : name;
}

/** From the core to each wing that has guests in it, and from a wing back. */
function arrows(room: RoomId, from: Wing): Hotspot[] {
  const peopled = (wing: Wing) => peopleIn(room).some(({ place }) => wingOf(place) === wing);
  const sides = from === 0 ? ([-1, 1] as const).filter(peopled) : [-from];
  return sides.map((side) => {
    const pansTo = (from + side) as Wing;
    const edge = (from + Math.max(0, side)) * CORE.width;
    const name = pansTo === 0 ? 'Zurück' : 'Gäste';
    return {
      id: `wing:${pansTo}`,
      kind: 'exit',
      label: side < 0 ? `◂ ${name}` : `${name} ▸`,
      area: [side < 0 ? edge : edge - ARROW.width, ARROW.top, ARROW.width, ARROW.height],
      badge: [edge - side * ARROW.badgeInset, ARROW.badgeY],
      pansTo,
    };
  });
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
    ...arrows(progress.room, wing),
  ];
}
