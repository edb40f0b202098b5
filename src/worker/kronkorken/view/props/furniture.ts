import { GOLD, INK, tone } from '../pixels/colour';
import { glow } from '../pixels/light';
import { times } from '../pixels/noise';
import { metal, round, SHADE, shaded, timber } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { candleFlame } from './effects';
import { OAK } from './masonry';
import { candle } from './tableware';

export const IRON = 0x55505f;
export const NEON_CYAN = 0x3fe8f8;
export const NEON_PINK = 0xff48b0;

export const staves = (colour: number, count = 7) =>
  shaded(
    colour,
    (_x, _y, across) =>
      1 - 7 * (across - 0.38) ** 2 - (((Math.acos(1 - across * 2) * count) / Math.PI) % 1 < 0.2 ? 1.6 : 0),
  );

export function barrel(p: Pixels, x: number, y: number, width = 22, height = 28): void {
  const half = width / 2;
  p.at(x, y, () => {
    p.edged(() =>
      p.poly(staves(0x9a6030), [
        2 - half,
        0,
        -half,
        -height * 0.3,
        -half,
        -height * 0.7,
        2 - half,
        -height,
        half - 2,
        -height,
        half,
        -height * 0.7,
        half,
        -height * 0.3,
        half - 2,
        0,
      ]),
    );
    for (const share of [0.24, 0.78]) p.rect(metal(IRON), -half, -height * share, width, 2);
    p.edged(() => p.oval(timber(0xb47c44), 0, -height, half - 2, 2.5), tone(OAK, -2));
  });
}

/** A barrel on its side, seen from its end. */
export function cask(p: Pixels, x: number, y: number, radius: number): void {
  p.edged(() => p.oval(metal(IRON), x, y, radius));
  p.oval(round(OAK), x, y, radius - 1.5);
  p.edged(() => p.oval(staves(0xa86c38, 5), x, y, radius * 0.76), tone(OAK, -3));
  p.edged(() => p.rect(metal(GOLD), x - 1, y + radius * 0.25, 3, 4));
}

/** A loudspeaker about its middle, with a ring of LEDs and a golden dust cap. `kick` is from 0 to 1. */
export function speakerCone(p: Pixels, x: number, y: number, radius: number, kick: number, ring = NEON_CYAN): void {
  glow(p, x, y, radius * 1.9, ring, 0.35 + kick * 0.3);
  p.oval(ring, x, y, radius);
  p.oval(INK, x, y, radius - 1.2);
  p.oval(
    shaded(0x3a3850, (_x, _y, across, down) => (across + down - 1) * 3),
    x,
    y,
    radius - 2.5 + kick * 0.8,
  );
  p.oval(metal(GOLD), x, y, radius * 0.3 + kick * 1.3);
}

export function table(p: Pixels, x: number, y: number, width: number): void {
  const left = x - width / 2;
  p.edged(() => {
    p.rect(tone(OAK, -4), left + 5, y - 12, width - 10, 10);
    for (const leg of [left + 3, left + width - 8]) p.rect(timber(tone(OAK, -1), true), leg, y - 13, 5, 12);
    p.poly(
      shaded(0xb07a42, (atX, atY) => (atY % 3 ? Math.sin(atX / 5 + atY * 2) * 0.5 : -1)),
      [left + 4, y - 23, left + width - 4, y - 23, left + width, y - 14, left, y - 14],
    );
    p.rect(timber(OAK), left, y - 14, width, 4);
  });
}

export function post(p: Pixels, x: number, top: number, bottom: number): void {
  p.rect(SHADE, x + 3, top, 3, bottom - top);
  p.edged(() => p.rect(timber(OAK, true), x - 3, top, 6, bottom - top), tone(OAK, -5));
}

export function beamAcross(p: Pixels, y: number, thickness = 7): void {
  p.band(SHADE, y, y + thickness + 4);
  p.band(tone(OAK, -5), y - 1, y + thickness + 1);
  p.band(timber(OAK), y, y + thickness);
}

const CANDLES = [-21, -11, 0, 11, 21];
const candleHeight = (offset: number) => 3 - Math.abs(offset) / 7;

export function wheelChandelier(p: Pixels, x: number, y: number): void {
  p.line(IRON, [x, p.top, x, y - 22]);
  p.line(IRON, [x - 22, y, x, y - 22, x + 22, y]);
  p.edged(() =>
    p.line(
      timber(OAK),
      [x - 24, y, x - 13, y + 3, x + 13, y + 3, x + 24, y, x + 13, y - 3, x - 13, y - 3, x - 24, y],
      2,
    ),
  );
  for (const offset of CANDLES) candle(p, x + offset, y + candleHeight(offset));
}

export function chandelierFlames(p: Pixels, x: number, y: number, time: number): void {
  for (const offset of CANDLES) candleFlame(p, x + offset, y + candleHeight(offset) - 6, time);
}

export function sconce(p: Pixels, x: number, y: number): void {
  p.edged(() => {
    p.poly(metal(IRON), [x - 4, y, x + 4, y, x + 1, y + 5, x + 1, y + 13, x - 1, y + 13, x - 1, y + 5]);
  });
}

export function shelf(
  p: Pixels,
  x: number,
  y: number,
  count: number,
  step: number,
  put: (x: number, index: number) => void,
): void {
  p.rect(SHADE, x, y, count * step + 2, 5);
  p.edged(() => p.rect(timber(0xa06a38), x, y, count * step + 2, 2));
  times(count, (index) => p.edged(() => put(x + 1 + (index + 0.5) * step, index)));
}
