import { SIGNS } from '../../../../shared/kronkorken/content/rooms';
import { hash } from '../../../../shared/runtime/random';
import { MR_CHEN, MR_WU, MRS_LIN, villager } from '../people/extras';
import { addLight, CLEAR, WHITE } from '../pixels/colour';
import { brushHanzi, type Hanzi, write } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { noise, oneOf, times } from '../pixels/noise';
import { bricks, cobbles, fade, metal, round, SHADE, shaded, shingles, timber } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { flame, steam } from '../props/effects';
import { NEON_CYAN, NEON_PINK, shelf, table } from '../props/furniture';
import { confettiTrace } from '../props/items';
import { garland } from '../props/masonry';
import { moon, pine, range, stars } from '../props/nature';
import { neon, paperLantern } from '../props/neon';
import { bottle } from '../props/tableware';
import type { Actor, Prop, Scenery } from '../scenery';
import { paintCliffs } from './mountain-cliffs';

const STREET_Y = 162;
const NEON_GREEN = 0x70ff90;
const SHOP_X = 96;
const CARTS = [-100, 292];
const TABLES = [
  [98, 194, 116],
  [-92, 222, 64],
  [280, 224, 64],
  [116, 318, 64],
] as const;

const DINERS: Actor[] = [
  { look: MRS_LIN, place: [126, 185], mirrored: true },
  { look: MR_CHEN, place: [150, 187], mirrored: true },
  { look: MR_WU, place: [58, 186] },
  ...TABLES.slice(1).flatMap(([x, y], index) => [
    {
      look: { ...oneOf([MR_WU, MR_CHEN], index), cloth: 0x485068 + index * 0x200000 },
      place: [x - 15, y - 3] as const,
    },
    {
      look: villager(index * 3 + 1, { holds: 'cup', hairColour: 0x2e2633 }),
      place: [x + 15, y - 3] as const,
      mirrored: true,
    },
  ]),
];

function paintShop(p: Pixels): void {
  p.edged(() => p.rect(bricks(0x8a8890, 6, 4), -66, 64, 132, STREET_Y - 64));
  p.edged(() => {
    p.poly(shingles(0x2f7a70), [-80, 54, -66, 58, -52, 42, 52, 42, 66, 58, 80, 54, 72, 67, -72, 67]);
    p.line(0xc04030, [-58, 36, -52, 41, 52, 41, 58, 36], 3);
  });
  p.edged(() => p.rect(metal(0xb8b8c0), 40, 74, 18, 13));
  p.oval(0x484858, 47, 80, 4);
  p.edged(() =>
    p.poly(
      shaded(0xc83030, (x) => (x % 6 ? 0 : -1.5)),
      [-64, 97, 64, 97, 71, 107, -71, 107],
    ),
  );
  for (const x of [-64, 60]) p.edged(() => p.rect(round(0xc03028), x, 108, 4, STREET_Y - 108));
}

function paintCart(p: Pixels): void {
  p.edged(() => {
    for (const x of [-26, 24]) p.rect(0x8890a0, x, -48, 2, 30);
    p.poly(
      shaded(0xe0a030, (x) => (x % 6 ? 0 : -1.5)),
      [-26, -56, 26, -56, 33, -47, -33, -47],
    );
    p.rect(metal(0xa8b0c0), -27, -22, 54, 17);
    for (const x of [-17, 17]) p.oval(0x302838, x, -5, 6);
  });
  times(7, (basket) =>
    p.edged(() => p.rect(round(0xe0b868), -20 + (basket % 3) * 14, -26 - Math.floor(basket / 3) * 4, 12, 3)),
  );
}

