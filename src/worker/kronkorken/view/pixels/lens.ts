import type { Box, Point } from '../../../../shared/kronkorken/layout';
import { clamp } from '../../../../shared/runtime/math';
import type { Pixels } from './pixels';

// Effects that move the pixels of a finished picture.

let scratch = new Int32Array(0);

/** Enlarges the picture, with the focus as near its middle as the edges allow. */
export function magnify(p: Pixels, [x, y]: Point, factor: number): void {
  const { data, width, height } = p;
  if (scratch.length !== data.length) scratch = new Int32Array(data.length);
  scratch.set(data);
  const left = Math.round(clamp(x - p.left - width / factor / 2, 0, width - width / factor));
  const top = Math.round(clamp(y - p.top - height / factor / 2, 0, height - height / factor));
  for (let row = 0; row < height; row++) {
    const source = Math.min(height - 1, top + Math.floor(row / factor)) * width;
    for (let column = 0; column < width; column++) {
      data[row * width + column] = scratch[source + Math.min(width - 1, left + Math.floor(column / factor))] as number;
    }
  }
}

/** Leans whatever is in a box sideways, by `lean` pixels at its top and none at its foot. */
export function wobble(p: Pixels, [x, y, width, height]: Box, lean: number): void {
  const [from, to] = [Math.max(x, p.left) - p.left, Math.min(x + width, p.right) - p.left];
  for (let row = Math.max(y, p.top); row < Math.min(y + height, p.bottom); row++) {
    const shift = Math.round((lean * (y + height - row)) / height);
    const start = (row - p.top) * p.width;
    if (to - from <= Math.abs(shift)) continue;
    p.data.copyWithin(
      start + from + Math.max(0, shift),
      start + from - Math.min(0, shift),
      start + to - Math.max(0, shift),
    );
  }
}
