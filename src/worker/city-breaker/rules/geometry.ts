import type { Point } from '../../../shared/city-breaker/places';
import { atan2, cos, log, sin, square } from '../../../shared/runtime/exact-math';
import { clamp, length, TAU } from '../../../shared/runtime/math';
import { between, type Rng, random } from '../../../shared/runtime/random';

export const CENTRE: Point = { x: 0, y: 0 };

export const distance = (from: Point, to: Point) => length(to.x - from.x, to.y - from.y);
export const bearing = (from: Point, to: Point) => atan2(to.y - from.y, to.x - from.x);

export function ahead(from: Point, heading: number, metres: number): Point {
  return { x: from.x + cos(heading) * metres, y: from.y + sin(heading) * metres };
}

/** Where a point lies for someone at `from` who faces `heading`: so far ahead, so far to the right. */
export function relative(from: Point, heading: number, to: Point) {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const cosine = cos(heading);
  const sine = sin(heading);
  return { along: east * cosine + south * sine, across: south * cosine - east * sine };
}

export function distanceToLeg(point: Point, from: Point, to: Point): number {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const share = clamp(
    ((point.x - from.x) * east + (point.y - from.y) * south) / (square(east) + square(south) || 1),
    0,
    1,
  );
  return length(from.x + east * share - point.x, from.y + south * share - point.y);
}

export function distanceToPath(point: Point, path: readonly Point[]): number {
  return path.reduce((least, to, index) => Math.min(least, distanceToLeg(point, path[index - 1] ?? to, to)), Infinity);
}

export const pathLength = (path: readonly Point[]) => sum(path, (to, index) => distance(path[index - 1] ?? to, to));
export const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x) || 0, y: Math.round(y) || 0 });
export const roll = (rng: Rng, [low, high]: readonly [number, number]) => between(rng, low, high);

/** A normal error with this standard deviation on each axis. */
export function scattered(rng: Rng, around: Point, deviation: number): Point {
  return ahead(around, random(rng) * TAU, deviation * Math.sqrt(-2 * log(1 - random(rng))));
}

export function sum<Item>(items: readonly Item[], value: (item: Item, index: number) => number): number {
  return items.reduce((total, item, index) => total + value(item, index), 0);
}

export function product<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total * value(item), 1);
}

export function mean<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return sum(items, value) / (items.length || 1);
}

export function sortedBy<Item>(items: readonly Item[], value: (item: Item) => number): Item[] {
  return [...items].sort((one, other) => value(one) - value(other));
}

/** The first item with the lowest value, from a list that is never empty. */
export function least<Item>(items: readonly Item[], value: (item: Item) => number): Item {
  return items.reduce((best, item) => (value(item) < value(best) ? item : best));
}