function lightShop(p: Pixels): void {
  p.rect(fade([0xffe8a8, 0xe89850, 0x884838]), -59, 108, 118, 42);
  shelf(p, -56, 124, 7, 6, (x, index) => bottle(p, x, 124, oneOf([0x3a9a50, 0xe8f0f0, 0xb04020], index)));
  times(4, (duck) =>
    p.edged(() =>
      p.blob(round(0xb85020, 1.4), [
        18 + duck * 10,
        108,
        20 + duck * 10,
        108,
        24 + duck * 10,
        126,
        14 + duck * 10,
        126,
      ]),
    ),
  );
  p.edged(() => p.rect(timber(0x8890a0), -59, 142, 118, 20));
  times(3, (basket) => p.edged(() => p.rect(round(0xe0b868), -56, 138 - basket * 4, 13, 3)));
}

function neonSign(p: Pixels, x: number, y: number, characters: readonly Hanzi[], colour: number): void {
  const height = characters.length * 17 + 4;
  glow(p, x + 9, y + height / 2, 34, colour, 0.4);
  p.rect(0x180c28, x, y, 19, height);
  neon(p, colour, (paint) => {
    p.line(colour, [x, y, x + 18, y, x + 18, y + height, x, y + height, x, y]);
    characters.forEach((character, index) => {
      brushHanzi(p, paint, character, x + 3, y + 4 + index * 17);
    });
  });
}

const laidTable = (x: number, y: number, width: number): Prop => ({
  box: [x - width / 2 - 2, y - 40, width + 4, 41],
  paint(p) {
    table(p, x, y + 2, width);
    p.at(x, y - 15, () => {
      p.edged(() => p.pattern(' r| r| g|ggg|ggg|wrw|wrw|www|ggg|ggg', { r: 0xe02828, g: 0xb8e0e8, w: WHITE }, 14, -11));
      for (const cup of [-22, 24])
        p.edged(() => p.poly(round(0x383048, 1.6), [cup - 2, -8, cup + 3, -8, cup + 4, 0, cup - 3, 0]));
      for (const glass of [-13, 9]) p.edged(() => p.rect(0xd8f4ff, glass, -3, 2, 3));
      for (const die of [-7, -1]) p.edged(() => p.pattern('www|wkw|www', { w: WHITE, k: 0xd02020 }, die, -2));
    });
  },
});

const chopstickStand: Prop = {
  box: [162, 158, 30, 38],
  paint(p) {
    p.edged(() => {
      for (const leg of [169, 183]) p.rect(0xc03028, leg, 186, 2, 9);
      p.rect(round(0xe04038), 167, 184, 20, 3);
    });
    times(4, (stick) => p.edged(() => p.line(0xf0f4ff, [175 + stick, 176, 170 + stick * 4.5, 162])));
    p.edged(() => p.rect(round(0x70c0a0), 172, 173, 10, 11));
  },
};

/** The thief's trace: an order, pinned up with a bulb of garlic. */
function orderSlip(p: Pixels): void {
  p.edged(() => p.rect(WHITE, 29, 113, 12, 17));
  times(3, (line) => p.rect(0x6a5a80, 31, 116 + line * 3, 8 - line * 2, 1));
  p.edged(() => p.pattern('  g| www|wwpww|wwpww| www', { g: 0x70b050, w: WHITE, p: 0xd0b0d8 }, 38, 125));
  confettiTrace(p, 36, 135);
}

const scooter: Prop = {
  box: [144, 198, 50, 40],
  paint(p) {
    p.at(168, 235, () => {
      p.edged(() => {
        for (const wheel of [-14, 13]) p.oval(0x302838, wheel, -5, 5.5);
        p.blob(metal(0x50c8b8), [-2, -6, 0, -19, 20, -19, 23, -6]);
        p.line(metal(0x50c8b8), [-18, -10, -12, -12, -10, -26, -11, -10, -7, -6, 2, -6], 3);
        p.rect(round(0x5a3424), 0, -21, 18, 3);
        p.line(0xb8c0d0, [-10, -28, -4, -29, -7, -29, -6, -34]);
      });
      for (const wheel of [-14, 13]) p.oval(0xb8c0d0, wheel, -4, 2);
      p.oval(0xfff0a0, -13, -25, 2);
    });
  },
};

