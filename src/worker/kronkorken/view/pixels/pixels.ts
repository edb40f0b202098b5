import type { Box } from '../../../../shared/kronkorken/layout';
import { CLEAR, INK } from './colour';

/**
 * A colour, or a function that picks one for each pixel.
 * `across` runs from 0 to 1 along the shape's row, and `down` from its top to its bottom.
 */
export type Paint = number | ((x: number, y: number, across: number, down: number, under: number) => number);
/** x, y, x, y and so on. */
export type Path = readonly number[];

const EDGE_OFFSETS = [-1, 0, 1, 0, 0, -1, 0, 1];

/** The polygon that is being filled, and where it meets the present row. Hundreds are filled a frame, with no garbage. */
const corners: number[] = [];
const crossings: number[] = [];

/** Lists from left to right where the outline crosses a height, and returns how often it does. */
function findCrossings(pathLength: number, y: number): number {
  let count = 0;
  for (let one = 0, other = pathLength - 2; one < pathLength; other = one, one += 2) {
    const y1 = corners[one + 1] as number;
    const y2 = corners[other + 1] as number;
    if (y1 < y === y2 < y) continue;
    const x1 = corners[one] as number;
    const x = Math.round(x1 + ((y - y1) / (y2 - y1)) * ((corners[other] as number) - x1));
    let slot = count++;
    for (; slot > 0 && (crossings[slot - 1] as number) > x; slot--) crossings[slot] = crossings[slot - 1] as number;
    crossings[slot] = x;
  }
  return count;
}

/** A patch of a scene as hard-edged pixels. Canvas paths would be smoothed; these never are. */
export class Pixels {
  readonly data: Int32Array;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly right: number;
  readonly bottom: number;
  private originX = 0;
  private originY = 0;
  private scaleX = 1;
  private scaleY = 1;
  private forcedPaint: Paint | undefined;
  private runs: Int16Array | undefined;

  constructor(readonly box: Box) {
    [this.left, this.top, this.width, this.height] = box;
    this.right = this.left + this.width;
    this.bottom = this.top + this.height;
    this.data = new Int32Array(this.width * this.height).fill(CLEAR);
  }

  /** Paints with the origin moved. A negative scale mirrors left and right. */
  at(x: number, y: number, paint: () => void, scale = 1): void {
    const { originX, originY, scaleX, scaleY } = this;
    this.originX += x * scaleX;
    this.originY += y * scaleY;
    this.scaleX *= scale;
    this.scaleY *= Math.abs(scale);
    paint();
    this.originX = originX;
    this.originY = originY;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
  }

  /** Paints something with a one-pixel outline around it. */
  edged(paint: () => void, edge: Paint = INK): void {
    if (this.forcedPaint === undefined) {
      this.forcedPaint = edge;
      for (let side = 0; side < EDGE_OFFSETS.length; side += 2) {
        this.at((EDGE_OFFSETS[side] as number) / this.scaleX, (EDGE_OFFSETS[side + 1] as number) / this.scaleY, paint);
      }
      this.forcedPaint = undefined;
    }
    paint();
  }

  /** Calls back at regular steps along all of the visible width, and a step beyond. */
  along(step: number, each: (x: number, index: number) => void): void {
    for (let index = Math.floor(this.left / step) - 1; index <= this.right / step + 1; index++)
      each(index * step, index);
  }

  /** A stripe over the whole width. */
  band(paint: Paint, from = this.top, to = this.bottom): void {
    if (to > from) this.rect(paint, this.left, from, this.width, to - from);
  }

  rect(paint: Paint, x: number, y: number, width: number, height: number): void {
    const one = this.originX + x * this.scaleX;
    const other = one + width * this.scaleX;
    const from = Math.round(Math.min(one, other));
    const to = Math.max(from + 1, Math.round(Math.max(one, other)));
    const top = Math.round(this.originY + y * this.scaleY);
    const rows = Math.max(1, Math.round(this.originY + (y + height) * this.scaleY) - top);
    for (let row = 0; row < rows; row++) this.row(paint, top + row, from, to, (row + 0.5) / rows);
  }

  dot(paint: Paint, x: number, y: number): void {
    this.rect(paint, x, y, 1, 1);
  }

  oval(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    const middleX = this.originX + x * this.scaleX;
    const middleY = this.originY + y * this.scaleY;
    const reach = radiusY * this.scaleY;
    for (let row = Math.round(middleY - reach); row < Math.round(middleY + reach); row++) {
      const offset = (row + 0.5 - middleY) / reach;
      const half = Math.sqrt(Math.max(0, 1 - offset * offset)) * radiusX * this.scaleY;
      this.row(paint, row, Math.round(middleX - half), Math.round(middleX + half), (offset + 1) / 2);
    }
  }

