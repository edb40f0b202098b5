import type { Look } from '../../../../shared/kronkorken/content/look';
import type { Point } from '../../../../shared/kronkorken/layout';
import { hash } from '../../../../shared/runtime/random';
import type { Actor } from '../scenery';

export interface Courtier {
  id: string;
  look: Look;
}

/** The court stands on a flight of steps, each row between the heads of the next, so that no face is covered. */
export const STEPS = { top: 132, rise: 26, count: 6 };
/** How many rows the court forms, against the square root of its size: deep for an upright phone, wide for a picture. */
export const DEPTH = { hall: 0.95, picture: 0.66 };
const SHOULDERS = 27;
/** On each step, how far from the middle the first guest stands at the least. The carpet and the cake stay in view. */
const AISLE = [40, 27, 40, 27, 40, 0];
const THRONES: Record<string, Point | undefined> = { king: [82, 118], partner: [111, 118] };

function placesFor(count: number, depth: number): Point[] {
  const rows = Math.min(STEPS.count, Math.round(Math.sqrt(count) * depth));
  const places = AISLE.slice(0, rows).flatMap((aisle, row) =>
    Array.from({ length: Math.ceil(count / rows) }, (_, seat) => aisle + seat * SHOULDERS).flatMap((away) =>
      (away ? [-away, away] : [0]).map((offset): Point => [96 + offset, STEPS.top + row * STEPS.rise]),
    ),
  );
  // Chance picks the side, or a list of couples would put all the women on one.
  const remoteness = ([x, y]: Point) => Math.abs(x - 96) + (y - STEPS.top) / 8 + hash(x, y) / 10;
  return places.sort((one, other) => remoteness(one) - remoteness(other));
}

/** Whatever is long would reach across a neighbour's face, and is swapped for a stein. */
function festive(look: Look, index: number): Look {
  const dances = index % 3 === 1;
  return { ...look, holds: dances ? undefined : 'stein', backpack: false, idle: dances ? 'dance' : 'toast' };
}

/** The two who reign stand before their thrones, and the others outward from there in the order given. */
export function placeCourt(court: readonly Courtier[], depth = DEPTH.hall): Actor[] {
  const places = placesFor(court.filter(({ id }) => !THRONES[id]).length, depth);
  return court.map(({ id, look }, index) => {
    const throne = THRONES[id];
    const place = throne ?? places.shift() ?? [0, 0];
    // The royals raise their steins away from each other, and everyone else toward them.
    return { id, look: festive(look, throne ? 0 : index), place, mirrored: place[0] > 96 === !throne };
  });
}
