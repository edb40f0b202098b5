import { SIGNS } from '../../../../shared/kronkorken/content/rooms';
import type { Box } from '../../../../shared/kronkorken/layout';
import { hash } from '../../../../shared/runtime/random';
import { GOLD, INK, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { fraction, noise, oneOf, times } from '../pixels/noise';
import { boards, fade, metal, rough, round, SHADE, shingles, timber } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { birds, steam } from '../props/effects';
import { OAK } from '../props/masonry';
import { boulder, bush, cloud, flowers, grass, hills, peak, pine, range } from '../props/nature';
import type { Scenery } from '../scenery';

const HAZE = 0xc0e0f4;
const TRAIL = rough(0xd8b880, 2, 0.8);
const BLOOMS = [WHITE, 0xff80b0, 0xffd040, 0x5878f8];

function signpost(p: Pixels, [x, y, width, height]: Box, lines: readonly string[], footY: number): void {
  p.oval(SHADE, x + width / 2 + 3, footY, 7, 2);
  p.edged(() => p.rect(timber(OAK, true), x + width / 2 - 2, y - 3, 4, footY - y + 3));
  p.edged(() =>
    p.poly(rough(0xd8a860, 2, 0.5), [
      x,
      y,
      x + width - 6,
      y,
      x + width,
      y + height / 2,
      x + width - 6,
      y + height,
      x,
      y + height,
    ]),
  );
  lines.forEach((line, index) => {
    write(p, 0x3c2010, line, x + width / 2 - 2, y + 2 + index * 7);
  });
}

function hut(p: Pixels, x: number, y: number): void {
  p.at(x, y, () => {
    p.edged(() => p.poly(boards(0x9a6030, 4), [-22, 0, -22, -20, 0, -32, 22, -20, 22, 0]));
    p.rect(rough(0xf0e8d8), -22, -10, 44, 10);
    p.edged(() => p.line(shingles(0x786a70), [-27, -18, 0, -33, 27, -18], 4));
    for (const left of [-15, 9]) p.rect(INK, left, -19, 6, 5);
    p.rect(tone(OAK, -2), -3, -11, 7, 11);
    for (const left of [-12, 12]) flowers(p, left, -10, 0xe83848);
  });
}

function paintLand(p: Pixels): void {
  hills(p, grass(0x78a878), 104, 6);
  p.along(
    7,
    (x, index) => hash(index, 3) > 0.3 && pine(p, x, 112 + hash(index) * 8, 14 + hash(index, 1) * 10, 0x487868),
  );
  hills(p, grass(0x78b450), 124, 5);
  for (const y of [140, 152])
    times(7, (crag) =>
      boulder(p, 118 + crag * 19 + hash(crag, y) * 9, y + hash(y, crag) * 7, 9 + hash(crag, y + 1) * 11, 0x9890a0),
    );
  p.blob(grass(0x88c058), [102, 128, 116, 116, 200, 112, 244, 128, 170, 131]);
  p.line(TRAIL, [112, 126, 140, 123, 190, 120], 4);
  hills(p, grass(0x62a640), 152, 4);
  p.blob(
    TRAIL,
    [
      60, 440, 66, 250, 72, 200, 112, 172, 94, 146, 108, 122, 118, 124, 106, 146, 132, 172, 110, 204, 140, 250, 190,
      440,
    ],
  );
  p.blob(TRAIL, [90, 200, 40, 172, -10, 156, -90, 164, -300, 170, -300, 160, -80, 154, 0, 146, 50, 164, 110, 186]);
  p.blob(TRAIL, [100, 214, 170, 212, 260, 186, 480, 190, 480, 202, 262, 198, 180, 228, 110, 236]);
  for (const x of [140, 176, 222]) bush(p, x, 156, 8, 0x4a9440);
  hut(p, 40, 122);
  hut(p, -120, 150);
  p.along(13, (x, index) =>
    times(4, (row) => {
      const y = 170 + row * 42 + hash(index, row) * 40;
      if (x > 50 && x < 150 + (y - 240) / 4) return;
      if (hash(index, row + 9) < 0.14) boulder(p, x, y, 4 + row * 2.5);
      else flowers(p, x, y, oneOf(BLOOMS, index, row));
    }),
  );
  for (const [x, y, height] of [
    [-30, 196, 100],
    [-66, 226, 124],
    [-170, 236, 140],
    [224, 180, 84],
    [290, 236, 130],
    [346, 190, 96],
    [2, 330, 110],
    [196, 338, 90],
  ] as const) {
    p.oval(SHADE, x + 8, y, height / 4, 4);
    p.edged(() => pine(p, x, y, height, 0x2c6a44), 0x183828);
  }
  bush(p, 178, 246, 14, 0x3f8a3a);
  times(40, (pebble) =>
    p.rect(
      pebble % 2 ? 0xa88858 : 0xf0dcb0,
      80 + hash(pebble) * (30 + pebble),
      200 + pebble * 3.4,
      2 + (pebble % 3),
      1,
    ),
  );
  p.edged(() => {
    for (const rail of [0, 7]) p.line(timber(0xb08050), [-4, 256 + rail, 52, 246 + rail], 2);
    times(3, (stake) => p.rect(timber(OAK, true), 4 + stake * 21, 249 - stake * 4, 3, 22));
  }, 0x382818);
  signpost(p, SIGNS.milestone.box, ['MÜNCHANIEN'], 124);
  signpost(p, SIGNS.signpost.box, ['HINTER DEN', 'BERGEN'], 214);
}

function cow(p: Pixels, x: number, y: number, beat: number): void {
  const chew = Math.floor(beat * 2) % 2;
  p.oval(SHADE, x + 2, y, 16, 2.5);
  p.at(x, y, () => {
    p.edged(() => {
      for (const leg of [-8, -4, 7, 11]) p.rect(0xe8dcc8, leg, -8, 3, 8);
      p.line(0x8a5028, [14, -18, 17 + Math.sin(beat) * 2, -8]);
      p.oval(
        (atX, atY, _across, down) => tone(noise(atX / 5, atY / 5) > 0.1 ? 0xa86434 : 0xf4ecdc, down > 0.7 ? -1 : 0),
        3,
        -13,
        13,
        7,
      );
    });
    p.edged(() => {
      p.line(WHITE, [-16, -25, -14, -22, -8, -22, -6, -25]);
      p.oval(round(0xa86434), -11, -17, 5, 6);
      p.oval(0xf8b0a8, -11 + chew * 0.8, -12, 4.5, 2.6);
    });
    p.pattern('#   #|||| # #', { '#': INK }, -13, -18);
    p.rect(metal(GOLD), -12, -8, 3, 3);
  });
}

export const hinterland: Scenery = {
  ambient: 0xf4f0e4,
  lamps: [],
  sky(p) {
    p.band(fade([0x2868d0, 0x60b0f4, 0xe0f4fc]), p.top, 130);
    glow(p, 26, -6, 60, 0xfff0b0, 0.7);
    p.oval(0xfffce8, 26, -6, 9);
    p.along(110, (x, index) => cloud(p, x + 50, -44 + hash(index, 2) * 60, 50 + hash(index) * 36));
    range(p, 124, 104, 0x94a8d4, HAZE);
    for (const [x, height] of [
      [-110, 124],
      [290, 136],
      [84, 132],
      [176, 100],
    ] as const)
      peak(p, x, 132, height, 0x7880a8, HAZE);
    p.pattern(' #|###| #| #', { '#': 0x503828 }, 83, -3);
  },
  paint: paintLand,
  animate(p, { time, beat }) {
    birds(p, 26, time);
    steam(p, 50, 94, 30, time);
    cow(p, 85, 160, beat);
  },
  overlay(p, { time }) {
    times(4, (index) => {
      const [x, y] = [
        index * 70 - 10 + Math.sin(time * 0.6 + index) * 30,
        190 + index * 17 + Math.sin(time * 1.7 + index * 2) * 12,
      ];
      p.pattern(
        fraction(time * 4 + index / 3) < 0.5 ? '## ##|##k##| # #' : ' # #| #k#',
        { '#': oneOf(BLOOMS, index, 5), k: INK },
        x,
        y,
      );
    });
  },
};
