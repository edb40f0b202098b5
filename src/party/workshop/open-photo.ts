import { LIMITS } from '../../shared/kronkorken/party/limits';
import { type Framing, findFace, SEARCH_SIZE } from '../portraits/find-face';
import { PHOTO_SIZE } from '../portraits/packed-photo';
import { pixelate } from '../portraits/pixelate';

/** Enough for one face in a group, and well within what a phone gives a canvas. */
const WORKING_SIZE = 2400;
const HEIC_ADVICE =
  'ist ein HEIC-Foto, und dieser Browser kann keine lesen. Öffne das Foto in deiner Galerie, mach einen Screenshot davon und wähle den Screenshot.';

function canvasOf(width: number, height: number, paint: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const pen = canvas.getContext('2d');
  if (pen) paint(pen);
  return canvas;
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
  return step > share ? shrunk(smaller, longerSide) : smaller;
}

function pixelsOf(canvas: HTMLCanvasElement): ImageData {
  return canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height) ?? new ImageData(1, 1);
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

export function firstFraming(photo: HTMLCanvasElement): Framing {
  const small = shrunk(photo, SEARCH_SIZE);
  const { x, y, side } = findFace(pixelsOf(small));
  const scale = photo.width / small.width;
  return { x: x * scale, y: y * scale, side: side * scale };
}

/** Fills the pen's square canvas with the framed part. Beyond the photo's edges, its outermost pixels go on. */
export function drawFramed(pen: CanvasRenderingContext2D, photo: HTMLCanvasElement, { x, y, side }: Framing): void {
  const scale = pen.canvas.width / side;
  pen.setTransform(scale, 0, 0, scale, (side / 2 - x) * scale, (side / 2 - y) * scale);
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

export function pixelArtOf(photo: HTMLCanvasElement, framing: Framing): number[] {
  const framed = canvasOf(PHOTO_SIZE * 8, PHOTO_SIZE * 8, (pen) => drawFramed(pen, photo, framing));
  return pixelate(pixelsOf(shrunk(framed, PHOTO_SIZE)).data);
}