  poly(paint: Paint, path: Path): void {
    let [top, bottom] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (let index = 0; index < path.length; index += 2) {
      const y = this.originY + (path[index + 1] as number) * this.scaleY;
      corners[index] = this.originX + (path[index] as number) * this.scaleX;
      corners[index + 1] = y;
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    for (let row = Math.max(this.top, Math.round(top)); row < Math.min(this.bottom, Math.round(bottom)); row++) {
      const count = findCrossings(path.length, row + 0.5);
      const down = (row + 0.5 - top) / (bottom - top);
      for (let index = 1; index < count; index += 2) {
        this.row(paint, row, crossings[index - 1] as number, crossings[index] as number, down);
      }
    }
  }

  /** A polygon with its corners rounded off. */
  blob(paint: Paint, path: Path): void {
    this.poly(paint, cutCorners(cutCorners(path)));
  }

  line(paint: Paint, path: Path, thickness = 1): void {
    for (let index = 0; index + 3 < path.length; index += 2) {
      const [x1, y1, x2, y2] = path.slice(index, index + 4) as [number, number, number, number];
      const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) * this.scaleY));
      const inset = (thickness - 1) / 2;
      for (let step = 0; step <= steps; step++) {
        this.rect(
          paint,
          x1 + ((x2 - x1) * step) / steps - inset,
          y1 + ((y2 - y1) * step) / steps - inset,
          thickness,
          thickness,
        );
      }
    }
  }

  /** Pixel art as text: rows parted by `|`, and one letter of the palette for each pixel. */
  pattern(rows: string, palette: Record<string, Paint>, x: number, y: number): void {
    rows.split('|').forEach((row, down) => {
      for (let across = 0; across < row.length; across++) {
        const paint = palette[row.charAt(across)];
        if (paint !== undefined) this.dot(paint, x + across, y + down);
      }
    });
  }

  /**
   * Lays another patch over this one, moved by whole pixels and perhaps mirrored about its own origin. That patch must
   * be finished: its outline is worked out once.
   */
  stamp(sprite: Pixels, x = 0, y = 0, mirrored = false): void {
    const left = Math.round(x) + (mirrored ? -sprite.right : sprite.left) - this.left;
    const top = Math.round(y) + sprite.top - this.top;
    const { data, width, height } = this;
    if (left >= width || top >= height || left + sprite.width <= 0 || top + sprite.height <= 0) return;
    sprite.runs ??= runsOf(sprite);
    const { runs, data: source } = sprite;
    const step = mirrored ? -1 : 1;
    for (let run = 0; run < runs.length; run += 3) {
      const row = runs[run] as number;
      if (top + row < 0) continue;
      if (top + row >= height) return;
      const first = runs[run + 1] as number;
      const length = runs[run + 2] as number;
      const begins = left + (mirrored ? sprite.width - first - length : first);
      const cutOff = Math.max(0, -begins);
      const rowStart = (top + row) * width;
      const end = rowStart + Math.min(width, begins + length);
      let from = row * sprite.width + (mirrored ? first + length - 1 - cutOff : first + cutOff);
      for (let to = rowStart + begins + cutOff; to < end; to++, from += step) data[to] = source[from] as number;
    }
  }

  /** Writes RGBA bytes, as canvases and image files want them. */
  copyTo(bytes: Uint8ClampedArray): void {
    const words = new Int32Array(bytes.buffer);
    for (let index = 0; index < words.length; index++) {
      const colour = this.data[index] as number;
      words[index] = colour === CLEAR ? 0 : 0xff000000 | ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16);
    }
  }

  private row(wanted: Paint, y: number, from: number, to: number, down: number): void {
    const start = Math.max(from, this.left);
    const end = Math.min(to, this.right);
    if (y < this.top || y >= this.bottom || end <= start) return;
    const offset = (y - this.top) * this.width - this.left;
    const paint = this.forcedPaint ?? wanted;
    const { data } = this;
    if (typeof paint === 'number') {
      // Most rows are a few pixels long, for which a loop beats a call to `fill`.
      for (let x = start; x < end; x++) data[offset + x] = paint;
      return;
    }
    for (let x = start; x < end; x++) {
      const colour = paint(x, y, (x + 0.5 - from) / (to - from), down, data[offset + x] as number);
      if (colour !== CLEAR) data[offset + x] = colour;
    }
  }
}

export function sprite(box: Box, paint: (p: Pixels) => void): Pixels {
  const pixels = new Pixels(box);
  paint(pixels);
  return pixels;
}

/** The row, first column and length of each stretch of painted pixels, from the top down. */
function runsOf({ data, width, height }: Pixels): Int16Array {
  const runs: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const first = column;
      while (column < width && data[row * width + column] !== CLEAR) column++;
      if (column > first) runs.push(row, first, column - first);
    }
  }
  return Int16Array.from(runs);
}

/** One round of Chaikin's algorithm. */
function cutCorners(path: Path): Path {
  const at = (index: number) => path[index % path.length] as number;
  const toward = (index: number, share: number) => at(index) + (at(index + 2) - at(index)) * share;
  return path.flatMap((_, x) =>
    x % 2 ? [] : [toward(x, 0.25), toward(x + 1, 0.25), toward(x, 0.75), toward(x + 1, 0.75)],
  );
}
