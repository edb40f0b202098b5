import type { Place } from '../../../shared/pickle-rustlers/views';
import { square } from '../../../shared/runtime/exact-math';
import { clamp, length, TAU } from '../../../shared/runtime/math';
import { between, type Rng } from '../../../shared/runtime/random';
import { distance, type Point, pointFrom, pullWithin, pushClear } from './bodies';
import { nearestOn, type Strip } from './strips';
import { KING, type SCENERY, VALLEY } from './tuning';

/** A line with a thickness of `radius` all round. Only shops and fences have a length. */
export interface Obstacle extends Strip {
  kind: keyof typeof SCENERY | 'jar' | 'shops' | 'fence' | 'pillar';
  radius: number;
  /** A fence that the Abrams has crushed, or a pillar that the King has run into. It blocks nothing. */
  broken: boolean;
}

/** A rectangle of ground. */
export interface Patch extends Strip {
  halfWidth: number;
}

/** One day's ground, as its seed lays it out. */
export interface Valley {
  name: string;
  place: Place;
  radius: number;
  obstacles: Obstacle[];
  /** For each square of a grid, the obstacles that a body inside it could touch. */
  cells: Obstacle[][];
  /** Packed dirt, on which a mount is faster. */
  street: Patch | undefined;
  /** Their furrows run along their heading. */
  fields: Patch[];
  /** From rim to rim. */
  railway: Patch | undefined;
  /** On the rim, beyond the tracks. */
  mine: Point | undefined;
}

export const CENTRE: Point = { x: 0, z: 0 };
export const START: Point = { x: 0, z: -VALLEY.startDistance };

const CELL = 8;
const CELLS_ACROSS = Math.ceil((VALLEY.radius * 2) / CELL);
const WIDEST_BODY = KING.radius;
export const PLACING_TRIES = 60;

export function sortIntoCells(obstacles: readonly Obstacle[]): Obstacle[][] {
  const middle = (step: number) => (step + 0.5) * CELL - VALLEY.radius;
  return Array.from({ length: square(CELLS_ACROSS) }, (_, index) => {
    const centre = { x: middle(index % CELLS_ACROSS), z: middle(Math.floor(index / CELLS_ACROSS)) };
    return obstacles.filter((one) => gapTo(one, centre) < WIDEST_BODY + CELL * Math.SQRT1_2);
  });
}

/** From a point to an obstacle's side. */
export function gapTo(obstacle: Obstacle, point: Point): number {
  return distance(point, nearestOn(obstacle, point)) - obstacle.radius;
}

/** Evenly spread over the ring's area. */
export function spotInRing(rng: Rng, inner: number, outer: number): Point {
  return pointFrom(CENTRE, between(rng, 0, TAU), Math.sqrt(between(rng, square(inner), square(outer))));
}

export function obstaclesNear(valley: Valley, { x, z }: Point): readonly Obstacle[] {
  return valley.cells[cellOf(z) * CELLS_ACROSS + cellOf(x)] ?? [];
}

function cellOf(metres: number): number {
  return clamp(Math.floor((metres + VALLEY.radius) / CELL), 0, CELLS_ACROSS - 1);
}

/** Slides a round body out of the scenery and back inside the rim. Pickles slip under fences. */
export function keepInTheOpen(valley: Valley, body: Point, radius: number, underFences = false): void {
  const { x, z } = body;
  for (const obstacle of obstaclesNear(valley, body)) {
    if (obstacle.broken || (underFences && obstacle.kind === 'fence')) continue;
    const reach = obstacle.halfLength + obstacle.radius + radius;
    if (Math.abs(obstacle.x - x) > reach || Math.abs(obstacle.z - z) > reach) continue;
    pushClear(body, nearestOn(obstacle, body), obstacle.radius + radius);
  }
  if (length(body.x, body.z) > valley.radius - radius) pullWithin(body, CENTRE, valley.radius - radius);
}

/** A place that the tank can reach, with some distance from the riders where the dice allow it. */
export function openSpot(
  valley: Valley,
  rng: Rng,
  inner: number,
  outer: number,
  shyOf: readonly Point[],
  by: number,
): Point {
  let spot = spotInRing(rng, inner, outer);
  for (let tries = 0; tries < PLACING_TRIES && shyOf.some((one) => distance(spot, one) < by); tries++)
    spot = spotInRing(rng, inner, outer);
  keepInTheOpen(valley, spot, VALLEY.gap / 2);
  return spot;
}
