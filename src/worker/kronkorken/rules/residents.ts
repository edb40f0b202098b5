import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import { type Box, CORE, type Point, type Wing } from '../../../shared/kronkorken/layout';
import { GUEST_IDS, personOf } from '../../../shared/kronkorken/party/party';
import { ROOM_IDS, type RoomId } from '../../../shared/kronkorken/save';

export interface Resident {
  id: string;
  place: Point;
  badge: Point;
}

const FIGURE = { width: 26, height: 52, badgeDrop: 8, badgeLift: 64 };
/** Guests stand in groups of this many for as long as there are wings to spare. */
const GROUP = 4;
/** The places in a wing, from the left. The back row wears its badges overhead, clear of the front row. */
// biome-ignore format: places
const SPOTS: readonly Point[] = [[66, 224], [94, 184], [122, 226], [38, 182], [150, 183], [172, 222]];
const FRONT_ROW_FROM = 200;

/** The bunker is a secret, so nobody must have to find it in order to find themselves. */
const WINGS = ([1, -1] as const).flatMap((wing) =>
  ROOM_IDS.filter((room) => room !== 'bunker').map((room) => ({ room, wing })),
);

export function bodyAt([x, y]: Point): Box {
  return [x - FIGURE.width / 2, y - FIGURE.height, FIGURE.width, FIGURE.height];
}

export const wingOf = ([x]: Point): Wing => (x < 0 ? -1 : x > CORE.width ? 1 : 0);

const underFeet = ([x, y]: Point): Point => [x, y + FIGURE.badgeDrop];

function placeEveryone(): (Resident & { room: RoomId })[] {
  const roles = ROOM_IDS.flatMap((room) =>
    Object.entries(ROOMS[room].people).map(([id, { place, badge = underFeet(place) }]) => ({ id, room, place, badge })),
  );
  const placed = GUEST_IDS.flatMap((id) => {
    const { room, place, badge } = personOf(id);
    return room && place ? [{ id, room, place, badge: badge ?? underFeet(place) }] : [];
  });
  const others = GUEST_IDS.filter((id) => !placed.some((guest) => guest.id === id));
  const wings = WINGS.slice(0, Math.ceil(others.length / GROUP));
  const standing = wings.flatMap(({ room, wing }, index) => {
    const group = others.filter((_, guest) => guest % wings.length === index);
    return SPOTS.flatMap(([across, y], spot) => {
      const id = group[spot];
      const x = wing > 0 ? CORE.width + across : -across;
      const badge = y > FRONT_ROW_FROM ? underFeet([x, y]) : ([x, y - FIGURE.badgeLift] as const);
      return id ? [{ id, room, place: [x, y] as const, badge }] : [];
    });
  });
  return [...roles, ...placed, ...standing];
}

const EVERYONE = placeEveryone();

export const peopleIn = (room: RoomId): Resident[] => EVERYONE.filter((resident) => resident.room === room);
