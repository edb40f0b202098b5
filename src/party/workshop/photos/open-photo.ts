import { LIMITS } from '../../../shared/kronkorken/party/limits';
import type { Framing } from '../../faces/framing';

/** Enough for one face in a group, and well within what a phone gives a canvas. */
const WORKING_SIZE = 2400;
const OVERSAMPLING = 8;
const HEIC_ADVICE =
  'ist ein HEIC-Foto, und dieser Browser kann keine lesen. Öffne das Foto in deiner Galerie, mach einen Screenshot davon und wähle den Screenshot.';

function canvasOf(width: number, height: number, paint: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) paint(pen);
  return canvas;
}

/** Safari frees a canvas late, and gives out no more once a few dozen photos' worth are waiting. */
export function release(canvas: HTMLCanvasElement): void {
  Object.assign(canvas, { width: 0, height: 0 });
}

/** Halves at most at each step, since a browser that shrinks further at once leaves pixels out. */
function shrunk(source: HTMLCanvasElement | HTMLImageElement, longerSide: number): HTMLCanvasElement {
  const share = Math.min(1, longerSide / Math.max(source.width, source.height));
  const step = Math.max(share, Math.min(0.5, WORKING_SIZE / Math.max(source.width, source.height)));
  const [width, height] = [Math.round(source.width * step) || 1, Math.round(source.height * step) || 1];
  const smaller = canvasOf(width, height, (pen) => {
    // Whatever is transparent in the photo.
    pen.fillStyle = '#5a4a8a';
    pen.fillRect(0, 0, width, height);
    pen.drawImage(source, 0, 0, width, height);
  });
  if (step <= share) return smaller;
  const smallest = shrunk(smaller, longerSide);
  release(smaller);
  return smallest;
}

/** The pixels of a copy that is no longer than this. */
export function pixelsOf(source: HTMLCanvasElement, longerSide: number): ImageData {
  const copy = shrunk(source, longerSide);
  const pixels = copy.getContext('2d')?.getImageData(0, 0, copy.width, copy.height) ?? new ImageData(1, 1);
  release(copy);
  return pixels;
}

/** The photo, upright as its camera meant it. Rejects with what the host can do about it. */
export async function openPhoto(file: File): Promise<HTMLCanvasElement> {
  if (file.size > LIMITS.photoMegabytes * 1e6) {
    throw new Error(`„${file.name}“ ist größer als ${LIMITS.photoMegabytes} MB. Ein Screenshot davon genügt.`);
  }
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return shrunk(image, WORKING_SIZE);
  } catch {
    const isHeic = /ftyp(?:hei|hev|mif1)/.test(await file.slice(0, 16).text());
    throw new Error(
      `„${file.name}“ ${isHeic ? HEIC_ADVICE : 'ist kein Bild, das dieser Browser lesen kann. JPEG, PNG und WebP gehen immer.'}`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function turned(photo: HTMLCanvasElement): HTMLCanvasElement {
  return canvasOf(photo.height, photo.width, (pen) => {
    pen.setTransform(0, 1, -1, 0, photo.height, 0);
    pen.drawImage(photo, 0, 0);
  });
}

/** Fills the pen's square canvas with the framed part. Beyond the photo's edges, its outermost pixels go on. */
export function drawFramed(pen: CanvasRenderingContext2D, photo: HTMLCanvasElement, framing: Framing): void {
  const { x, y, side, tilt } = framing;
  const middle = pen.canvas.width / 2;
  const scale = pen.canvas.width / side;
  pen.setTransform(scale, 0, 0, scale, middle, middle);
  pen.rotate(-tilt);
  pen.translate(-x, -y);
  const spans = (length: number) =>
    [
      [0, 1, -side, side + 2 / scale],
      [length - 1, 1, length - 2 / scale, side],
      [0, length, 0, length],
    ] as const;
  for (const [fromX, fromWidth, toX, toWidth] of spans(photo.width)) {
    for (const [fromY, fromHeight, toY, toHeight] of spans(photo.height)) {
      pen.drawImage(photo, fromX, fromY, fromWidth, fromHeight, toX, toY, toWidth, toHeight);
    }
  }
}

export function framedPixels(photo: HTMLCanvasElement, framing: Framing, size: number): ImageData {
  const large = canvasOf(size * OVERSAMPLING, size * OVERSAMPLING, (pen) => drawFramed(pen, photo, framing));
  const pixels = pixelsOf(large, size);
  release(large);
  return pixels;
}
