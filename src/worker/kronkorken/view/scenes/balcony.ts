import { hash } from '../../../../shared/runtime/random';
import { lookOf } from '../people/figure';
import { HATS } from '../people/hats';
import { GOLD, INK, tone } from '../pixels/colour';
import { glow } from '../pixels/light';
import { noise, times } from '../pixels/noise';
import { boards, bricks, cobbles, fade, metal, rough, round, SHADE, shaded, shaft, timber } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { fireworks, flame, sparks, steam, twinkle } from '../props/effects';
import { barrel, sconce } from '../props/furniture';
import { arch, banner, bunting, crownEmblem, STONE, tower } from '../props/masonry';
import { bush, cloud, flowers, grass, hills, moon, pine, range, stars, vine } from '../props/nature';
import { stein } from '../props/tableware';
import type { Actor, Scenery } from '../scenery';

const FLOOR_Y = 150;
const TOWERS = [-8, 200];

const PARTNER: Actor = {
  id: 'partner',
  look: { ...lookOf('partner'), holds: undefined, idle: undefined },
  place: [116, 178],
  mirrored: true,
};
const DEVIL: Actor = {
  id: 'devil',
  look: { ...lookOf('devil'), holds: 'torch', idle: undefined },
  place: [34, 172],
  pose: 'raise',
};
const COURT: Actor[] = [
  DEVIL,
  PARTNER,
  { id: 'king', look: lookOf('king'), place: [80, 182] },
  { id: 'vampire', look: lookOf('vampire'), place: [162, 170], mirrored: true },
];

function paintValley(p: Pixels, land: number): void {
  hills(p, grass(land), 104, 4);
  p.blob(
    shaded(tone(land, 3), (x, y) => noise(x / 6, y) * 2),
    [70, 112, 150, 108, 190, 120, 110, 126],
  );
  p.along(11, (x, index) => {
    const y = 116 + hash(index) * 14;
    if (hash(index, 2) < 0.45) return pine(p, x, y, 13, tone(land, -2));
    p.rect(tone(land, 1), x - 4, y - 5, 8, 6);
    p.poly(0x582840, [x - 5, y - 5, x, y - 10, x + 5, y - 5]);
    p.pattern('#  #|#  #', { '#': 0xffd060 }, x - 2, y - 3);
  });
}

function paintTerrace(p: Pixels): void {
  p.along(10, (x) =>
    p.edged(() =>
      p.blob(round(STONE, 1.3), [
        x - 3,
        128,
        x + 3,
        128,
        x + 1,
        134,
        x + 5,
        144,
        x + 2,
        151,
        x - 2,
        151,
        x - 5,
        144,
        x - 1,
        134,
      ]),
    ),
  );
  p.band(timber(tone(STONE, 1)), 124, 130);
  p.band(cobbles(STONE, 90), FLOOR_Y);
  p.band(timber(STONE), FLOOR_Y - 2, FLOOR_Y + 3);
  p.band(SHADE, FLOOR_Y + 3, FLOOR_Y + 7);
  p.poly(GOLD, [62, 160, 130, 160, 190, 400, 2, 400]);
  p.poly(rough(0xa82840, 3, 0.6), [65, 162, 127, 162, 184, 400, 8, 400]);
  for (const x of [...TOWERS, -170, 362]) {
    p.edged(() => tower(p, x, FLOOR_Y + 6, 52, 150, 0xb04058));
    p.edged(() => arch(p, 0xffd070, x + (x < 96 ? 13 : -13), 44, 7, 16));
    vine(p, x - 14, 60, FLOOR_Y);
  }
  for (const x of [-170, 362]) banner(p, x + 8, 64, 44, 0xa82838, () => crownEmblem(p));
  for (const x of [10, 182]) sconce(p, x, 88);
  for (const x of [-70, 262]) {
    p.edged(() => p.poly(bricks(0xb87050, 8, 4, 1), [x - 14, 168, x + 14, 168, x + 10, 186, x - 10, 186]));
    bush(p, x, 170, 20, 0x4a9048);
    flowers(p, x - 4, 160, 0xff70a0);
  }
  barrel(p, 20, 222, 26, 28);
  p.edged(() => stein(p, 20, 195));
  p.edged(() => {
    p.blob(boards(0x8a5028, 6), [140, 204, 140, 204, 142, 186, 178, 186, 180, 204, 180, 204]);
    p.rect(boards(0x9a6030, 6), 140, 204, 40, 18);
  });
  p.rect(round(0x781830), 143, 192, 34, 11);
  p.rect(INK, 142, 202, 36, 5);
  for (const x of [140, 158, 177]) p.rect(metal(GOLD), x, 207, 3, 15);
}

export const balcony: Scenery = {
  ambient: 0x6468a4,
  lamps: [
    [10, 84, 90, 0xffa050],
    [182, 84, 90, 0xffa050],
    [80, 170, 100, 0xd09060],
    [-150, 110, 120, 0xa07850],
    [342, 110, 120, 0xa07850],
  ],
  sky(p) {
    p.band(fade([0x0a0828, 0x202068, 0x6a48a0]), p.top, 120);
    stars(p, 90);
    moon(p, 112, 14, 20);
    p.along(96, (x, index) => cloud(p, x + 40, -34 + hash(index, 1) * 26, 58, 0x484490));
    range(p, 116, 74, 0x3c4088, 0x6050a0, 0xb8c0f0);
    paintValley(p, 0x2c3c68);
  },
  paint: paintTerrace,
  animate(p, { time }) {
    fireworks(p, time * 0.7, -50, 60);
    for (const x of [10, 182]) flame(p, x, 88, 8, 16, time);
    bunting(p, 52, [0xc83850, 0xe8c050], time);
    twinkle(p, 160, 198, time / 2);
  },
  actors: () => COURT,
  overlay(p, { time, adventure }) {
    if (adventure?.gag?.name === 'fire') return;
    glow(p, 49, 122, 20, 0xff8020, 0.5);
    flame(p, 49.5, 128, 7, 15, time);
    sparks(p, 49, 118, 26, time, 5);
  },
};

export const sunrise: Scenery = {
  ambient: 0xb898a8,
  lamps: [[96, 110, 170, 0xb08040]],
  sky(p) {
    p.band(fade([0x5870c8, 0xf098a0, 0xffe090]), p.top, 116);
    times(9, (ray) => p.poly(shaft(0xfff0b0, 0.3, true), [96, 80, ray * 70 - 200, -110, ray * 70 - 170, -110]));
    glow(p, 96, 66, 70, 0xffd070, 0.7);
    p.oval(0xfffce0, 96, 66, 22);
    range(p, 116, 56, 0x9068a0, 0xf0a890);
    paintValley(p, 0x687868);
  },
  paint(p) {
    paintTerrace(p);
    p.edged(() => p.blob(rough(0xb0a8b0, 1.5), [58, 180, 58, 180, 72, 170, 82, 152, 92, 170, 106, 180, 106, 180]));
    p.edged(() => p.at(69, 153, () => HATS.crown(p, GOLD), 0.42));
    p.pattern('#############|#w###   #w###| ###     ###', { '#': INK, w: 0xffffff }, 76, 167);
  },
  animate: (p, { time }) => steam(p, 82, 154, 50, time),
  actors: () => [PARTNER],
};
