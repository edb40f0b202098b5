import { SIGNS } from '../../../../shared/kronkorken/content/rooms';
import { hash } from '../../../../shared/runtime/random';
import { has } from '../../rules/facts';
import { lookOf } from '../people/figure';
import { paintPortrait } from '../people/portrait';
import { CLEAR, GOLD, INK, mix, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { oneOf, times } from '../pixels/noise';
import {
  boards,
  bricks,
  cloth,
  fade,
  floorboards,
  metal,
  rough,
  round,
  SHADE,
  shaded,
  shaft,
  timber,
  veil,
} from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { flame, PARTY_COLOURS, sparks, steam, twinkle } from '../props/effects';
import { barrel, beamAcross, chandelierFlames, post, shelf, wheelChandelier } from '../props/furniture';
import { confettiTrace, GENTIAN_BLUE, mountainPicture } from '../props/items';
import { arch, archway, banner, crownEmblem, door, garland, leadedWindow, OAK } from '../props/masonry';
import { bush } from '../props/nature';
import { candle } from '../props/tableware';
import type { Moment, Prop, Scenery } from '../scenery';

const FLOOR_Y = 150;
const VELVET = 0x9a2848;
let spirit: Pixels | undefined;

function paintPot(p: Pixels, x: number, y: number, colour: number): void {
  p.edged(() => p.rect(metal(0x9a9aa8), x - 4, y - 8, 8, 8));
  p.oval(colour, x, y - 8, 4, 1.6);
  p.rect(colour, x - 2, y - 8, 2, 5);
}

/** A kebab, at half past four. */
function stillLife(p: Pixels, x: number, y: number): void {
  p.edged(() => p.rect(metal(GOLD), x - 15, y - 12, 30, 24));
  p.rect(round(0x302040), x - 12, y - 9, 24, 18);
  bush(p, x, y + 1, 7, 0x70c040);
  p.pattern('r b  wr|bbrbb bb', { r: 0xf04030, b: 0x8a4820, w: WHITE }, x - 4, y - 4);
  p.poly(round(0xe8c080), [x - 9, y - 1, x + 9, y - 1, x + 3, y + 8, x - 3, y + 8]);
}

/** The thief's trace: a snuffed candle and a note. */
function snuffedCandle(p: Pixels): void {
  p.edged(() => p.rect(timber(0xa06a38), 133, 116, 22, 3));
  p.edged(() => p.at(139, 116, () => candle(p, -0.5, 0), 2));
  p.rect(INK, 139, 101, 1, 3);
  p.edged(() => p.pattern('wwwwww|wkkkkw|wwwwww|wkkkww|wwwwww', { w: WHITE, k: 0x6a5a80 }, 147, 110));
  confettiTrace(p, 143, 123);
}

function paintRoom(p: Pixels): void {
  const damask = (x: number, y: number) =>
    Math.abs((x & 15) - 8) + Math.abs((y & 15) - 8) === 5 || ((x & 15) === 0 && (y & 15) === 0) ? 1.4 : 0;
  p.band(shaded(0x3f7a80, damask), 10, 118);
  p.band(boards(0x6a4226, 12), p.top, 10);
  p.band(boards(0x8a5630, 16), 118, FLOOR_Y);
  p.band(timber(0xa87040), 116, 121);
  p.band(floorboards(0xa87844, 30), FLOOR_Y);
  p.band(SHADE, FLOOR_Y, FLOOR_Y + 3);
  for (const x of [-8, 200, -190, 380]) post(p, x, p.top, FLOOR_Y);
  for (const y of [-46, 6]) beamAcross(p, y);
  p.along(96, (left) =>
    garland(p, left, left + 96, -36, 10, 16, (x, y, index) =>
      p.edged(() => p.at(x, y + 7, () => mountainPicture(p, 0, 0, left + index), 0.4)),
    ),
  );
  p.oval(
    shaded(VELVET, (_x, _y, across, down) =>
      Math.abs(Math.hypot(across - 0.5, down - 0.5) - 0.4) < 0.025 ? 4 : Math.sin(across * 40) * Math.sin(down * 20),
    ),
    70,
    262,
    92,
    34,
  );
  times(26, (blot) =>
    p.oval(oneOf(PARTY_COLOURS, blot), 70 + hash(blot, 1) * 110, 190 + hash(blot, 2) * 40, 1 + hash(blot, 3) * 3, 1.2),
  );
}

function paintFurniture(p: Pixels): void {
  leadedWindow(p, fade([0x68b8f8, 0xc8e8ff, 0xfff0c0]), 96, 112, 38, 78);
  for (const side of [1, -1])
    p.at(96, 0, () => p.edged(() => p.poly(cloth(VELVET, 3), [8, 24, 34, 24, 33, 124, 24, 124, 28, 84, 20, 56])), side);
  p.edged(() => p.rect(metal(GOLD), 59, 22, 74, 3));
  door(p, 174, FLOOR_Y);
  p.rect(0x68a8a8, 149, 32, 30, 24);
  p.dot(INK, 164, 34);
  snuffedCandle(p);
  stillLife(p, 32, 36);
  for (const x of [-120, 310]) banner(p, x, 24, 50, VELVET, () => crownEmblem(p));
  for (const x of [232, 270, -50]) mountainPicture(p, x, 50 + (x % 3) * 6, x);
  for (const y of [92, 112]) shelf(p, 216, y, 6, 11, (x, index) => paintPot(p, x, y, oneOf(PARTY_COLOURS, index, y)));
  wheelChandelier(p, 96, -10);
  p.edged(() => p.rect(bricks(0xb0a098, 10, 6), -84, 92, 62, 60));
  p.edged(() => p.rect(timber(OAK), -88, 88, 70, 6));
  archway(p, INK, -53, 152, 34, 40);
  for (const x of [-140, 330]) {
    barrel(p, x, 190, 20, 20);
    bush(p, x, 170, 20, 0x4a9040);
  }
  times(5, (pot) => paintPot(p, 150 + pot * 9 - (pot % 2) * 30, 226 + pot * 5, oneOf(PARTY_COLOURS, pot, 9)));
  p.edged(() => {
    times(14, (curl) =>
      p.oval(metal(GOLD), 34 + Math.sin(curl * 0.449) * 19, 96 - Math.cos(curl * 0.449) * 29, curl ? 3.5 : 6),
    );
    p.oval(metal(GOLD), 34, 96, 19, 29);
  });
}

/** Where the partner reads what are supposed to be state papers. */
const chaiseLongue: Prop = {
  box: [4, 244, 112, 52],
  paint(p) {
    p.edged(() => {
      for (const leg of [18, 96]) p.rect(metal(GOLD), leg, 284, 4, 9);
      p.blob(metal(GOLD), [6, 288, 6, 244, 34, 246, 70, 264, 110, 268, 108, 288]);
    });
    p.blob(cloth(0x2f8fa8, 6), [11, 284, 10, 249, 33, 250, 68, 267, 104, 272, 104, 284]);
    p.edged(() => p.blob(round(0x3fa8c0), [12, 272, 106, 272, 106, 286, 12, 286]));
    p.edged(() => p.oval(round(0xf0a8c0), 26, 268, 10, 7));
    times(3, (book) =>
      p.edged(() => p.rect(timber(oneOf(PARTY_COLOURS, book, 2)), 70 + (book % 2) * 2, 272 - book * 4, 15, 3)),
    );
  },
};

const easel: Prop = {
  box: [98, 136, 70, 74],
  paint(p) {
    const [x, y, width, height] = SIGNS.banner.box;
    p.edged(() => p.line(timber(0xb88048), [112, 208, 130, 139, 134, 139, 152, 208], 3));
    p.edged(() => p.rect(rough(0xf4ead0, 3, 0.4), x, y, width, height));
    p.edged(() => p.rect(timber(0xb88048), x - 3, y + height, width + 6, 3));
    write(p, 0x502878, 'RAVE', x + width / 2 + 1, y + 5, 2);
    write(p, 0xf02890, 'RAVE', x + width / 2, y + 4, 2);
    write(p, 0x502878, 'THE', x + width / 2, y + 18);
    write(p, 0x502878, 'KINGDOM!', x + width / 2, y + 26);
  },
};

function animateMirror(p: Pixels, { time, adventure }: Moment): void {
  spirit ??= paintPortrait(lookOf('spirit'));
  const { data, width } = spirit;
  glow(p, 34, 96, 36, 0x50c0d0, 0.22);
  p.oval(
    shaded(0x5a8ab8, (x, y, _across, down) => Math.sin((x + y) / 5 - time * 1.5) * 0.9 + 1 - down * 3),
    34,
    96,
    15,
    25,
  );
  const presence = adventure && has(adventure.progress, 'mirror') ? 0.9 : Math.max(0, Math.sin(time * 0.7)) * 0.22;
  p.oval(
    (x, y, _across, _down, under) => {
      const colour = data[(y - 63 + Math.round(Math.sin(time * 2))) * width + x] ?? CLEAR;
      return colour === CLEAR ? CLEAR : mix(under, colour, presence);
    },
    34,
    96,
    15,
    25,
  );
  twinkle(p, 22, 76, time / 3);
}

function animateCat(p: Pixels, time: number): void {
  p.edged(() => {
    p.line(0xd88030, [104, 110, 108, 116, 107 + Math.sin(time * 2) * 3, 124], 2);
    p.oval(
      shaded(0xe8943c, (x, _y, _across, down) => 1 - down * 2 - (x % 4 ? 0 : 1.5)),
      96,
      107,
      10,
      5 + Math.sin(time * 1.6) * 0.6,
    );
    p.poly(round(0xe8943c), [81, 100, 84, 103, 88, 103, 91, 100, 92, 109, 89, 112, 83, 112, 80, 109]);
  });
  p.pattern('##   ##||   p', { '#': tone(0xe8943c, -4), p: 0xff90a0 }, 83, 106);
}

export const atelier: Scenery = {
  ambient: 0x9484a0,
  lamps: [
    [96, 80, 110, 0xc0b088],
    [124, 190, 84, 0xd0b080],
    [96, -10, 80, 0xffb868],
    [-53, 136, 120, 0xff9040],
    [260, 110, 110, 0xa08860],
    [60, 260, 90, 0x907050],
  ],
  paint(p) {
    paintRoom(p);
    paintFurniture(p);
  },
  shine(p) {
    arch(p, veil(0xfff8e0, 0.15), 96, 112, 38, 78);
    p.poly(shaft(0xffe0a0, 0.26), [80, 50, 114, 44, 196, 236, 104, 236]);
  },
  animate(p, moment) {
    animateMirror(p, moment);
    animateCat(p, moment.time);
    steam(p, 139, 101, 14, moment.time);
    if (!moment.adventure || !has(moment.adventure.progress, 'painting')) mountainPicture(p, 164, 44, 1);
    chandelierFlames(p, 96, -10, moment.time);
    flame(p, -53, 151, 26, 28, moment.time);
  },
  props: [easel, chaiseLongue],
  overlay(p, { time, adventure }) {
    sparks(p, 126, 150, 70, time * 0.2, 12, 0xfff0c0);
    if (!adventure || !has(adventure.progress, 'bannerDone')) return;
    const [x, y, width, height] = SIGNS.banner.box;
    p.line(
      GENTIAN_BLUE,
      [x + 1, y + 1, x + width - 2, y + 1, x + width - 2, y + height - 2, x + 1, y + height - 2, x + 1, y + 1],
      2,
    );
  },
};
