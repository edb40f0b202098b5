import { GOLD, INK, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { oneOf, times } from '../pixels/noise';
import { boards, cloth, metal, round, SHADE, shaded } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { PARTY_COLOURS } from '../props/effects';
import { arch } from '../props/masonry';
import { bottleCap, candle } from '../props/tableware';

export const ROYAL_RED = 0xb02840;
const STEEL = 0xa8b0c8;

/** Painted on both sides of the hall's middle, with x counted outward from it. */
export function mirrored(p: Pixels, paint: () => void): void {
  for (const side of [1, -1]) p.at(96, 0, paint, side);
}

export function thrones(p: Pixels, floor: number): void {
  p.edged(() => p.rect(cloth(0x38206a, 9), 56, 40, 80, floor - 40));
  mirrored(p, () => {
    p.edged(() => arch(p, metal(GOLD), 15, floor, 27, 62));
    arch(p, round(ROYAL_RED), 15, floor - 4, 21, 55);
    p.edged(() => p.poly(cloth(ROYAL_RED, 3), [18, 44, 46, 40, 47, 80, 49, floor, 37, floor, 41, 84, 34, 62]));
    p.edged(() => p.rect(metal(GOLD), 39, 82, 10, 3));
  });
  times(7, (swag) => {
    p.edged(() => p.oval(GOLD, 54 + swag * 14, 45, 8, 7));
    p.oval(round(ROYAL_RED), 54 + swag * 14, 44, 7, 6);
  });
  p.edged(() => p.rect(metal(GOLD), 45, 38, 102, 5));
}

/** The age, on a Kronkorken as large as a rose window. */
export function jubileeCap(p: Pixels, age: number, x: number, y: number): void {
  glow(p, x, y, 52, GOLD, 0.45);
  const rim = Array.from({ length: 42 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 21, corner % 2 ? 22 : 25.5];
    return [x + Math.sin(angle) * reach, y + Math.cos(angle) * reach];
  });
  p.edged(() => p.poly(metal(GOLD), rim.flat()));
  p.edged(() => p.oval(round(0xd83040), x, y, 19), tone(GOLD, -3));
  const size = age < 100 ? 4 : 3;
  p.edged(() => write(p, 0xfff0a0, `${age}`, x, Math.round(y - size * 2.5), size), tone(ROYAL_RED, -4));
}

/** A suit of armour that has been given a paper hat. */
export function partyArmour(p: Pixels, x: number, y: number, hatColour: number): void {
  p.at(x, y, () => {
    p.edged(() => p.line(0x8a5a30, [11, 0, 11, -50]));
    p.edged(() => p.poly(metal(STEEL), [11, -58, 13, -50, 18, -52, 18, -42, 11, -45]));
    p.edged(() => {
      for (const side of [-1, 1]) {
        p.rect(metal(STEEL), side * 3.5 - 2.5, -19, 5, 19);
        p.rect(metal(STEEL), side * 9 - 2, -32, 4, 15);
      }
    });
    p.edged(() => p.blob(metal(STEEL), [-10, -35, 10, -35, 6, -15, -6, -15]));
    p.edged(() => arch(p, metal(STEEL), 0, -34, 11, 13));
    p.pattern('#########||  # # #|  # # #', { '#': INK }, -4, -41);
    p.edged(() =>
      p.poly(
        shaded(hatColour, (atX, atY) => ((atX + atY) & 2 ? 2 : -1)),
        [-6, -45, -4, -58, 4, -47],
      ),
    );
  });
}

export function speakerStack(p: Pixels, x: number, y: number): void {
  times(2, (box) => {
    p.edged(() => p.rect(boards(0x4a2c1c, 6), x - 13, y - 25 - box * 26, 26, 25));
    for (const corner of [-13, 10]) p.rect(metal(GOLD), x + corner, y - 25 - box * 26, 3, 3);
  });
}

export function balloons(p: Pixels, x: number, y: number, time: number): void {
  times(5, (index) => {
    const [atX, atY] = [x + (index - 2) * 5.5 + Math.sin(time * 1.2 + index + x) * 1.5, y - 20 - ((index * 7) % 15)];
    const colour = PARTY_COLOURS[(index + Math.abs(x)) % PARTY_COLOURS.length] ?? GOLD;
    p.line(0xd8c8d0, [x, y, atX, atY + 5]);
    p.oval(tone(colour, -3), atX, atY, 5, 6);
    p.oval(colour, atX - 0.5, atY - 0.5, 4, 5);
    p.rect(WHITE, atX - 2, atY - 3, 1, 2);
  });
}

export function presents(p: Pixels, x: number, y: number): void {
  // biome-ignore format: left, bottom and side of each box
  const boxes = [[-17, 0, 15], [0, 0, 19], [-11, -16, 12], [-5, 4, 9]] as const;
  for (const [left, bottom, side] of boxes) {
    p.at(x + left, y + bottom - side, () => {
      p.edged(() => p.rect(round(oneOf(PARTY_COLOURS, x, side)), 0, 0, side, side));
      p.rect(WHITE, side / 2 - 1, 0, 2, side);
      p.pattern('##  ##| ####', { '#': WHITE }, side / 2 - 3, -3);
    });
  }
}

export const CAKE_CANDLES = [-6, 0, 6];
export const CAKE_HEIGHT = 46;

export function cake(p: Pixels, x: number, y: number): void {
  p.at(x, y, () => {
    p.oval(SHADE, 0, 0, 22, 4);
    p.edged(() => p.poly(cloth(WHITE, 5), [-18, -13, 18, -13, 20, 0, -20, 0]));
    times(3, (tier) => {
      const [half, top] = [16 - tier * 3.5, -22 - tier * 9];
      p.edged(() => p.rect(round(tier === 1 ? 0x8a4a30 : 0xf890b0), -half, top, half * 2, 9));
      for (let drip = 2 - half; drip < half; drip += 4) p.oval(WHITE, drip, top + 1, 2.2, 2 + (Math.round(drip) & 1));
      for (let berry = 4 - half; berry < half - 1; berry += 6) p.rect(0xe02848, berry, top + 6, 2, 2);
    });
    for (const offset of CAKE_CANDLES) candle(p, offset, 6 - CAKE_HEIGHT);
    bottleCap(p, 0, -6, 4);
  });
}
