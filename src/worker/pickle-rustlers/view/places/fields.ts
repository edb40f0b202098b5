import { between, pick, type Rng } from '../../../../shared/runtime/random';
import { spotOn } from '../../rules/strips';
import type { Patch } from '../../rules/valley';
import { around, bothSides, type Model, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from '../models/features';
import { COLOUR } from '../models/palette';
import { paintWords } from '../models/signs';
import { DARKNESS, LAMPLIGHT, litWindow } from './buildings';
import { crag, rockLook, SHAPES } from './desert';
import { rimFence } from './ground';
import { grass, specks } from './litter';
import type { Look, PlaceDesign, Site } from './site';

const SOIL = { ridge: 0x94603c, furrow: 0x6a4030, rows: 8, stretch: 9.5, plantsEach: 3 };
/** The crop is copper and sea green, since purple onions are foes and bright green is a pickle. */
const CROP = { bulbs: [0xf6e2b4, 0xe8a458], leaves: 0x3c9c7c };
const BARN_RED = 0xcc3a30;
const WHITEWASH = 0xfffaf0;
const STRAW = [0xe0a83c, 0xf2c654, 0xfadc78];
const AUTUMN = [0xe8842c, 0xd85a30, 0xf2b034];
// biome-ignore format: tables
const HILLS = [[0x88a84c, 0xa8bc54, 0xc8cc60], [0xd8b048, 0xe8c858, 0xb0b850], [0x5c9870, 0x78ac68, 0x98bc68]];
// biome-ignore format: a table
const SKYLINES = [
  { count: 13, beyond: [70, 90], radius: [32, 46], height: [10, 20] },
  { count: 10, beyond: [150, 190], radius: [60, 85], height: [26, 44] },
] as const;

/** Where the windmills stand, and how high and how far forward their sails turn. */
export const WINDMILLS = { headings: [0.2, 2.3, 4.2], beyond: 22, hub: [23, 5.6] } as const;

export const sailsModel: Model = (sculpt) => {
  for (let sail = 0; sail < 4; sail++) {
    sculpt.within({ turn: [0, 0, (sail * Math.PI) / 2] }, () => {
      sculpt.panel([0, 7.5, 0.1], 0.6, 15, COLOUR.leather);
      for (let cloth = 0; cloth < 3; cloth++) {
        sculpt.panel([2, 5.2 + cloth * 3.8, 0], 3.6, 3.8, {
          hex: cloth === 1 ? BARN_RED : WHITEWASH,
          glows: cloth !== 1,
        });
      }
    });
  }
};

/** A hot-air balloon, round its basket. */
export const balloonModel: Model = (sculpt) => {
  // biome-ignore format: a profile
  const envelope = [[0.8, 2.6], [4.4, 7], [4.6, 9.6], [2.6, 12], [0, 12.8]] as const;
  sculpt.lathe(envelope, 10, (_, side) => ({ hex: side % 2 ? 0xf05040 : 0xfff0c0, glows: side % 2 === 0 }));
  sculpt.block([1.5, 1.3, 1.5], COLOUR.wood);
};

function cow(sculpt: Sculpt, rng: Rng): void {
  const grazing = between(rng, 0, 1) < 0.5;
  // biome-ignore format: a profile
  const barrel = [[0, -2], [1.15, -1.8], [1.25, -0.5], [1.2, 0.6], [1.05, 1.7], [0, 1.9]] as const;
  sculpt.within({ turn: [0, between(rng, 1, 2.2), 0] }, () => {
    const hide = (ring: number, side: number) => ((ring * 2 + side) % 3 === 0 ? DARKNESS : WHITEWASH);
    sculpt.lathe(barrel, 5, hide, { at: [0, 2.2, 0], turn: [Math.PI / 2, 0, 0] });
    const muzzle = (ring: number) => (ring ? 0xf8b8a8 : DARKNESS);
    sculpt.limb([0, 2.9, 1.6], [0, grazing ? 0.9 : 2.9, 3], [0.75, 0.55], muzzle, 4, 0.4);
    for (const z of [-1.3, 1.2])
      bothSides((x) => sculpt.limb([x * 0.6, 1.6, z], [x * 0.6, -0.8, z], [0.5, 0], WHITEWASH, 3));
  });
}

function onionDome(sculpt: Sculpt, y: number, radius: number): void {
  // biome-ignore format: a profile
  const dome = [[0.8, 0], [1.18, 0.45], [1, 1], [0.25, 1.5], [0, 2.2]] as const;
  sculpt.lathe(dome, 10, (_, side) => (side % 2 ? 0xe09040 : 0xf2b45c), { at: [0, y, 0], size: radius });
}

/** The landmark. */
function windmill(sculpt: Sculpt): void {
  // biome-ignore format: a profile
  sculpt.lathe([[7, 0], [6.4, 4], [5.4, 12], [5.3, 13], [4.2, 21]], 8, (ring) => (ring % 2 ? WHITEWASH : BARN_RED));
  onionDome(sculpt, 21, 4.6);
  sculpt.panel([0, 2, 6.6], 2.4, 4, DARKNESS);
  litWindow(sculpt, [0, 9, 5.7], 1.4, 2);
}

function barn(sculpt: Sculpt): void {
  sculpt.block([16, 8, 14], BARN_RED);
  sculpt.roof([18, 7, 14.2], 0x5c6470, BARN_RED, [0, 8, 0]);
  sculpt.panel([0, 3.4, 7.1], 8, 6.8, WHITEWASH);
  sculpt.panel([0, 3.1, 7.2], 7, 6.2, 0x9c2a28);
  bothSides((side) =>
    sculpt.within({ at: [0, 3.1, 7.3], turn: [0, 0, side * 0.85] }, () => sculpt.panel([0, 0, 0], 0.6, 9, WHITEWASH)),
  );
  patch(sculpt, LAMPLIGHT, { at: [0, 11.8, 7.2], size: 1.2 }, 8);
  paintWords(sculpt, 'ONIONS', [0, 8.6, 7.25], 1.7, WHITEWASH);
}

const SILO: Look = {
  height: [13, 15],
  ducks: 0.92,
  overhang: 0.5,
  build(sculpt, _, radius, height) {
    const wall = height - radius * 1.4;
    // biome-ignore format: a profile
    sculpt.lathe([[radius, 0], [radius * 0.95, 1.2], [radius * 0.8, wall - 1], [radius * 0.8, wall]], 10, (ring, side) => (ring !== 1 ? WHITEWASH : side % 2 ? BARN_RED : 0xb83028));
    onionDome(sculpt, wall, radius * 0.85);
  },
};

const HAYSTACK: Look = {
  height: [3.2, 4.2],
  ducks: 0.55,
  overhang: 0.3,
  build(sculpt, rng, radius, height) {
    // biome-ignore format: a profile
    crag(sculpt, rng, [[1, 0], [1.05, 0.35], [0.65, 0.78], [0, 1]], [radius, height], STRAW, 8);
    sculpt.detail(() => sculpt.limb([0, height - 0.3, 0], [0.1, height + 0.9, 0], [0.12, 0.08], COLOUR.wood, 3));
  },
};

function scarecrow(sculpt: Sculpt, shirt: number): void {
  sculpt.limb([0, 0, 0], [0, 2.2, 0], [0.3, 0.2], COLOUR.wood);
  sculpt.block([1.3, 1.7, 0.7], shirt, [0, 1.9, 0], 0.8);
  sculpt.box([3.4, 0.45, 0.45], shirt, { at: [0, 3.3, 0], turn: [0, 0, 0.1] });
  sculpt.ball(0xf08a28, { at: [0, 4.1, 0], size: [0.62, 0.52, 0.62] });
  // biome-ignore format: a profile
  sculpt.lathe([[1.1, 4.4], [0.4, 4.6], [0, 5.4]], 6, STRAW[2] ?? 0);
}

const TREE: Look = {
  height: [5.4, 7.2],
  ducks: 0.8,
  overhang: 1.6,
  build(sculpt, rng, radius, height) {
    if (between(rng, 0, 1) < 0.25) return scarecrow(sculpt, pick(rng, [0x3a78c0, BARN_RED]));
    const leaves = pick(rng, AUTUMN);
    sculpt.limb([0, 0, 0], [0, height * 0.5, 0], [radius * 0.75, radius * 0.4], COLOUR.wood, 5);
    sculpt.ball(leaves, { at: [0, height * 0.7, 0], size: [2.1, height * 0.3, 2.1] }, 7, 4);
  },
};

function plant(sculpt: Sculpt, rng: Rng, x: number, z: number): void {
  sculpt.within({ at: [x, 0, z], turn: [0, between(rng, 0, 3), 0], size: between(rng, 1, 1.35) }, () => {
    // biome-ignore format: a profile
    sculpt.lathe([[0.5, 0.02], [0, 0.66]], 4, pick(rng, CROP.bulbs));
    if (sculpt.coarse) return;
    // biome-ignore format: a blade
    around(sculpt, 2, () => leaf(sculpt, [[-0.2, 0.4, 0], [0.16, 0.4, 0], [0.45, 1.35, 0.25]], CROP.leaves));
  });
}

function field(site: Site, plot: Patch): void {
  const { sculpt } = site;
  const { rows, plantsEach } = SOIL;
  const stretches = Math.round((plot.halfLength * 2) / SOIL.stretch);
  const [apart, long] = [(plot.halfWidth * 2) / rows, (plot.halfLength * 2) / stretches];
  for (let stretch = 0; stretch < stretches; stretch++) {
    bothSides((half) => {
      const middle = spotOn(plot, (stretch + 0.5) * long - plot.halfLength, (half * plot.halfWidth) / 2);
      site.put(
        middle,
        plot.heading,
        { radius: Math.hypot(long, plot.halfWidth) / 2 + 0.5, height: 1.4, kind: 'coarsens' },
        (rng) => {
          for (let row = 0; row < rows / 2; row++) {
            const x = (row + 0.5 - rows / 4) * apart;
            sculpt.rug([x, 0.02, 0], apart * 0.56, long, SOIL.ridge);
            sculpt.rug([x + apart / 2, 0.02, 0], apart * 0.44, long, SOIL.furrow);
            for (let one = 0; one < plantsEach; one++) plant(sculpt, rng, x, ((one + 0.5) / plantsEach - 0.5) * long);
          }
        },
      );
    });
  }
}

/** Along z. It is white, like every fence here, and low enough to ask for a leap. */
export function fencePanel(sculpt: Sculpt, half: number): void {
  bothSides((end) =>
    sculpt.limb([0, 0, end * (half - 0.15)], [0, 1.5, end * (half - 0.15)], [0.22, 0.22], WHITEWASH, 4, 0.25),
  );
  for (const y of [0.45, 1.05]) {
    // biome-ignore format: a plank
    leaf(sculpt, [[0, y, -half], [0, y, half], [0, y + 0.32, half], [0, y + 0.32, -half]], { hex: 0xf6ecdc, glows: true });
  }
}

export const FIELDS_DESIGN: PlaceDesign = {
  looks: { mesa: SILO, cactus: TREE, boulder: HAYSTACK, rock: rockLook(0x94908c, WHITEWASH) },
  litter: [grass(0x94a848, 0xf6e088, 0xb4b040), grass(0xf6e088, 0xc89c38), specks(0xffffff, 0xff7a50, 0x7cc0ff)],
  build(site) {
    const { sculpt } = site;
    for (const plot of site.valley.fields) field(site, plot);
    for (const heading of WINDMILLS.headings) {
      site.onRim(heading, WINDMILLS.beyond, { radius: 8, height: 32, kind: 'looms' }, () => windmill(sculpt));
      site.onRim(heading - 0.27, 16, { radius: 12, height: 15 }, () => barn(sculpt));
    }
    rimFence(site, WHITEWASH, WHITEWASH);
    site.skyline({ count: 20, beyond: [5, 10], radius: [3, 3], height: [4, 4], seenWithin: 75 }, (rng) =>
      cow(sculpt, rng),
    );
    site.skyline({ count: 26, beyond: [22, 40], radius: [0.8, 1], height: [7, 9] }, (rng, radius, height) => {
      sculpt.coarsely(() => sculpt.within({ size: 1.4 }, () => TREE.build(sculpt, rng, radius, height)));
    });
    for (const ring of SKYLINES) {
      site.skyline(ring, (rng, radius, height) => crag(sculpt, rng, SHAPES.hill, [radius, height], pick(rng, HILLS)));
    }
  },
};
