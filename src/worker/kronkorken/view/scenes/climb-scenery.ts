import type { Box } from '../../../../shared/kronkorken/layout';
import { hash } from '../../../../shared/runtime/random';
import { FIELD_WIDTH } from '../../rules/climb-course';
import { CLEAR, mix, tone } from '../pixels/colour';
import { glow } from '../pixels/light';
import { times } from '../pixels/noise';
import { bricks, fade, rock, round, timber, veil } from '../pixels/paints';
import { type Paint, type Pixels, sprite } from '../pixels/pixels';
import { NEON_CYAN, NEON_PINK, speakerCone } from '../props/furniture';
import { archway, banner, crownEmblem, OAK, STONE, tower } from '../props/masonry';
import { boulder, bush, cloud, flowers, grass, hills, moon, pine, range, stars, vine } from '../props/nature';

/** The near layers repeat upward after this many pixels. */
export const TILE_HEIGHT = 256;

interface Theme {
  sky: readonly number[];
  heaven(p: Pixels): void;
  haze: number;
  /** Dims the wall, so that the ledges stand out. */
  wallVeil: Paint;
  land: number;
  wall(p: Pixels): void;
  /** One of the two posts that hide the wrap-around, with its inner edge at x 0. */
  pillar(p: Pixels): void;
}

const sun = (colour: number, y: number) => (p: Pixels) => {
  glow(p, 140, y, 80, colour, 0.7);
  p.oval(tone(colour, 4), 140, y, 14);
};

const THEMES: readonly Theme[] = [
  {
    sky: [0x3880e0, 0x80c8f8, 0xfff0c8],
    heaven: sun(0xffe8a0, 30),
    haze: 0xb8e0f0,
    wallVeil: veil(0x88c8f0, 0.45),
    land: 0x70b050,
    wall(p) {
      for (const x of [14, 178]) {
        p.rect(timber(OAK, true), x - 2, 0, 4, TILE_HEIGHT);
        vine(p, x, -8, TILE_HEIGHT + 8, 0x4a9a40, 8);
      }
      for (const y of [40, 168]) p.line(tone(OAK, -1), [14, y, 96, y + 8, 178, y]);
      for (const [x, y] of [
        [60, 44],
        [128, 174],
      ] as const)
        vine(p, x, y, y + 46, 0x4a9a40, 4);
    },
    pillar(p) {
      p.rect(round(OAK), 0, 0, 26, TILE_HEIGHT);
      vine(p, 15, -8, TILE_HEIGHT + 8, 0x3a8038, 10);
    },
  },
  {
    sky: [0x484098, 0xe07890, 0xffc878],
    heaven: sun(0xffa860, 130),
    haze: 0xd88898,
    wallVeil: veil(0x48286a, 0.5),
    land: 0x687848,
    wall(p) {
      const face = rock(0x987068);
      times(TILE_HEIGHT, (y) => {
        const turn = (y / TILE_HEIGHT) * Math.PI * 2;
        p.rect(face, 0, y, 34 + Math.sin(turn * 2) * 12 + hash(y >> 3) * 7, 1);
        p.rect(face, 160 + Math.sin(turn * 3) * 10 - hash(y >> 3, 1) * 7, y, 60, 1);
      });
      for (const [x, y] of [
        [40, 44],
        [154, 150],
        [36, 176],
      ] as const) {
        pine(p, x, y, 34, 0x386048);
        bush(p, x, y + 5, 10, 0x507840);
      }
    },
    pillar: (p) => p.rect(rock(0x785058), 0, 0, 30, TILE_HEIGHT),
  },
  {
    sky: [0x080620, 0x201860, 0x703888],
    heaven(p) {
      stars(p, p.bottom);
      moon(p, 176, 20, 14);
    },
    haze: 0x241a58,
    wallVeil: veil(0x241a58, 0.55),
    land: 0x284058,
    wall(p) {
      p.rect(bricks(STONE, 16, 8, 2), 36, 0, 120, TILE_HEIGHT);
      archway(p, fade([0xfff0a0, 0xff9040]), 70, 60, 14, 30);
      archway(p, fade([0xffa0e0, 0x9040ff]), 124, 190, 14, 30);
      banner(p, 126, 30, 44, 0xc03050, () => crownEmblem(p));
      speakerCone(p, 96, 116, 24, 0.5);
      speakerCone(p, 66, 214, 15, 0.5, NEON_PINK);
    },
    pillar(p) {
      p.rect(bricks(0x585078, 13, 8, 1), 0, 0, 26, TILE_HEIGHT);
      p.rect(NEON_CYAN, 2, 0, 1, TILE_HEIGHT);
    },
  },
];

export function paintClimbScenery(level: number, view: Box) {
  const theme = THEMES[level] as Theme;
  const [left, , width] = view;
  return {
    haze: theme.haze,
    sky: sprite(view, (p) => {
      p.band(fade(theme.sky, 8));
      theme.heaven(p);
    }),
    /** Its y 0 is the horizon. */
    horizon: sprite([left, -150, width, 330], (p) => {
      range(p, 4, 130, mix(0x6870a8, theme.haze, 0.4), theme.haze, mix(0xffffff, theme.haze, 0.3));
      hills(p, grass(mix(theme.land, theme.haze, 0.5)), -4, 5);
      for (const [x, height] of [
        [52, 26],
        [76, 22],
        [64, 38],
      ] as const)
        p.at(x, 4, () => tower(p, 0, 0, 16, height * 1.6, 0xb04058), 0.6);
      hills(p, grass(mix(theme.land, theme.haze, 0.25)), 22, 7);
      p.along(9, (x, index) => pine(p, x, 34 + hash(index) * 26, 22, mix(0x286048, theme.haze, 0.3)));
    }),
    ground: sprite([left, -12, width, 300], (p) => {
      p.band(rock(mix(0x6a4a38, theme.haze, 0.15)), 0);
      p.along(23, (x, index) =>
        times(6, (row) =>
          boulder(
            p,
            x + hash(index, row) * 20,
            26 + row * 26 + hash(row, index) * 20,
            3 + hash(index, row + 7) * 5,
            0x7a6a68,
          ),
        ),
      );
      p.along(7, (x, index) => bush(p, x, 8 + hash(index) * 3, 7, tone(theme.land, -1)));
      p.along(19, (x, index) => flowers(p, x + hash(index) * 9, 2, index % 2 ? 0xffffff : 0xff80b0));
    }),
    cloud: sprite([-50, -30, 100, 32], (p) => cloud(p, 0, 0, 70, mix(0xffffff, theme.haze, level === 2 ? 0.8 : 0.35))),
    wall: sprite([0, 0, FIELD_WIDTH, TILE_HEIGHT], (p) => {
      theme.wall(p);
      p.band(theme.wallVeil);
    }),
    pillar: sprite([0, 0, 32, TILE_HEIGHT], (p) => {
      theme.pillar(p);
      p.rect((_x, _y, _across, _down, under) => (under === CLEAR ? CLEAR : tone(under, -3)), 0, 0, 1, TILE_HEIGHT);
    }),
  };
}
