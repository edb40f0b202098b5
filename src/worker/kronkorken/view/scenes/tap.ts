import { hash } from '../../../../shared/runtime/random';
import { POUR } from '../../rules/pour';
import { GOLD, tone, WHITE } from '../pixels/colour';
import { fraction, times } from '../pixels/noise';
import { boards, bricks, metal, round, SHADE, timber, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { candleFlame, twinkle } from '../props/effects';
import { cask, NEON_CYAN } from '../props/furniture';
import { neonCable } from '../props/neon';
import { candle, pretzel } from '../props/tableware';
import type { Scenery } from '../scenery';

const GLASS = { left: 70, width: 52, rim: 104, floor: 188 };
const COUNTER_Y = 194;
const levelOf = (fill: number) => GLASS.floor - Math.min(fill, 1.03) * (GLASS.floor - GLASS.rim);

function paintBeer(p: Pixels, fill: number, time: number): void {
  const { left, width, floor, rim } = GLASS;
  const [top, foam] = [levelOf(fill), fill * 16];
  if (fill <= 0) return;
  p.rect(round(0xf0a820, 1.2), left, top, width, floor - top);
  times(22, (bubble) =>
    p.dot(
      0xfff0b0,
      left + 2 + hash(bubble) * (width - 4),
      floor - fraction(time * 0.7 + hash(bubble, 1)) * (floor - top),
    ),
  );
  p.rect(round(WHITE, 0.6), left, top, width, foam + 1);
  times(9, (puff) => p.oval(WHITE, left + 4 + puff * 5.5, top + 1, 4, 2 + Math.sin(time * 6 + puff * 2) * 0.6));
  if (fill <= POUR.rim) return;
  times(6, (run) => p.rect(round(WHITE, 0.7), left - 5 + run * 11.5, rim, 5, 20 + hash(run) * 66));
  p.oval(round(0xf8d870), 96, COUNTER_Y + 3, 48, 4);
}

function paintGlass(p: Pixels): void {
  const { left, width, rim, floor } = GLASS;
  const glass = veil(0xd8f0ff, 0.6);
  for (const x of [left - 3, left + width]) p.rect(glass, x, rim, 3, floor - rim);
  p.rect(glass, left - 4, floor, width + 8, 8);
  p.line(0xa8c0cc, [left + width + 5, 120, 140, 122, 144, 132, 144, 158, 138, 170, left + width + 5, 172], 5);
  times(12, (dimple) =>
    p.oval(veil(WHITE, 0.2), left + 10 + (dimple % 3) * 16, 132 + Math.floor(dimple / 3) * 15, 5, 6),
  );
  p.rect(veil(WHITE, 0.55), left + 3, rim + 4, 2, 70);
  const [low, high] = [levelOf(POUR.goodFrom), levelOf(POUR.rim)];
  p.rect(veil(0x50f070, 0.3), left, high, width, low - high);
  for (const y of [low, high]) {
    p.rect(0x50f070, left, y, width, 1);
    for (const side of [1, -1]) p.at(96, y, () => p.edged(() => p.poly(0x50f070, [31, 0.5, 39, -4, 39, 5])), side);
  }
}

/** The bar from close up. */
export const tap: Scenery = {
  ambient: 0x685068,
  lamps: [
    [96, 120, 150, 0xffc078],
    [-70, 170, 100, 0xffa050],
    [262, 170, 100, 0xffa050],
  ],
  paint(p) {
    p.band(bricks(0x98806c, 26, 13));
    p.along(84, (x) => times(3, (row) => cask(p, x + 12 + (row % 2) * 42, 160 - row * 74, 41)));
    p.band(SHADE);
    p.edged(() => p.oval(boards(0xa86c38, 13), 96, 30, 58), GOLD);
    p.band(timber(0xc08848), COUNTER_Y - 8, COUNTER_Y + 16);
    p.band(boards(0x7a4424, 22), COUNTER_Y + 16);
    p.band(SHADE, COUNTER_Y + 16, COUNTER_Y + 22);
    p.edged(() => p.oval(metal(GOLD), 96, 62, 13));
    p.edged(() => p.rect(metal(tone(GOLD, 1)), 90, 60, 12, 28));
    p.edged(() => p.at(30, COUNTER_Y + 4, () => pretzel(p, 0, 0), 1.6));
    for (const x of [-70, 172, 262]) p.edged(() => p.at(x, COUNTER_Y, () => candle(p, -0.5, 0), 3));
  },
  shine: (p) => neonCable(p, COUNTER_Y + 20, NEON_CYAN),
  animate(p, { time, adventure }) {
    const pour = adventure?.pour;
    if (!pour) return;
    for (const x of [-70, 172, 262]) candleFlame(p, x, COUNTER_Y - 18, time);
    p.edged(() =>
      p.blob(
        round(0xc03030, 1.5),
        pour.flowing ? [93, 60, 99, 60, 106, 42, 86, 42] : [94, 60, 98, 60, 104, 24, 88, 24],
      ),
    );
    if (pour.flowing) p.rect(round(0xffc840, 1.5), 93.5 + Math.sin(time * 40) * 0.6, 88, 5, levelOf(pour.fill) - 88);
    paintBeer(p, pour.fill, time);
    paintGlass(p);
    if (pour.verdict === 'good' && pour.restTicks > 0)
      times(9, (star) => twinkle(p, 56 + hash(star) * 80, 90 + hash(star, 1) * 90, time + star / 9));
  },
};
