import { PERSON_IDS } from '../../../../shared/kronkorken/party/party';
import { hash } from '../../../../shared/runtime/random';
import { lookOf } from '../people/figure';
import { GOLD, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { oneOf, times } from '../pixels/noise';
import { bricks, cloth, metal, rough, round, SHADE, shaded, shaft, timber } from '../pixels/paints';
import type { Paint, Pixels } from '../pixels/pixels';
import { candleFlame, confetti, PARTY_COLOURS, twinkle } from '../props/effects';
import { chandelierFlames, table, wheelChandelier } from '../props/furniture';
import { arch, banner, bunting, crownEmblem, leadedWindow } from '../props/masonry';
import { bottleCap, candle } from '../props/tableware';
import type { Actor, Scenery } from '../scenery';

const FLOOR_Y = 112;
const CAKES = [-70, 262];
const ROYAL_RED = 0xb02840;
const ROYALS: readonly string[] = ['king', 'partner'];

/** Everyone in the cast comes, in rows of six on both sides of the carpet. */
const GUESTS = PERSON_IDS.filter((id) => !ROYALS.includes(id)).map((id, index): Actor => {
  const [row, seat, side] = [Math.floor(index / 6), (index % 6) >> 1, index % 2 ? 1 : -1];
  const look = { ...lookOf(id), idle: index % 3 ? ('dance' as const) : ('toast' as const) };
  return {
    id,
    look,
    place: [96 + side * (34 + seat * 25 - (row % 2) * 9), 146 + row * 38 + seat * 2],
    mirrored: side > 0,
  };
});

const EVERYONE: Actor[] = [
  { id: 'king', look: { ...lookOf('king'), holds: 'stein', idle: 'toast' }, place: [84, 122] },
  { id: 'partner', look: lookOf('partner'), place: [111, 122], mirrored: true },
  ...GUESTS,
];

const stainedGlass: Paint = (x, y) => tone(oneOf(PARTY_COLOURS, Math.floor((x + y) / 7), Math.floor((x - y) / 7)), 1);

function paintHall(p: Pixels): void {
  p.band(bricks(0xc8b0a0, 18, 9), p.top, FLOOR_Y);
  const tiles = (x: number, y: number) =>
    (Math.floor(((x - 96) * 7) / y) + Math.floor(Math.log(y) * 12)) & 1 ? 1 : -2.4;
  p.band(shaded(0xc0a898, tiles), FLOOR_Y);
  p.band(SHADE, FLOOR_Y, FLOOR_Y + 4);
  p.along(128, (x) => {
    leadedWindow(p, stainedGlass, x + 32, 80, 24, 74);
    if (x !== 0) banner(p, x + 96, 10, 70, ROYAL_RED, () => crownEmblem(p));
  });
  p.along(64, (x) => {
    p.edged(() => p.rect(round(0xd8c8b8, 1.5), x - 5, p.top, 10, FLOOR_Y + 4 - p.top));
    for (const y of [-8, FLOOR_Y - 2]) p.edged(() => p.rect(metal(GOLD), x - 7, y, 14, 5));
  });
  p.edged(() => p.rect(cloth(ROYAL_RED, 7), 62, -4, 68, FLOOR_Y + 4));
  p.edged(() => arch(p, metal(GOLD), 96, FLOOR_Y, 38, 56));
  arch(p, round(0x682090), 96, FLOOR_Y, 28, 50);
  times(3, (step) => p.edged(() => p.rect(timber(0xe0d0c0), 60 - step * 6, FLOOR_Y + 4 + step * 6, 72 + step * 12, 6)));
  p.poly(GOLD, [78, 116, 114, 116, 160, 420, 32, 420]);
  p.poly(rough(ROYAL_RED, 3, 0.6), [80, 116, 112, 116, 155, 420, 37, 420]);
  wheelChandelier(p, 96, -34);
  for (const x of CAKES) {
    table(p, x, 200, 70);
    times(3, (tier) => {
      p.edged(() => p.rect(round(0xf8b8c8), x - 22 + tier * 6, 170 - tier * 11, 44 - tier * 12, 11));
      times(7 - tier * 2, (swirl) => p.oval(WHITE, x - 18 + tier * 6 + swirl * 6, 171 - tier * 11, 3, 2));
    });
    candle(p, x, 148);
  }
}

export const throneHall: Scenery = {
  ambient: 0x9880a0,
  lamps: [
    [96, 70, 150, 0xd0a860],
    [96, 220, 120, 0x806040],
    [-70, 140, 120, 0xb08850],
    [262, 140, 120, 0xb08850],
  ],
  paint: paintHall,
  shine(p) {
    glow(p, 96, 26, 40, GOLD, 0.4);
    times(21, (cap) => bottleCap(p, 96 + Math.sin(cap * 0.2992) * 26, 26 + Math.cos(cap * 0.2992) * 24, 3.6));
    p.edged(() => write(p, 0xffe070, '40', 96, 16, 4));
    p.along(128, (x) => p.poly(shaft(0xffe0c0, 0.2), [x + 22, 30, x + 44, 24, x + 100, 200, x + 50, 200]));
  },
  animate(p, { time }) {
    chandelierFlames(p, 96, -34, time);
    bunting(p, -22, PARTY_COLOURS, time);
    for (const x of CAKES) candleFlame(p, x, 142, time);
    twinkle(p, 72 + hash(Math.floor(time)) * 48, 6 + hash(Math.floor(time), 1) * 40, time);
  },
  actors: () => EVERYONE,
  overlay: (p, { time }) => confetti(p, time, p.width / 3),
};
