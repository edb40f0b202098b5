import { bearing, distance, type Point } from '../bodies';
import { footingAt } from '../places/footing';
import { along, spotOn } from '../strips';
import type { Valley } from '../valley';

const SAMPLE_METRES = 6;
/** A way round must save this many metres, or a bot would dither between the two. */
const WORTH_A_BEND = 1.5;
/** It joins the street this far ahead. */
const SLIP_ROAD = [10, 22];

const sample: Point = { x: 0, z: 0 };

/** A straight ride's length, in metres of plain ground. */
export function wayLength(valley: Valley, from: Point, to: Point): number {
  const metres = distance(from, to);
  if (!valley.street && valley.fields.length === 0) return metres;
  const heading = bearing(from, to);
  const steps = Math.ceil(metres / SAMPLE_METRES);
  let sum = 0;
  for (let step = 0.5; step < steps; step++) {
    sample.x = from.x + ((to.x - from.x) * step) / steps;
    sample.z = from.z + ((to.z - from.z) * step) / steps;
    sum += metres / steps / footingAt(valley, sample, heading);
  }
  return sum;
}

/** The goal itself, or the turning point of a faster way there. */
export function fastestWay(valley: Valley, from: Point, goal: Point): Point {
  let best = goal;
  let least = wayLength(valley, from, goal) - WORTH_A_BEND;
  for (const bend of bends(valley, from, goal)) {
    const metres = wayLength(valley, from, bend) + wayLength(valley, bend, goal);
    if (metres >= least || distance(from, bend) < SAMPLE_METRES) continue;
    best = bend;
    least = metres;
  }
  return best;
}

function* bends({ street, fields }: Valley, from: Point, goal: Point): Generator<Point> {
  if (street) {
    const way = Math.sign(along(street, goal) - along(street, from));
    for (const metres of SLIP_ROAD) yield spotOn(street, along(street, from) + way * metres);
    yield spotOn(street, along(street, goal) - way * SAMPLE_METRES);
  }
  for (const field of fields) {
    if (distance(from, field) > distance(from, goal) + field.halfLength) continue;
    for (const end of [-1, 1]) {
      for (const side of [-1.2, 0, 1.2]) yield spotOn(field, end * (field.halfLength + 2), side * field.halfWidth);
    }
  }
}
