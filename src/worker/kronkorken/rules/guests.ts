import { CORE, type Point, type Wing } from '../../../shared/kronkorken/layout';
import { GUEST_IDS, personOf } from '../../../shared/kronkorken/party/party';
import { ROOM_IDS, type RoomId } from '../../../shared/kronkorken/save';
import type { Hotspot } from '../../../shared/kronkorken/views';

// Where those without a role stand. A house party that has none is built without this file.

interface PlacedGuest {
  id: string;
  room: RoomId;
  place: Point;
  /** Under the feet unless it is given. */
  badge?: Point;
}

/** Guests stand in groups of this many for as long as there are wings to spare. */
const GROUP = 4;
/** The places in a wing, from its inner edge. */
// biome-ignore format: places
const SPOTS: readonly Point[] = [[66, 224], [94, 184], [122, 226], [38, 182], [150, 183], [172, 222]];
/** The back row wears its badges overhead, clear of the front row. */
const BACK_ROW = { untilY: 200, badgeLift: 64 };
/** The ways to the wings lie at the foot of the core. Their badges hang at its top, where no room has any. */
const ARROW = { width: 30, top: 228, height: 14, badgeInset: 24, badgeY: 9 };

/** The bunker is a secret, so nobody must have to find it in order to find themselves. */
const WINGS = ([1, -1] as const).flatMap((wing) =>
  ROOM_IDS.filter((room) => room !== 'bunker').map((room) => ({ room, wing })),
);

function placeGuests(): PlacedGuest[] {
  const placed = GUEST_IDS.flatMap((id) => {
    const { room, place, badge } = personOf(id);
    return room && place ? [{ id, room, place, badge }] : [];
  });
  const others = GUEST_IDS.filter((id) => !placed.some((guest) => guest.id === id));
  const wings = WINGS.slice(0, Math.ceil(others.length / GROUP));
  const standing = wings.flatMap(({ room, wing }, index) => {
    // Neighbours on the host's list, who are often couples, stand together.
    const group = others.filter((_, guest) => Math.floor((guest * wings.length) / others.length) === index);
    return SPOTS.flatMap(([across, y], spot): PlacedGuest[] => {
      const id = group[spot];
      const x = wing > 0 ? CORE.width + across : -across;
      return id
        ? [{ id, room, place: [x, y], badge: y < BACK_ROW.untilY ? [x, y - BACK_ROW.badgeLift] : undefined }]
        : [];
    });
  });
  return [...placed, ...standing];
}

export const GUESTS = placeGuests();

const wingOf = ([x]: Point): Wing => (x < 0 ? -1 : x > CORE.width ? 1 : 0);

/** Whether guests stand in the wing that holds this place. The room's nameless extras make way for them. */
export function isAmongGuests(room: RoomId, place: Point): boolean {
  const wing = wingOf(place);
  return wing !== 0 && GUESTS.some((guest) => guest.room === room && wingOf(guest.place) === wing);
}

/** From the core to each wing that has guests in it, and from a wing back. */
export function arrowsIn(room: RoomId, from: Wing): Hotspot[] {
  const sides = from === 0 ? [-1, 1].filter((side) => isAmongGuests(room, [side * CORE.width * 2, 0])) : [-from];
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
