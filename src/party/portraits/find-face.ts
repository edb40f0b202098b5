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

/**
 * A first framing for the host to correct: the patch of skin, with little skin around it, whose eyes are darkest
 * against its cheeks. Takes a small copy of the photo.
 */
export function findFace({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>): Framing {
  const channel = (pixel: number, offset: number) => data[pixel * 4 + offset] ?? 0;
  const skin = meansOf(width, height, (pixel) =>
    Number(isSkin(channel(pixel, 0), channel(pixel, 1), channel(pixel, 2))),
  );
  const light = meansOf(width, height, (pixel) => channel(pixel, 1) / 255);
  const shorter = Math.min(width, height);
  let best = { score: LEAST_SCORE, x: width / 2, y: shorter / 2, side: shorter };
  for (const share of FACE_WIDTHS) {
    const half = (shorter * share) / 2;
    const stride = Math.ceil(half / 14);
    for (let y = Math.ceil(half); y < height - half; y += stride) {
      for (let x = Math.ceil(half); x < width - half; x += stride) {
        const inside = skin(x, y + half * 0.25, half * 0.8, half * 0.95);
        if (inside < 0.5) continue;
        const beside = (skin(x - half * 1.3, y, half * 0.25, half) + skin(x + half * 1.3, y, half * 0.25, half)) / 2;
        const [leftEye = 0, rightEye = 0] = [-1, 1].map((side) => {
          const at = (drop: number) => light(x + side * half * 0.45, y + half * drop, half * 0.17, half * 0.08);
          return 1 - at(0) / (0.05 + Math.min(at(0.42), at(-0.42) * 1.1, light(x, y, half * 0.12, half * 0.25)));
        });
        const cheeks = [-1, 1].map((side) => light(x + side * half * 0.5, y + half * 0.45, half * 0.3, half * 0.15));
        const lopsided = Math.abs((cheeks[0] ?? 0) - (cheeks[1] ?? 0));
        const score =
          inside - beside * 0.5 + Math.min(leftEye, rightEye, 0.35) * 4 - lopsided + share * 0.3 - (y / height) * 0.3;
        const side = (half * PHOTO_SIZE) / FACE.radiusX;
        if (score > best.score) best = { score, x, y: y + side * (0.5 - FACE.eyesY / PHOTO_SIZE), side };
      }
    }
  }
  return { x: best.x, y: best.y, side: best.side };
}
