import { square } from '../../../shared/runtime/exact-math';
import { clamp, TAU } from '../../../shared/runtime/math';
import { between, createRng, type Rng } from '../../../shared/runtime/random';
import { seedFromText } from '../../../shared/runtime/seed-text';
import { distance, type Point, pointFrom, pullWithin, pushClear } from './bodies';
import { JAR, KING, SCENERY, VALLEY } from './tuning';

export interface Obstacle extends Point {
  kind: keyof typeof SCENERY | 'jar';
  radius: number;
}

/** The part of a run that never changes. */
export interface Valley {
  name: string;
  obstacles: Obstacle[];
  /** For each square of a grid, the obstacles that a body inside it could touch. */
  cells: Obstacle[][];
}

export const CENTRE: Point = { x: 0, z: 0 };
export const START: Point = { x: 0, z: -VALLEY.startDistance };

const CELL = 8;
const CELLS_ACROSS = Math.ceil((VALLEY.radius * 2) / CELL);
const WIDEST_BODY = KING.radius;
const START_LANE_WIDTH = 6;
const PLACING_TRIES = 60;

export function createValley(name: string): Valley {
  const rng = createRng(seedFromText(name));
  const obstacles: Obstacle[] = [{ kind: 'jar', x: 0, z: 0, radius: JAR.radius }];
  for (const kind of Object.keys(SCENERY) as (keyof typeof SCENERY)[]) {
    for (let left: number = SCENERY[kind].count; left > 0; left--) scatter(rng, obstacles, kind);
  }
  const cells = Array.from({ length: square(CELLS_ACROSS) }, (_, index) => {
    const middle = (step: number) => (step + 0.5) * CELL - VALLEY.radius;
    const centre = { x: middle(index % CELLS_ACROSS), z: middle(Math.floor(index / CELLS_ACROSS)) };
    return obstacles.filter((one) => distance(centre, one) < one.radius + WIDEST_BODY + CELL * Math.SQRT1_2);
  });
  return { name, obstacles, cells };
}

/** Leaves a gap around everything, so that no pocket can trap a mount, and keeps the first ride to the jar clear. */
function scatter(rng: Rng, obstacles: Obstacle[], kind: keyof typeof SCENERY): void {
  const { radius: sizes, nearest } = SCENERY[kind];
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const radius = between(rng, sizes[0], sizes[1]);
    const spot = spotInRing(rng, nearest + radius, VALLEY.radius - VALLEY.gap - radius);
    const inLane = spot.z < 0 && Math.abs(spot.x) < START_LANE_WIDTH + radius;
    if (inLane || obstacles.some((other) => distance(spot, other) < radius + other.radius + VALLEY.gap)) continue;
    obstacles.push({ kind, x: spot.x, z: spot.z, radius });
    return;
  }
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

/** Slides a round body out of the scenery and back inside the fence. */
export function keepInTheOpen(valley: Valley, body: Point, radius: number): void {
  for (const obstacle of obstaclesNear(valley, body)) pushClear(body, obstacle, obstacle.radius + radius);
  pullWithin(body, CENTRE, VALLEY.radius - radius);
}

/** A place that the tank can reach, with some distance from the rider where the dice allow it. */
export function openSpot(valley: Valley, rng: Rng, inner: number, outer: number, shyOf: Point, by: number): Point {
  let spot = spotInRing(rng, inner, outer);
  for (let tries = 0; tries < PLACING_TRIES && distance(spot, shyOf) < by; tries++)
    spot = spotInRing(rng, inner, outer);
  keepInTheOpen(valley, spot, VALLEY.gap / 2);
  return spot;
}
