import { FACE, PHOTO_SIZE } from './packed-photo';

/** The square of a photo that becomes the portrait: its middle and its side, in the photo's pixels. */
export interface Framing {
  x: number;
  y: number;
  side: number;
}

/** Faces are looked for at these widths, as shares of the photo's shorter side. */
const FACE_WIDTHS = [0.13, 0.16, 0.19, 0.23, 0.27, 0.32, 0.38, 0.45, 0.53];
/** The longer side of the copy that is searched. */
export const SEARCH_SIZE = 224;
const LEAST_SCORE = 0.3;

/** Skin of every shade has about the same chroma. */
function isSkin(red: number, green: number, blue: number): boolean {
  const towardBlue = -0.169 * red - 0.331 * green + 0.5 * blue;
  const towardRed = 0.5 * red - 0.419 * green - 0.081 * blue;
  return towardBlue > -44 && towardBlue < -2 && towardRed > 9 && towardRed < 48 && red > 50;
}

/** Gives the mean of any rectangle in constant time, by a summed-area table. Beyond the picture counts as 0. */
function meansOf(width: number, height: number, valueAt: (pixel: number) => number) {
  const sums = new Float32Array((width + 1) * (height + 1));
  const upTo = (x: number, y: number) =>
    sums[Math.max(0, Math.min(height, Math.round(y))) * (width + 1) + Math.max(0, Math.min(width, Math.round(x)))] ?? 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      sums[(y + 1) * (width + 1) + x + 1] = valueAt(y * width + x) + upTo(x, y + 1) + upTo(x + 1, y) - upTo(x, y);
    }
  }
  return (x: number, y: number, halfWidth: number, halfHeight: number) => {
    const [left, top, right, bottom] = [x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight].map(
      Math.round,
    ) as [number, number, number, number];
    const sum = upTo(right, bottom) - upTo(left, bottom) - upTo(right, top) + upTo(left, top);
    return sum / Math.max(1, (right - left) * (bottom - top));
  };
}

type Means = ReturnType<typeof meansOf>;

/** How much a spot looks like the point between the eyes of a face that is twice `half` wide. */
function likeness(skin: Means, light: Means, x: number, y: number, half: number): number {
  const patch = (means: Means, right: number, down: number, wide: number, tall: number) =>
    means(x + right * half, y + down * half, wide * half, tall * half);
  const inside = patch(skin, 0, 0.5, 0.7, 0.5);
  if (inside < 0.6) return 0;
  const beside = (patch(skin, -1.4, 0.6, 0.25, 0.6) + patch(skin, 1.4, 0.6, 0.25, 0.6)) / 2;
  const bridge = patch(light, 0, 0.05, 0.1, 0.2);
  const eyeDepth = (side: number) => {
    const cheek = patch(light, side * 0.5, 0.42, 0.2, 0.14);
    const forehead = patch(light, side * 0.25, -0.5, 0.2, 0.1);
    return 1 - patch(light, side * 0.44, 0, 0.16, 0.08) / (0.05 + Math.min(cheek, bridge, forehead * 1.3));
  };
  const lopsided = Math.abs(patch(light, -0.4, 0.3, 0.35, 0.6) - patch(light, 0.4, 0.3, 0.35, 0.6));
  const brow = patch(skin, 0, -0.15, 0.3, 0.3);
  return inside + brow - beside * 0.6 + Math.min(eyeDepth(-1), eyeDepth(1), 0.4) * 4 - lopsided * 2;
}

/** A first framing for the host to correct, from a small copy of the photo. Without a face, its upper square. */
export function findFace({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>): Framing {
  const channel = (pixel: number, offset: number) => data[pixel * 4 + offset] ?? 0;
  const skin = meansOf(width, height, (pixel) =>
    Number(isSkin(channel(pixel, 0), channel(pixel, 1), channel(pixel, 2))),
  );
  const light = meansOf(width, height, (pixel) => channel(pixel, 0) / 255);
  const shorter = Math.min(width, height);
  let best = { score: LEAST_SCORE, framing: { x: width / 2, y: shorter / 2, side: shorter } };
  for (const share of FACE_WIDTHS) {
    const half = (shorter * share) / 2;
    const side = (half * PHOTO_SIZE) / FACE.radiusX;
    const stride = Math.ceil(half / 14);
    for (let y = Math.ceil(half); y < height - half; y += stride) {
      for (let x = Math.ceil(half); x < width - half; x += stride) {
        const score = likeness(skin, light, x, y, half) + share * 0.3 - (y / height) * 0.3;
        if (score > best.score) best = { score, framing: { x, y: y + side * (0.5 - FACE.eyesY / PHOTO_SIZE), side } };
      }
    }
  }
  return best.framing;
}
