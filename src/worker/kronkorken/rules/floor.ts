import { type Box, contains, type Point } from '../../../shared/kronkorken/layout';
import { clamp, length } from '../../../shared/runtime/math';

export const distance = (from: Point, to: Point) => length(to[0] - from[0], to[1] - from[1]);

const within = ([left, top, width, height]: Box, [x, y]: Point): Point => [
  clamp(x, left, left + width),
  clamp(y, top, top + height),
];

function overlapOf(one: Box, other: Box): Box | undefined {
  const [left, top] = [Math.max(one[0], other[0]), Math.max(one[1], other[1])];
  const width = Math.min(one[0] + one[2], other[0] + other[2]) - left;
  const height = Math.min(one[1] + one[3], other[1] + other[3]) - top;
  return width >= 0 && height >= 0 ? [left, top, width, height] : undefined;
}

/** The place on the floor that is nearest to a point. */
export function onFloor(floor: readonly Box[], point: Point): Point {
  return floor
    .map((box) => within(box, point))
    .reduce((best, place) => (distance(place, point) < distance(best, point) ? place : best));
}

/** The corners of a way through as few boxes as possible, ending at `to`. Both ends must be on the floor. */
export function wayAcross(floor: readonly Box[], from: Point, to: Point): Point[] {
  const reached = floor.filter((box) => contains(box, from)).map((box) => ({ box, corners: [] as Point[] }));
  // The list grows while it is walked, which makes this a breadth-first search.
  for (const { box, corners } of reached) {
    if (contains(box, to)) return [...corners, to];
    for (const next of floor) {
      const door = overlapOf(box, next);
      if (!door || reached.some((known) => known.box === next)) continue;
      const [x, y] = corners.at(-1) ?? from;
      reached.push({ box: next, corners: [...corners, within(door, [(x + to[0]) / 2, (y + to[1]) / 2])] });
    }
  }
  return [to];
}
