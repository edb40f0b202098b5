import type { Look } from '../../../../shared/kronkorken/content/look';
import { tone } from '../pixels/colour';
import { times } from '../pixels/noise';
import { round, strands } from '../pixels/paints';
import type { Path, Pixels } from '../pixels/pixels';

/** Heads are drawn on the portrait's grid: the face spans x 19 to 45 and y 10 to 50. */
type Painter = (p: Pixels, colour: number) => void;

const soft =
  (path: Path): Painter =>
  (p, colour) =>
    p.blob(strands(colour), path);
const sharp =
  (path: Path): Painter =>
  (p, colour) =>
    p.poly(strands(colour), path);

const PARTED = soft([
  16, 40, 14, 16, 23, 5, 41, 5, 50, 16, 48, 40, 44, 30, 42, 20, 36, 14, 36, 14, 29, 21, 20, 24, 20, 30,
]);
const SWEPT = soft([17, 32, 15, 15, 24, 6, 41, 6, 49, 15, 47, 32, 43, 21, 37, 17, 29, 15, 29, 15, 22, 20]);

function ringlets(p: Pixels, colour: number, count: number, reach: number, sweep: number): void {
  times(count, (index) => {
    const angle = (index / (count - 1) - 0.5) * sweep;
    const [x, y] = [32 + Math.sin(angle) * reach, 25 - Math.cos(angle) * reach];
    p.oval(tone(colour, -2), x + 0.5, y + 1, 5);
    p.oval(round(tone(colour, 1)), x, y, 4.4);
  });
}

export const HAIR_STYLES: Record<Look['hair'], { behind?: Painter; over?: Painter }> = {
  bald: {},
  short: {
    over: sharp([
      18, 31, 17, 17, 21, 9, 29, 6, 39, 7, 45, 11, 47, 18, 46, 31, 44, 29, 42, 18, 36, 19, 33, 17, 28, 19, 23, 18, 20,
      29,
    ]),
  },
  quiff: {
    over: soft([18, 34, 16, 16, 20, 7, 30, 3, 46, 0, 49, 8, 46, 14, 48, 20, 46, 34, 43, 17, 34, 16, 26, 19, 22, 17]),
  },
  spiky: {
    over: sharp([
      18, 30, 14, 16, 19, 15, 17, 6, 24, 9, 26, 1, 31, 7, 36, 0, 39, 8, 46, 4, 45, 13, 50, 15, 46, 30, 43, 18, 38, 17,
      33, 21, 28, 17, 22, 18,
    ]),
  },
  slick: {
    over: sharp([
      18, 31, 16, 16, 21, 8, 32, 5, 43, 8, 48, 16, 46, 31, 43, 20, 41, 14, 37, 16, 33, 23, 28, 16, 23, 14, 21, 20,
    ]),
  },
  curls: {
    behind: (p, colour) => ringlets(p, tone(colour, -1), 11, 16.5, 4.2),
    over: (p, colour) => ringlets(p, colour, 7, 13, 2.4),
  },
  pixie: { over: PARTED },
  long: { behind: soft([17, 10, 47, 10, 52, 34, 49, 44, 56, 58, 44, 64, 20, 64, 8, 58, 15, 44, 12, 34]), over: PARTED },
  bob: {
    behind: soft([16, 10, 48, 10, 53, 36, 50, 50, 14, 50, 11, 36]),
    over: soft([15, 46, 13, 16, 23, 6, 41, 6, 51, 16, 49, 46, 43, 36, 44, 21, 44, 21, 33, 23, 21, 22, 21, 22, 21, 36]),
  },
  bun: { behind: (p, colour) => p.oval(strands(colour), 31, 5, 9, 7), over: SWEPT },
  ponytail: { behind: soft([22, 6, 10, 8, 5, 26, 9, 42, 4, 56, 18, 46, 18, 26]), over: SWEPT },
  braids: {
    over(p, colour) {
      times(12, (knot) =>
        p.oval(round(colour, 1.4), (knot % 2 ? 47 : 17) + (knot % 4 > 1 ? 1 : -1), 36 + (knot >> 1) * 4.4, 3.8, 3),
      );
      PARTED(p, colour);
    },
  },
};

const MOUSTACHE = [24, 42, 27, 37, 33, 38, 39, 37, 42, 42, 38, 40.5, 33, 40, 28, 40.5];

export const BEARDS: Record<NonNullable<Look['beard']>, Painter> = {
  stubble: () => {},
  moustache(p, colour) {
    p.poly(
      strands(colour),
      [20, 36, 24, 39, 29, 37, 33, 38, 37, 37, 42, 39, 46, 36, 44, 41, 38, 41, 33, 40, 28, 41, 22, 41],
    );
  },
  goatee(p, colour) {
    p.poly(strands(colour), MOUSTACHE);
    p.poly(strands(colour), [28, 47, 38, 47, 37, 52, 33, 56, 29, 52]);
  },
  full: soft([18, 28, 21, 33, 24, 39, 29, 37, 37, 37, 42, 39, 44, 33, 46, 28, 48, 44, 41, 55, 33, 58, 24, 55, 16, 44]),
};
