import type { Look } from '../../../../shared/kronkorken/content/look';
import { GOLD, INK, tone, WHITE } from '../pixels/colour';
import { oneOf, times } from '../pixels/noise';
import { cloth, metal, round, strands } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';

const RUBY = 0xe03050;
const SAPPHIRE = 0x40c8f0;

export const HATS: Record<NonNullable<Look['hat']>, (p: Pixels, colour: number) => void> = {
  crown(p) {
    p.poly(metal(GOLD), [18, 16, 14, 1, 21, 8, 24, -1, 28, 7, 32, -3, 36, 7, 40, -1, 43, 8, 50, 1, 46, 16, 32, 14]);
    p.line(tone(GOLD, -2), [18, 15, 32, 13, 45, 15]);
    times(3, (jewel) => p.oval(round(jewel === 1 ? RUBY : SAPPHIRE, 1.5), 23 + jewel * 9, jewel === 1 ? 9 : 11, 2.2));
  },
  tiara(p) {
    p.poly(metal(GOLD), [21, 12, 21, 5, 26, 7, 32, -1, 38, 7, 43, 5, 43, 12, 32, 9]);
    p.oval(round(SAPPHIRE, 1.5), 32, 6, 2);
  },
  feathered(p, colour) {
    p.blob(strands(0xf06a50), [41, 13, 42, 2, 52, -4, 61, -3, 54, 3, 48, 10]);
    p.blob(round(colour), [19, 17, 23, -1, 32, 2, 40, -1, 45, 17]);
    p.rect(GOLD, 21, 10, 22, 2.5);
    p.blob(round(tone(colour, -1)), [7, 17, 20, 12, 44, 12, 57, 15, 46, 19, 19, 19]);
  },
  horns(p) {
    for (const side of [1, -1])
      p.at(32, 0, () => p.poly(metal(0xe8402c), [6, 14, 12, 8, 14, -2, 19, 7, 17, 14, 11, 18]), side);
  },
  beret(p, colour) {
    p.blob(round(colour), [8, 18, 14, 4, 32, 0, 49, 5, 48, 13, 30, 13]);
    p.rect(tone(colour, -1), 30, -1, 2, 4);
  },
  jester(p, colour) {
    for (const side of [1, -1]) {
      p.at(
        32,
        0,
        () => {
          p.blob(
            round(side > 0 ? colour : 0x3a7fd0),
            [0, 19, 0, 19, -1, 4, 12, -3, 25, 3, 27, 18, 18, 8, 15, 19, 15, 19],
          );
          p.oval(metal(GOLD), 25, 17, 3);
        },
        side,
      );
    }
    p.rect(round(GOLD), 17, 15, 30, 4);
  },
  wizard(p, colour) {
    p.poly(cloth(colour, 2), [16, 15, 25, 0, 34, -10, 48, -8, 40, -2, 48, 15]);
    p.blob(round(colour), [3, 19, 19, 11, 45, 11, 61, 19, 45, 20, 19, 20]);
    p.pattern('  #| ###|#####| # #', { '#': 0xffe070 }, 29, 4);
  },
  headband(p, colour) {
    p.poly(round(colour), [17, 17, 32, 14, 47, 17, 47, 22, 32, 19, 17, 22]);
    p.poly(round(colour), [18, 19, 9, 21, 12, 24, 10, 30, 18, 22]);
  },
  wreath(p) {
    times(9, (leaf) =>
      p.oval(
        round(leaf % 2 ? 0x9ad04a : oneOf([WHITE, 0xffd860], leaf), 1.3),
        16 + leaf * 4,
        9 + (leaf - 4) ** 2 * 0.45,
        3,
      ),
    );
  },
  phones(p, colour) {
    p.line(tone(INK, 2), [15, 28, 15, 14, 23, 6, 40, 6, 48, 14, 48, 28], 2);
    for (const x of [15, 49]) p.oval(metal(colour), x, 31, 4.5, 7);
  },
};
