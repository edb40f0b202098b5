import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import type { Box, Point } from '../../../shared/kronkorken/layout';
import type { RoomId } from '../../../shared/kronkorken/save';
import { GUESTS } from './guests';

export interface Resident {
  id: string;
  place: Point;
  badge: Point;
}

const FIGURE = { width: 26, height: 52, badgeDrop: 8 };

export function bodyAt([x, y]: Point): Box {
  return [x - FIGURE.width / 2, y - FIGURE.height, FIGURE.width, FIGURE.height];
}

export function peopleIn(room: RoomId): Resident[] {
  const roles = Object.entries(ROOMS[room].people).map(([id, spot]) => ({ id, ...spot }));
  return [...roles, ...GUESTS.filter((guest) => guest.room === room)].map(({ id, place, badge }) => ({
    id,
    place,
    badge: badge ?? [place[0], place[1] + FIGURE.badgeDrop],
  }));
}