export const mountains: Scenery = {
  ambient: 0x58548c,
  lamps: [
    [110, -40, 150, 0x6070a8],
    [96, 150, 110, 0xffb070],
    [30, 70, 80, NEON_PINK],
    [166, 76, 80, 0x20b0d0],
    [170, 220, 70, 0x3090b0],
    [20, 220, 80, 0xb03880],
    [-100, 160, 110, 0xff9060],
    [292, 160, 110, 0xff9060],
    [116, 286, 80, 0xe08060],
  ],
  sky(p) {
    p.band(fade([0x0c0828, 0x2a1860, 0x8a3080]), p.top, 110);
    stars(p, 60);
    moon(p, 122, -38, 10);
    range(p, 110, 130, 0x40407c, 0x6a3080, 0xa8a8e0);
  },
  paint(p) {
    paintCliffs(p);
    p.band(cobbles(0x807890, 70), STREET_Y);
    p.band(SHADE, STREET_Y, STREET_Y + 3);
    p.at(SHOP_X, 0, () => paintShop(p));
    for (const x of [-62, -150, 250, 342, -186, 376])
      p.edged(() => pine(p, x, STREET_Y + 4, 76 + hash(x) * 44, 0x3a8a70));
    for (const x of CARTS) p.at(x, STREET_Y + 6, () => paintCart(p));
  },
  shine(p) {
    p.at(SHOP_X, 0, () => lightShop(p));
    orderSlip(p);
    for (const x of CARTS) for (const side of [-22, 22]) paperLantern(p, x + side, STREET_Y - 40);
    const [x, y, width, height] = SIGNS.neon.box;
    glow(p, x + width / 2, y + height / 2, 46, NEON_PINK, 0.35);
    p.edged(() => p.rect(0x180c28, x, y, width, height), NEON_PINK);
    neon(p, NEON_PINK, (paint) => brushHanzi(p, paint, '吹', x + 5, y + 4));
    neon(p, NEON_PINK, (paint) => brushHanzi(p, paint, '牛', x + 22, y + 4));
    neon(p, 0xffd040, (paint) => write(p, paint, '58', x + 52, y + 6, 2));
    for (const left of [160, -40, 356]) neonSign(p, left, 52, ['台', '北'], NEON_CYAN);
    for (const left of [16, 214, -176]) neonSign(p, left, 66, ['酒'], NEON_GREEN);
    // The street is wet, and each sign leaves a streak on it.
    for (const [middle, colour] of [
      [25, NEON_GREEN],
      [96, NEON_PINK],
      [169, NEON_CYAN],
      [-31, NEON_CYAN],
      [223, NEON_GREEN],
    ] as const) {
      p.oval(
        (atX, atY, across, _down, under) =>
          noise(atX / 7, atY) > Math.abs(across - 0.5) * 2 - 0.2 ? addLight(under, colour, 0.22) : CLEAR,
        middle,
        238,
        17,
        40,
      );
    }
  },
  animate(p, { time }) {
    for (const y of [-12, 18]) {
      p.along(192, (left) =>
        garland(p, left - y, left + 192 - y, y, 16, 24, (x, top) =>
          paperLantern(p, x + Math.round(Math.sin(time * 1.5 + x)), top, y > 0 ? 5 : 4),
        ),
      );
    }
    for (const x of [SHOP_X - 50, ...CARTS]) steam(p, x, 134, 40, time);
    flame(p, SHOP_X - 22, 134, 12, 8 + hash(Math.floor(time)) * 10, time);
    p.edged(() => p.poly(metal(0x484858), [64, 134, 84, 134, 79, 140, 69, 140]));
  },
  actors: () => DINERS,
  props: [scooter, chopstickStand, ...TABLES.map(([x, y, width]) => laidTable(x, y, width))],
};
