import { pack, unpack } from '../../shared/runtime/packing';

/** The side of a portrait made from a photo, in art pixels. */
export const PHOTO_SIZE = 84;
const AREA = PHOTO_SIZE * PHOTO_SIZE;
const MOST_COLOURS = 256;

/** Where the host puts the face, so that a hat fits and the figure finds its colours. */
export const FACE = { x: 42, y: 44, radiusX: 20, radiusY: 27, eyesY: 41 };
/** The photo shows within this circle about the middle. */
export const WINDOW_RADIUS = 39;

/** One index for each pixel and then the palette, deflated. Nothing else of the photo is kept. */
export function packPhoto(colours: readonly number[]): string {
  const palette = [...new Set(colours)];
  const indices = colours.map((colour) => palette.indexOf(colour));
  return pack(
    Uint8Array.from([...indices, ...palette.flatMap((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255])]),
  );
}

export function unpackPhoto(packed: string): Int32Array | undefined {
  const bytes = unpack(packed, AREA + MOST_COLOURS * 3);
  if (typeof bytes === 'string' || bytes.length <= AREA) return undefined;
  const channel = (index: number, offset: number) => bytes[AREA + index * 3 + offset] ?? 0;
  return Int32Array.from(
    bytes.subarray(0, AREA),
    (index) => (channel(index, 0) << 16) | (channel(index, 1) << 8) | channel(index, 2),
  );
}
