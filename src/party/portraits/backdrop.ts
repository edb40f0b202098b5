import { eachNeighbour, fromFace, inFace, xOf, yOf } from './grid';
import { difference, type Lab, labOfColour } from './oklab';
import { FACE, PHOTO_SIZE } from './packed-photo';

const BACKDROP = labOfColour(0x2f8fa8);
const WALL = {
  /** It is looked for this many times as far out as the face's outline. */
  from: 1.8,
  /** It is plain if this share of it is of one colour. */
  plainShare: 0.6,
  /** In OKLab, how far it may stray from that colour: beside the hair, which may be as pale, and below. */
  likeness: { above: 0.065, below: 0.1 },
};
const NECK_HALF_WIDTH = 15;

const isBelow = (index: number) => yOf(index) > FACE.y + FACE.radiusY / 3;
const isPerson = (index: number) =>
  inFace(index) || (isBelow(index) && Math.abs(xOf(index) - FACE.x) < NECK_HALF_WIDTH);

/** The open pixels that can be reached from the picture's top and upper sides. */
function floodFromAbove(isOpen: readonly boolean[]): Set<number> {
  const indices = isOpen.map((_, index) => index);
  const isEdge = (index: number) => yOf(index) === 0 || (!isBelow(index) && xOf(index) % (PHOTO_SIZE - 1) === 0);
  const reached = new Set(indices.filter((index) => isOpen[index] && isEdge(index)));
  for (const index of reached) eachNeighbour(indices, index, 1, (other) => isOpen[other] && reached.add(other));
  return reached;
}

/** The pixels of a plain wall behind the head. A busy background has none, and stays. */
function plainWall(photo: readonly Lab[]): Set<number> {
  const around = photo.filter((_, index) => !isBelow(index) && fromFace(index) > WALL.from);
  const median = (axis: number) => Float32Array.from(around, (lab) => lab[axis] ?? 0).sort()[around.length >> 1] ?? 0;
  const wall: Lab = [median(0), median(1), median(2)];
  const isLike = (own: Lab, likeness: number) => difference(own, wall) < likeness ** 2;
  const { above, below } = WALL.likeness;
  if (around.filter((own) => isLike(own, above)).length < around.length * WALL.plainShare) return new Set();
  return floodFromAbove(photo.map((own, index) => !isPerson(index) && isLike(own, isBelow(index) ? below : above)));
}

/** In a few colours, a beige wall would run into the face. It is found in the photo as it was before retouching. */
export function withBackdrop(picture: readonly Lab[], photo: readonly Lab[]): Lab[] {
  const wall = plainWall(photo);
  return picture.map((own, index) => (wall.has(index) ? BACKDROP : own));
}
