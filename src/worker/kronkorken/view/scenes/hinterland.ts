import { SIGNS } from '../../../../shared/kronkorken/content/rooms';
import { clamp } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { CLEAR, GOLD, mix, WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { fraction, noise, oneOf, times } from '../pixels/noise';
import { fade, rock, SHADE, shaded, shaft, timber, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { birds, flame, sparks, steam, twinkle } from '../props/effects';
import { garland, OAK } from '../props/masonry';
import { boulder, bush, cloud, flowers, grass, hills, peak, pine, range } from '../props/nature';
import { bottle } from '../props/tableware';
import type { Scenery } from '../scenery';
import {
  cable,
  cow,
  gondola,
  HUT_WINDOWS,
  hut,
  hutBook,
  marmot,
  signpost,
  skyline,
  tent,
  waterfall,
} from './hinterland-props';

const HAZE = 0xe898a0;
const SHORE_Y = 100;
const HUT = [34, 114] as const;
const CAMPFIRE = [17, 222] as const;
const BLOOMS = [WHITE, 0xff80b0, 0xffd040, 0xff7050];
const TRAIL = shaded(
  0xd0a878,
  (x, y, across) => noise(x / 2, y / 1.2) * 0.7 + noise(x / 9, y / 4) * 0.6 - Math.abs(across - 0.5) ** 4 * 34,
);
// biome-ignore format: x, foot and height of each
const PINES = [[-22, 150, 86], [-150, 160, 120], [-186, 250, 140], [212, 168, 92], [290, 150, 100], [346, 164, 116], [392, 250, 130], [-4, 372, 84], [192, 350, 104]] as const;

function paintSky(p: Pixels): void {
  p.band(fade([0x283078, 0x7858a8, 0xf08898, 0xffd088], 6), p.top, SHORE_Y - 14);
  p.band(0xffd088, SHORE_Y - 14);
  glow(p, 8, 44, 90, 0xffb060, 0.7);
  p.oval(0xfff8d8, 8, 44, 11);
  p.along(84, (x, index) => cloud(p, x + 50, -48 + hash(index, 2) * 50, 44 + hash(index) * 40, 0xe890a8));
  range(p, SHORE_Y, 50, 0x9070a8, HAZE, 0xffd0c0);
  skyline(p, 166, SHORE_Y - 4);
  // biome-ignore format: x and height of each
  for (const [x, height] of [[-110, 104], [290, 116], [116, 72], [76, 102]] as const) peak(p, x, SHORE_Y, height, 0x8a6098, 0x705098, 0xffd0b0);
  p.pattern('  #|  #|#####|  #|  #|  #|  #', { '#': GOLD }, 74, -7);
  cable(p);
  p.along(5, (x, index) => (x < 160 || x > 196) && pine(p, x, SHORE_Y + 1, 8 + hash(index, 1) * 11, 0x404070));
  p.poly(rock(0x705888), [76, SHORE_Y, 80, 70, 90, 62, 100, 68, 106, SHORE_Y]);
  // The lake mirrors what stands above it, squeezed and rippled.
  const mirror = (x: number, y: number) => {
    const column = clamp(x + Math.round(noise(x / 14, y) * 2), p.left, p.right - 1);
    const above = p.data[(SHORE_Y - 1 - (y - SHORE_Y) * 2 - p.top) * p.width + column - p.left] ?? CLEAR;
    return mix(above, 0x50a0d0, y % 3 ? 0.35 : 0.5);
  };
  p.band(mirror, SHORE_Y, 140);
}

function paintSlopes(p: Pixels): void {
  p.blob(grass(0x70a048), [-90, 140, -60, 108, 30, 104, 78, 114, 86, 140]);
  hills(p, grass(0x78a848), 133, 3);
  for (const y of [138, 152])
    times(6, (crag) =>
      boulder(p, 120 + crag * 18 + hash(crag, y) * 8, y + hash(y, crag) * 6, 10 + hash(crag, y + 1) * 9, 0xb0a0a8),
    );
  p.blob(grass(0x88b850), [100, 130, 114, 117, 200, 114, 236, 128, 170, 131]);
  p.line(TRAIL, [112, 126, 140, 123, 200, 121], 3);
  hills(p, grass(0x68a040), 156, 3);
  p.blob(
    TRAIL,
    [
      70, 440, 84, 270, 72, 206, 104, 176, 94, 146, 108, 122, 118, 124, 108, 146, 126, 174, 112, 206, 132, 262, 170,
      440,
    ],
  );
  p.blob(TRAIL, [92, 196, 40, 176, -10, 170, -300, 174, -300, 164, -80, 160, 0, 160, 50, 166, 110, 184]);
  p.blob(TRAIL, [110, 214, 170, 206, 260, 190, 480, 194, 480, 204, 262, 200, 180, 216, 116, 230]);
  times(46, (pebble) =>
    boulder(p, 86 + hash(pebble) * (24 + pebble), 190 + pebble * 3.6, 1.4 + hash(pebble, 1) * 1.6, 0xd0b8a0),
  );
}

function paintMeadow(p: Pixels): void {
  p.along(9, (x, index) =>
    times(7, (row) => {
      const y = 178 + row * 26 + hash(index, row) * 24;
      if (x > 66 && x < 130 + (y - 240) / 4) return;
      const kind = hash(index, row + 9);
      if (kind < 0.06) boulder(p, x, y, 4 + row);
      else if (kind < 0.6) p.pattern('l   l|l l d l| ld ld| dldd', { l: 0xa8d060, d: 0x407830 }, x, y);
      else flowers(p, x, y, oneOf(BLOOMS, index >> 1, row));
    }),
  );
  p.edged(() => p.oval(fade([0x304890, 0x70a8d8, 0xf8b8a8]), 30, 274, 36, 15), 0x405030);
  p.rect(veil(0xa03828, 0.6), 34, 275, 14, 7);
  times(3, (neck) => bottle(p, 37 + neck * 4, 276, 0x9a5018));
  times(9, (stone) =>
    boulder(p, 30 + Math.cos(stone * 0.42) * 36, 277 + Math.sin(stone * 0.42) * 15, 3 + hash(stone) * 4),
  );
  times(7, (reed) =>
    p.pattern('b|b|b|g|g|g|g|g|g|g', { b: 0x6a4020, g: 0x88b848 }, 2 + reed * 3, 250 + hash(reed) * 7),
  );
  p.edged(() => {
    for (const rail of [0, 7]) p.line(timber(0xb08050), [140, 256 + rail, 200, 264 + rail], 2);
    times(3, (stake) => p.rect(timber(OAK, true), 143 + stake * 21, 251 + stake * 3, 3, 22));
  }, 0x382818);
  for (const [x, y, height] of PINES) {
    p.oval(SHADE, x + height / 4, y, height / 2.5, 4);
    p.edged(() => pine(p, x, y, height, 0x2c6a48), 0x182030);
  }
  for (const [x, y] of [
    [140, 160],
    [180, 162],
    [150, 318],
    [50, 330],
  ] as const) {
    bush(p, x, y, y / 22, 0x3f8040);
    flowers(p, x, y - 5, 0xff5090);
  }
}

export const hinterland: Scenery = {
  ambient: 0x9888b8,
  lamps: [
    [20, 120, 230, 0xc88830],
    [150, 150, 120, 0x806030],
    [CAMPFIRE[0], CAMPFIRE[1] - 6, 70, 0xff8030],
    [110, 250, 100, 0x705028],
    [-150, 170, 150, 0xa07030],
    [310, 190, 150, 0x906830],
  ],
  sky: paintSky,
  paint(p) {
    paintSlopes(p);
    hut(p, ...HUT);
    hut(p, -96, 156);
    hutBook(p, 19, 140);
    paintMeadow(p);
    tent(p, 8, 204);
    p.edged(() => p.line(OAK, [CAMPFIRE[0] - 7, CAMPFIRE[1] + 2, CAMPFIRE[0] + 7, CAMPFIRE[1]], 3));
    signpost(p, SIGNS.milestone.box, ['MÜNCHANIEN'], 124);
    signpost(p, SIGNS.signpost.box, ['HINTER DEN', 'BERGEN'], 210);
  },
  shine(p) {
    for (const [left, foot] of HUT_WINDOWS) {
      glow(p, HUT[0] + left + 3, HUT[1] + foot - 4, 10, 0xffa040, 0.4);
      p.pattern('yyy yyy|yyy yyy||yyy yyy|ooo ooo', { y: 0xffe890, o: 0xffb050 }, HUT[0] + left, HUT[1] + foot - 6);
    }
    garland(p, 30, 98, 116, 6, 8, (x, y, index) => {
      glow(p, x, y + 2, 6, oneOf(BLOOMS, index), 0.6);
      p.rect(oneOf(BLOOMS, index), x, y + 1, 2, 2);
    });
    p.rect(0x4a3020, 97, 115, 2, 22);
    for (const reach of [90, 190]) p.poly(shaft(0xffc070, 0.16), [8, 44, reach + 50, 230, reach, 230]);
  },
  animate(p, { time, beat, adventure }) {
    birds(p, -24, time);
    gondola(p, time);
    waterfall(p, 91, 66, SHORE_Y, time);
    steam(p, HUT[0] + 15, HUT[1] - 52, 34, time);
    cow(p, 80, 152, beat);
    marmot(p, 165, 234, adventure?.king.goal === 'marmot' ? 1 : clamp(Math.sin(time * 0.9) * 3 + 1.5, 0.3, 1));
    glow(p, CAMPFIRE[0], CAMPFIRE[1] - 4, 18, 0xff7020, 0.4);
    flame(p, ...CAMPFIRE, 11, 15, time);
    sparks(p, CAMPFIRE[0], CAMPFIRE[1] - 10, 30, time, 6);
    times(3, (glint) => twinkle(p, 84 + glint * 7, 108 + glint * 6, time / 2 + glint * 0.3));
  },
  overlay(p, { time }) {
    times(9, (firefly) => {
      const x = firefly * 30 - 24 + Math.sin(time * 0.6 + firefly) * 22;
      const y = 180 + hash(firefly) * 110 + Math.sin(time * 1.1 + firefly * 2) * 9;
      if (fraction(time / 3 + hash(firefly, 1)) > 0.7) return;
      glow(p, x, y, 5, 0xd0ff60, 0.7);
      p.dot(0xf8ffc0, x, y);
    });
  },
};
