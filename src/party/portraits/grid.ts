import { FACE, PHOTO_SIZE, WINDOW_RADIUS } from './packed-photo';

// A portrait is a list of pixels, row by row. These say where an index lies in it.

export const xOf = (index: number) => index % PHOTO_SIZE;
export const yOf = (index: number) => Math.floor(index / PHOTO_SIZE);
/** 1 on the face's outline. */
export const fromFace = (index: number) =>
  Math.hypot((xOf(index) - FACE.x) / FACE.radiusX, (yOf(index) - FACE.y) / FACE.radiusY);
export const inFace = (index: number) => fromFace(index) < 1.05;
export const inWindow = (index: number) =>
  Math.hypot(xOf(index) - PHOTO_SIZE / 2, yOf(index) - PHOTO_SIZE / 2) < WINDOW_RADIUS + 2;

export function eachNeighbour<Item>(
  picture: readonly Item[],
  index: number,
  reach: number,
  visit: (item: Item) => void,
): void {
  const [x, y] = [xOf(index), yOf(index)];
  for (let row = Math.max(0, y - reach); row <= Math.min(PHOTO_SIZE - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(PHOTO_SIZE - 1, x + reach); column++) {
      visit(picture[row * PHOTO_SIZE + column] as Item);
    }
  }
}
