import type { Box } from '../../../../shared/kronkorken/layout';
import { hash } from '../../../../shared/runtime/random';
import { GOLD, tone } from '../pixels/colour';
import { glow } from '../pixels/light';
import { oneOf, times } from '../pixels/noise';
import { bricks, fade, rough, round } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { beam, fireworks, flame, PARTY_COLOURS, sparks, steam } from '../props/effects';
import { NEON_PINK, speakerCone } from '../props/furniture';
import { arch, archway, battlements, STONE, tower } from '../props/masonry';
import { boulder, cloud, grass, hills, moon, pine, range, stars } from '../props/nature';
import { pulse, type Scenery } from '../scenery';

const ROOF = 0xb04058;
/** x, foot, width and height of each tower, from the back to the front. */
// biome-ignore format: places
const TOWERS = [[72, 90, 16, 58], [122, 90, 18, 66], [96, 96, 28, 84], [44, 112, 22, 56], [148, 112, 22, 52]] as const;

function paintCastle(p: Pixels): void {
  hills(p, grass(0x386860), 150, 6);
  for (const y of [134, 158, 186])
    times(8, (crag) =>
      boulder(p, 96 + (crag - 3.5) * (y / 7.4), y + hash(crag, y) * 6, 19 + hash(y, crag) * 7, 0x787090),
    );
  for (const [x, y, width, height] of TOWERS.slice(0, 3)) p.edged(() => tower(p, x, y, width, height, ROOF));
  p.edged(() => {
    p.rect(bricks(STONE, 8, 4), 48, 78, 96, 34);
    battlements(p, STONE, 48, 78, 96);
  });
  for (const [x, y, width, height] of TOWERS.slice(3)) p.edged(() => tower(p, x, y, width, height, ROOF));
  archway(p, 0, 96, 112, 16, 22);
  p.blob(rough(0xc8a880, 2), [88, 112, 104, 112, 128, 134, 96, 156, 140, 200, 90, 200, 70, 154, 108, 132]);
  hills(p, grass(0x2c5a50), 184, 7);
  p.along(
    15,
    (x, index) => (x < 56 || x > 140) && pine(p, x, 172 + hash(index) * 26, 28 + hash(index, 1) * 30, 0x28584c),
  );
  p.along(34, (x, index) => pine(p, x, 290 + hash(index) * 60, 80 + hash(index, 1) * 40, 0x1c403c));
}

function lightWindows(p: Pixels, colourOf: (index: number) => number): void {
  TOWERS.forEach(([x, y, , height], index) => {
    glow(p, x, y - height + 17, 12, colourOf(index), 0.5);
    arch(p, colourOf(index), x, y - height + 21, 4, 9);
  });
  glow(p, 96, 104, 24, 0xffa040, 0.5);
  arch(p, fade([0xffe890, 0xff9040]), 96, 112, 16, 22);
}

/** Keeps the spire in view. Sideways, the castle also moves left, out from behind the text. */
const reframe = ([left, top, width, height]: Box): Box => [
  width > height ? 96 - Math.round(width * 0.21) : left,
  Math.min(top, -72),
  width,
  height,
];

export const castle: Scenery = {
  reframe,
  ambient: 0x686aa8,
  lamps: [
    [96, 110, 70, 0xffa060],
    [50, 40, 80, 0x8040a0],
    [160, 30, 90, 0x4070a0],
  ],
  sky(p) {
    p.band(fade([0x0c0828, 0x241860, 0x7a3088, 0xe06880]), p.top, 160);
    stars(p, 110);
    moon(p, 168, -14, 13);
    p.along(120, (x, index) => cloud(p, x + 10, 20 + hash(index) * 40, 60, 0x4a3080));
    range(p, 164, 100, 0x40387c, 0x8a4088, 0xb8a8e0);
  },
  paint: paintCastle,
  animate(p, moment) {
    const { time, beat } = moment;
    fireworks(p, time, -40, 70);
    for (const [index, x] of [44, 148].entries())
      beam(p, x, 28, Math.PI + Math.sin(time * 0.8 + index * 2.4) * 0.6, 170, index ? 0x3fe0f0 : NEON_PINK);
    lightWindows(p, (index) => oneOf(PARTY_COLOURS, index, Math.floor(beat / 2)));
    speakerCone(p, 96, 56, 10, pulse(moment));
    p.rect(GOLD, 96, -38, 1, 13);
    times(12, (column) =>
      p.rect(
        round(tone(GOLD, 1)),
        97 + column,
        -38 + Math.sin(time * 5 - column / 2) * (column / 8),
        1,
        7 - column / 2,
      ),
    );
  },
};

export const inferno: Scenery = {
  reframe,
  ambient: 0x583048,
  lamps: [[96, 60, 170, 0xff8030]],
  sky(p) {
    p.band(fade([0x140810, 0x601418, 0xe85820]), p.top, 160);
    range(p, 164, 100, 0x481828, 0xb03820, 0xe88858);
  },
  paint: paintCastle,
  animate(p, { time }) {
    lightWindows(p, () => 0xffc040);
    for (const [x, y, width, height] of TOWERS) {
      steam(p, x, y - height - 30, 90, time, 0x100810);
      flame(p, x, y - height + 3, width + 16, width * 2.8, time);
    }
    times(4, (fire) => flame(p, 63 + fire * 22, 80, 24, 30, time));
    sparks(p, 96, 70, 170, time, 60);
  },
};
