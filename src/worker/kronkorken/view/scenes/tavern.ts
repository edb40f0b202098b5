import { has, holds } from '../../rules/facts';
import { villager } from '../people/extras';
import { GOLD, tone, WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { oneOf, times } from '../pixels/noise';
import { boards, bricks, fade, floorboards, metal, rough, round, SHADE, shaft, timber } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { candleFlame, flame, sparks, steam } from '../props/effects';
import {
  barrel,
  beamAcross,
  cask,
  chandelierFlames,
  NEON_CYAN,
  NEON_PINK,
  post,
  sconce,
  shelf,
  speakerCone,
  wheelChandelier,
} from '../props/furniture';
import { paintItem } from '../props/items';
import { arch, archway, banner, crownEmblem, door, garland, leadedWindow, OAK } from '../props/masonry';
import { hopCone } from '../props/nature';
import { neonCable } from '../props/neon';
import { bottle, stein } from '../props/tableware';
import { type Actor, pulse, type Scenery } from '../scenery';
import { openTrapdoor, TAVERN_PROPS, tableAt } from './tavern-props';

const FLOOR_Y = 162;
// biome-ignore format: places
const TABLES = [[168, 256], [34, 300], [150, 322], [-62, 214], [-140, 244], [250, 212], [330, 242]] as const;
const TORCHES = [-30, -158, 222, 350];

const PATRONS: Actor[] = TABLES.flatMap(([x, y], table) =>
  [-1, 1].map((side) => ({
    look: villager(table * 2 + (side + 1) / 2),
    place: [x + side * 14, y - 3] as const,
    mirrored: side > 0,
  })),
);

function paintWalls(p: Pixels): void {
  p.band(boards(0x5c3820, 10), p.top, 4);
  p.band(rough(0xd8b888, 8, 0.6), 4, 88);
  p.band(bricks(0x98806c, 15, 8), 88, FLOOR_Y);
  p.band(floorboards(0x7a4c2a, 40), FLOOR_Y);
  p.band(SHADE, FLOOR_Y, FLOOR_Y + 4);
  p.band(SHADE, 88, 96);
  p.along(128, (x) => {
    p.edged(() => p.line(timber(OAK), [x - 26, -2, x + 96 - 128, -2, x + 32, -62, x + 96, -2], 6), tone(OAK, -5));
    post(p, x + 32, p.top, 0);
  });
  p.along(64, (x) => {
    p.edged(() => p.line(OAK, [x - 15, 8, x, 24, x + 15, 8], 3), tone(OAK, -4));
    post(p, x, 4, 78);
  });
  beamAcross(p, -62);
  beamAcross(p, 0);
  p.along(64, (left) =>
    garland(p, left, left + 64, -54, 14, 6, (x, y) => {
      p.oval(round(0x4a8a38), x, y, 4, 2.5);
      hopCone(p, x, y + 5);
    }),
  );
}

function paintFittings(p: Pixels): void {
  for (const x of [96, -96, 288]) leadedWindow(p, fade([0x8ad0f8, 0xfff0b8]), x, 52, 22, 34);
  for (const x of [-32, 224, -160, 352]) banner(p, x, 18, 38, 0xa82838, () => crownEmblem(p));
  for (const x of [96, -96, 288]) wheelChandelier(p, x, -16);
  door(p, 18, FLOOR_Y);
  archway(p, 0, 173, FLOOR_Y, 26, 50);
  p.edged(() => p.rect(boards(0x4a2c1c, 7), 44, 96, 102, 44));
  for (const y of [109, 124]) {
    shelf(p, 112, y, 5, 6, (x, index) => bottle(p, x, y, oneOf([0x3a8a40, 0x9a5018, 0x4070b0], index, y)));
  }
  shelf(p, 46, 109, 4, 9, (x) => stein(p, x, 109));
  for (const middle of [-96, 288]) {
    times(6, (index) =>
      cask(
        p,
        middle + ([-30, 0, 30, -15, 15, 0][index] ?? 0),
        FLOOR_Y - 13 - (index > 4 ? 50 : index > 2 ? 25 : 0),
        15,
      ),
    );
  }
  for (const x of TORCHES) sconce(p, x, 118);
  for (const x of [-178, 208, 372]) barrel(p, x, 176);
  p.edged(() => p.oval(metal(GOLD), 22, 44, 5));
  p.line(WHITE, [20, 40, 15, 33, 15, 27, 15, 33, 10, 31]);
  p.line(WHITE, [23, 40, 28, 33, 28, 27, 28, 33, 33, 31]);
}

export const tavern: Scenery = {
  ambient: 0x7a6478,
  lamps: [
    [96, -14, 120, 0xffb868],
    [96, 124, 100, 0xffc070],
    [16, 198, 96, 0xff7828],
    [174, 184, 44, 0x30b8d0],
    [160, 236, 64, 0xe0a060],
    [-96, -6, 110, 0xffb868],
    [288, -6, 110, 0xffb868],
    [90, 290, 100, 0xc08850],
    ...TORCHES.map((x) => [x, 130, 110, 0xffa050] as const),
  ],
  paint(p) {
    paintWalls(p);
    paintFittings(p);
  },
  shine(p) {
    arch(p, fade([0x70c0f8, 0xd0ecff, 0xffe8b0, 0xd8b888], 3), 173, FLOOR_Y, 26, 50);
    p.poly(0xd86848, [172, 134, 180, 123, 186, 131, 186, 134]);
    p.rect(0xf8e8c8, 174, 134, 12, 14);
    p.pattern('##  ##|##  ##|||##  ##|##  ##', { '#': 0x7a5a48 }, 177, 137);
    p.poly(shaft(0xffd890, 0.3), [160, FLOOR_Y, 186, FLOOR_Y, 164, 214, 112, 214]);
    neonCable(p, 6, NEON_PINK, 64);
    neonCable(p, 88, NEON_CYAN);
  },
  animate(p, moment) {
    for (const x of [96, -96, 288]) chandelierFlames(p, x, -16, moment.time);
    for (const x of TORCHES) flame(p, x, 118, 7, 14, moment.time);
    if (moment.adventure && has(moment.adventure.progress, 'bunker')) openTrapdoor(p, pulse(moment));
  },
  actors: () => PATRONS,
  props: [...TAVERN_PROPS, ...TABLES.map(([x, y]) => tableAt(x, y))],
  overlay(p, moment) {
    const { time, beat } = moment;
    glow(p, 13, 198, 26, 0xff6010, 0.5);
    flame(p, 13, 205, 22, 30, time);
    times(7, (coal) =>
      p.rect(Math.sin(time * 3 + coal * 2) > 0 ? 0xff5020 : 0x901810, 2 + coal * 3.2, 203 + (coal % 2), 3, 2),
    );
    const progress = moment.adventure?.progress;
    if (progress && holds(progress, ['!roll'])) p.stamp(paintItem('roll'), 13, 199);
    for (const x of [3, 24]) flame(p, x, 205, 7, 16, time);
    if (progress && holds(progress, ['!pretzel', '!jugglerHelped'])) p.stamp(paintItem('pretzel'), 129, 133);
    sparks(p, 13, 186, 36, time);
    if (beat % 1 < 0.5)
      times(7, (spark) =>
        p.dot(0xffe890, 74 + (spark - 3) * (beat % 1) * 9, 199 - (beat % 1) * (26 - Math.abs(spark - 3) * 6)),
      );
    for (const x of [131, 168]) steam(p, x, 56, 42, time);
    speakerCone(p, 174, 184, 11, pulse(moment));
    p.rect(Math.floor(time * 9) % 2 ? 0xffd860 : 0xf2b028, 52, 130, 1, 3);
    candleFlame(p, 144, 133, time);
    for (const [x, y] of TABLES) candleFlame(p, x + 2, y - 24, time);
  },
};
