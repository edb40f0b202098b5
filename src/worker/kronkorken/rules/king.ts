import { ROOMS } from '../../../shared/kronkorken/content/rooms';
import type { Box, Point } from '../../../shared/kronkorken/layout';
import type { RoomId } from '../../../shared/kronkorken/save';
import { distance, onFloor, wayAcross } from './floor';

/** In art pixels and ticks. */
export const WALK = {
  speed: 1.5,
  hurriedSpeed: 6,
  /** A long way is walked faster, so that none takes more than this. */
  mostTicks: 100,
  /** He stands this far beside what he deals with, so that both can be seen. */
  elbowRoom: 15,
  /** A second tap this near the first hurries him. */
  sameSpot: 16,
};

/** The king in a room. This is not saved: after a reload he stands at his usual place. */
export interface King {
  room: RoomId;
  at: Point;
  facesLeft: boolean;
  way: Point[];
  speed: number;
  /** How far he has come, for his legs. */
  walked: number;
  /** The hotspot that he is going to, or last went to. */
  goal: string | undefined;
}

export function kingIn(room: RoomId, at = ROOMS[room].king): King {
  return { room, at, facesLeft: false, way: [], speed: WALK.speed, walked: 0, goal: undefined };
}

/** Where to stand for something: on its nearer side, unless only the other has room. */
export function placeBeside({ room, at }: King, [left, top, width, height]: Box): Point {
  const sides = [left - WALK.elbowRoom, left + width + WALK.elbowRoom].map((x) => {
    const wanted: Point = [x, top + height + 2];
    const place = onFloor(ROOMS[room].floor, wanted);
    return { place, cost: distance(place, wanted) * 6 + distance(place, at) };
  });
  return sides.reduce((best, side) => (side.cost < best.cost ? side : best)).place;
}

/** Sets him off, or hurries him if he is on that way already. */
export function send(king: King, target: Point, goal?: string): void {
  const { floor } = ROOMS[king.room];
  const to = onFloor(floor, target);
  const end = king.way.at(-1);
  if (end && goal === king.goal && (goal || distance(end, to) < WALK.sameSpot)) {
    king.speed = Math.max(king.speed, WALK.hurriedSpeed);
    return;
  }
  king.goal = goal;
  king.way = wayAcross(floor, onFloor(floor, king.at), to);
  const far = king.way.reduce((sum, corner, index) => sum + distance(king.way[index - 1] ?? king.at, corner), 0);
  king.speed = Math.max(WALK.speed, far / WALK.mostTicks);
}

/** Returns whether he has arrived with this step. */
export function stride(king: King): boolean {
  const [corner] = king.way;
  if (!corner) return false;
  const [x, y] = king.at;
  const left = distance(king.at, corner);
  if (Math.abs(corner[0] - x) > 1) king.facesLeft = corner[0] < x;
  king.walked += Math.min(left, king.speed);
  if (left > king.speed) {
    king.at = [x + ((corner[0] - x) * king.speed) / left, y + ((corner[1] - y) * king.speed) / left];
    return false;
  }
  king.at = corner;
  king.way.shift();
  return king.way.length === 0;
}
