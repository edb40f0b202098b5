import type { Look } from '../../../../shared/kronkorken/content/look';
import { GOLD, INK, tone, WHITE } from '../pixels/colour';
import { oneOf, times } from '../pixels/noise';
import { cloth, metal, round } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { skinPaint } from './head';

/**
 * What lies on the chest, on a grid with its origin at the throat: shoulders at x ±24, the belt at y 50.
 * A portrait shows the top of it, and a figure all of it at a third of the size.
 */
type Outfit = (p: Pixels, look: Look) => void;

function lapels(p: Pixels, { cloth: colour, trim }: Look): void {
  p.poly(round(trim, 0.6), [-10, -1, 10, -1, 7, 48, -7, 48]);
  for (const side of [1, -1]) {
    p.at(
      0,
      0,
      () => {
        p.poly(tone(trim, 2), [7, -3, 11, 1, 7, 9, 3, 5]);
        p.poly(tone(colour, 1), [10, -2, 17, 4, 13, 8, 15, 11, 6, 30]);
      },
      side,
    );
  }
}

const neckline = (p: Pixels, skin: number) => p.poly(tone(skin, -1), [-6, -2, 6, -2, 0, 9]);

export const OUTFITS: Record<Look['outfit'], Outfit> = {
  tunic(p, { trim, skin }) {
    p.poly(round(trim), [-13, -1, 13, -1, 16, 9, 8, 7, 0, 16, -8, 7, -16, 9]);
    neckline(p, skin);
    p.rect(0x4a2c1c, -20, 40, 40, 6);
    p.rect(GOLD, -3, 40, 6, 6);
  },
  robe(p) {
    p.rect(round(0x2a2438), -9, 0, 18, 52);
    for (const side of [1, -1]) {
      p.at(
        0,
        0,
        () => {
          p.blob(round(WHITE, 0.8), [6, -5, 20, -3, 31, 10, 16, 20, 15, 80, 7, 80, 7, 14]);
          times(5, (spot) => p.rect(INK, oneOf([11, 12], spot) + (spot === 1 ? 9 : 0), 2 + spot * spot * 3, 1.5, 3));
        },
        side,
      );
    }
    p.line(GOLD, [-7, 1, 0, 7, 6, 1], 2);
    p.oval(metal(GOLD), 0, 11, 5);
  },
  gown(p, { skin, trim }) {
    p.oval(round(trim), 0, 3, 16, 11);
    p.oval(skinPaint(skin), 0, 2, 13, 9);
    p.line(GOLD, [-6, 0, 0, 5, 5, 0]);
    p.oval(round(0x50d0f0), 0, 6.5, 1.8);
    p.rect(round(trim), -18, 32, 36, 4);
  },
  apron(p, { trim, skin }) {
    neckline(p, skin);
    for (const x of [-11, 10]) p.line(tone(trim, -1), [x * 0.8, -1, x, 10], 3);
    p.poly(cloth(trim, 2), [-13, 8, 13, 8, 19, 66, -19, 66]);
  },
  overalls(p, { trim }) {
    for (const x of [-12, 11]) p.line(trim, [x, 0, x, 12], 5);
    p.poly(round(trim), [-14, 9, 14, 9, 21, 54, -21, 54]);
    for (const x of [-11, 12]) p.oval(metal(GOLD), x, 8, 2);
    times(8, (blot) =>
      p.oval(oneOf([0xff50a0, WHITE, 0x70e060], blot), ((blot * 11) % 24) - 10, 11 + blot * 5, 2.4, 2),
    );
  },
  jacket(p, look) {
    lapels(p, look);
    neckline(p, look.skin);
  },
  suit(p, look) {
    lapels(p, look);
    p.poly(0xc03040, [-2, 0, 2, 0, 4, 28, 0, 34, -4, 28]);
  },
  cape(p, { trim }) {
    p.poly(round(WHITE), [-8, -1, 8, -1, 0, 34]);
    p.oval(round(trim, 1.5), 0, 5, 3);
  },
  bare(p, { cloth: colour }) {
    times(9, (bloom) =>
      p.oval(round(bloom % 2 ? colour : 0xffd850, 1.3), (bloom - 4) * 4.4, 11 - (bloom - 4) ** 2 * 0.7, 3.2),
    );
  },
};

/** The stand-up collar of a cape, which goes behind the head. */
export function paintCollar(p: Pixels, look: Look): void {
  if (look.outfit === 'cape')
    p.edged(() => p.poly(cloth(look.trim, 3), [-27, -24, -8, -10, 8, -10, 27, -24, 16, 6, -16, 6]));
}

export const chestPaint = (look: Look) => (look.outfit === 'bare' ? skinPaint(look.skin) : cloth(look.cloth, 3));
