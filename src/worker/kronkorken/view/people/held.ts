import type { Look } from '../../../../shared/kronkorken/content/look';
import { INK, tone, WHITE } from '../pixels/colour';
import { metal, round } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { stein } from '../props/tableware';

const WOOD = 0x8a5a30;

/** The origin is the hand. `raised` is true at the top of a gesture. */
export const HELD: Record<NonNullable<Look['holds']>, (p: Pixels, raised: boolean) => void> = {
  stein: (p) => stein(p, 4, 4),
  cup(p) {
    p.rect(0xd8f0f8, 0, -4, 3, 4);
    p.rect(WHITE, 0, -4, 3, 1);
  },
  hammer(p, raised) {
    p.line(WOOD, raised ? [0, 2, 1, -8] : [-1, 0, 9, 0], 2);
    if (raised) p.rect(metal(0x9098a8), -3, -12, 9, 5);
    else p.rect(metal(0x9098a8), 7, -3, 5, 8);
  },
  brush(p) {
    p.line(WOOD, [-1, 1, 6, -4]);
    p.rect(0xff50a0, 6, -6, 3, 3);
  },
  stick: (p) => p.line(tone(WOOD, 1), [2, -16, 1, -13, 1, 17], 1.5),
  staff(p) {
    p.line(tone(WOOD, -1), [1, -22, 1, 17], 2);
    p.poly(metal(0x63f0e0), [1.5, -34, 6, -26, 1.5, -19, -3, -26]);
  },
  torch(p) {
    p.line(WOOD, [0, 3, 2, -9], 2);
    p.rect(0x504858, 0, -11, 5, 3);
  },
  lute(p) {
    p.line(tone(WOOD, -1), [-8, 0, 6, -9], 2);
    p.rect(WOOD, 5, -12, 4, 4);
    p.oval(round(0xd8963c), -10, 1, 7, 5.5);
    p.oval(INK, -9, 0, 1.8);
    p.line(WHITE, [-14, 3, 5, -9]);
  },
};
