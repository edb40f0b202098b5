import { hash } from '../../../../shared/runtime/random';
import { INK, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { fraction, oneOf, times } from '../pixels/noise';
import type { Pixels } from '../pixels/pixels';

export const NOTE = '  ##|  # #|  #|###|###';
export const HEART = '## ##|#####| ###|  #';

/** Little signs that float up from a spot, one after another. */
export function rising(p: Pixels, rows: string, colour: number, x: number, y: number, time: number): void {
  times(2, (sign) => {
    const age = fraction(time * 0.45 + sign / 2);
    if (age < 0.8) p.edged(() => p.pattern(rows, { '#': colour }, x + age * 8 + Math.sin(age * 9) * 2, y - age * 22));
  });
}

/** A speech bubble about its middle, with its tail toward the lower left. */
export function bubble(p: Pixels, x: number, y: number, radiusX: number, radiusY: number): void {
  p.edged(() => {
    p.oval(WHITE, x, y, radiusX, radiusY);
    p.poly(WHITE, [x - radiusX * 0.7, y, x, y + radiusY - 1, x - radiusX, y + radiusY + 4]);
  });
}

/** A comic's sound word. */
export function shout(p: Pixels, word: string, x: number, y: number, time: number, colour = 0xffe050): void {
  p.edged(() => write(p, colour, word, x + Math.round(Math.sin(time * 40)), Math.round(y), 2), INK);
}

/** Bits that fly out from a spot and fall. Nothing shows unless `age` is between 0 and 1. */
export function burst(p: Pixels, x: number, y: number, age: number, colours: readonly number[], reach = 40): void {
  if (age <= 0 || age >= 1) return;
  times(44, (bit) => {
    const [angle, far] = [hash(bit, 1) * Math.PI * 1.4 - 0.6, (0.25 + hash(bit, 2)) * reach * (1 - (1 - age) ** 2)];
    const size = 1 + (bit % 3) * (1 - age);
    p.rect(oneOf(colours, bit), x + Math.cos(angle) * far, y - Math.sin(angle) * far + age * age * reach, size, size);
  });
}
