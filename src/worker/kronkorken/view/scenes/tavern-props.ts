import { TRAPDOOR } from '../../../../shared/kronkorken/content/rooms';
import { CLEAR, GOLD, INK, tone, WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { times } from '../pixels/noise';
import { boards, bricks, fade, metal, round, timber } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { barrel, beamAcross, IRON, NEON_PINK, staves, table } from '../props/furniture';
import { arch, OAK } from '../props/masonry';
import { bottleCap, candle, pretzel, stein } from '../props/tableware';
import { type Actor, across, type Prop } from '../scenery';

export const WATERLINE = 60;

/** Sinks whoever sits in the tub by so many pixels. */
export const inTheTub = (depth: number): Partial<Actor> => ({
  lift: -depth,
  recolour: (colour, _x, y) => (y > WATERLINE ? CLEAR : colour),
});

const TAPS = [52, 62, 72];

const gallery: Prop = {
  box: across(60, 29),
  paint(p) {
    p.along(7, (x) =>
      p.edged(() => p.pattern('###| #|###|###|###| #| #| #|###|###', { '#': tone(OAK, 1) }, x, 66), tone(OAK, -4)),
    );
    p.band(timber(tone(OAK, 2)), 62, 66);
    beamAcross(p, 76, 11);
  },
};

const tub: Prop = {
  box: [122, 50, 58, 40],
  paint(p) {
    p.edged(() => p.poly(staves(0xb07840, 9), [124, 59, 176, 59, 173, 80, 127, 80]));
    for (const y of [63, 74]) p.rect(metal(IRON), 125, y, 50, 2);
    times(13, (bubble) => p.oval(round(0xe8f4ff, 0.9), 127 + bubble * 3.9, 58 + (bubble % 3), 2.6 + (bubble % 2)));
    p.edged(() => p.pattern(' yy|oyky| yyy yy|yyyyyyy| yyyyy', { y: 0xffd830, o: 0xff7020, k: INK }, 125, 52));
  },
};

const counter: Prop = {
  box: [36, 112, 118, 58],
  paint(p) {
    p.edged(() => p.rect(boards(0x8a5028, 9), 42, 143, 106, 25));
    p.rect(tone(OAK, -4), 42, 145, 106, 2);
    p.rect(metal(GOLD), 42, 163, 106, 1);
    p.edged(() => p.rect(timber(0xc08848), 39, 138, 112, 6));
    p.edged(() => {
      p.rect(metal(GOLD), 49, 123, 27, 4);
      p.rect(metal(GOLD), 60, 125, 5, 14);
      for (const x of TAPS) p.rect(metal(GOLD), x - 1, 126, 2, 4);
      for (const x of TAPS) p.rect(round(x === 62 ? WHITE : 0xc03030), x - 1, 116, 3, 7);
    });
    for (const x of [52]) p.edged(() => stein(p, x, 140));
    candle(p, 144, 139);
  },
};

const forge: Prop = {
  box: [-14, 150, 50, 70],
  paint(p) {
    p.edged(() => p.poly(bricks(0x8a6a68, 8, 5, 1), [-12, 219, -12, 186, -2, 170, 22, 170, 33, 186, 33, 219]));
    p.edged(() => arch(p, fade([INK, 0x601810]), 13, 206, 26, 28));
    p.edged(() => p.rect(timber(0x8a8490), -13, 206, 48, 4));
  },
};

const anvil: Prop = {
  box: [62, 196, 32, 30],
  paint(p) {
    p.edged(() => p.rect(staves(OAK, 4), 67, 213, 18, 11));
    p.edged(() => p.poly(metal(0x6a7084), [64, 202, 92, 202, 85, 207, 80, 208, 83, 213, 69, 213, 72, 208, 64, 206]));
    p.rect(0xc8d0e0, 65, 202, 24, 1);
    for (const [x, y] of [
      [74, 200],
      [88, 222],
    ] as const)
      bottleCap(p, x, y, 3);
  },
};

const subwoofer: Prop = { box: [156, 162, 36, 40], paint: (p) => barrel(p, 174, 200, 32, 33) };

export const tableAt = (x: number, y: number): Prop => ({
  box: [x - 32, y - 40, 64, 41],
  paint(p) {
    table(p, x, y, 58);
    p.edged(() => stein(p, x + 18, y - 16));
    p.edged(() => p.at(x - 14, y - 16, () => pretzel(p, 0, 0), 0.5));
    candle(p, x + 2, y - 18);
  },
});

export const TAVERN_PROPS = [gallery, tub, counter, forge, anvil, subwoofer];

export function openTrapdoor(p: Pixels, kick: number): void {
  const [x, y, width, height] = TRAPDOOR;
  p.edged(
    () =>
      p.poly(fade([INK, 0x301050, 0x902878]), [
        x + 4,
        y + 3,
        x + width - 4,
        y + 3,
        x + width,
        y + height,
        x,
        y + height,
      ]),
    0xb07a42,
  );
  p.edged(() =>
    p.poly(boards(0xa06a38, 5), [
      x + 3,
      y + 2,
      x + width - 3,
      y + 2,
      x + width - 1,
      y + height - 9,
      x + 1,
      y + height - 9,
    ]),
  );
  for (const band of [x + 8, x + width - 11]) p.rect(IRON, band, y + 2, 3, height - 11);
  p.oval(metal(GOLD), x + width / 2, y + height - 12, 2);
  glow(p, x + width / 2, y + height - 3, 22, NEON_PINK, 0.25 + kick * 0.2);
}
