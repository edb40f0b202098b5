import { between, chance, type Rng } from '../../../../shared/runtime/random';
import { bearing } from '../../rules/bodies';
import { spotOn } from '../../rules/strips';
import { CENTRE, type Patch } from '../../rules/valley';
import { bothSides, type Model, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from '../models/features';
import { COLOUR } from '../models/palette';
import { paintWords } from '../models/signs';
import { DARKNESS, LAMPLIGHT, litWindow, RED_ROOF, trestle, waterTower } from './buildings';
import { boulderLook, crag, mesaLook, rockLook, SHAPES } from './desert';
import { rimFence } from './ground';
import { grass, pebble, specks } from './litter';
import type { Look, PlaceDesign, Site } from './site';

const SLATE = [0x6c7088, 0x8488a0, 0x5c6078, 0xb08060, 0x747890, 0x585c74, 0xe8ecf8];
const SNOW = 0xf8faff;
/** From the lowest boughs up. */
const NEEDLES = { fir: [0x1f6460, 0x34847c, SNOW], larch: [0xd8642c, 0xf08834, 0xffb048] };
const ORE = { hex: 0xffc838, glows: true };
const TRACK = {
  ballast: 0x5c5460,
  sleepers: 0xa87850,
  rails: { hex: 0xdce0e8, glows: true },
  gauge: 1.1,
  stretches: 12,
  sleepersEach: 8,
};
const TELEGRAPH = { aside: 3, height: 11.5 };
/** The signals stand at these shares of the way from the railway's middle to its ends. */
export const SIGNALS = { along: [-0.6, -0.2, 0.2, 0.6], aside: 3.4, lamps: 4.1 };
/** The winding wheel's height, and how far it stands to the side of the mine's mouth and behind it. */
export const HEADFRAME = { height: 27, aside: 15, behind: 9 };
/** It faces the mine across the valley, so that whichever way a rider looks there is a railway. */
export const VIADUCT = { bents: 5, apart: 8, height: 12, beyond: 30 };
const WATERFALL = [0x8cd8f8, 0xe8f8ff, 0x6cc0f0];
// biome-ignore format: a table
const SKYLINES = [
  { count: 13, beyond: [80, 100], radius: [30, 44], height: [30, 48], strata: [0x4c7478, 0x747c9c, SNOW] },
  { count: 12, beyond: [160, 200], radius: [55, 80], height: [62, 92], strata: [0x646c9c, 0x8c94bc, SNOW] },
] as const;

export const wheelModel: Model = (sculpt) => {
  for (let spoke = 0; spoke < 8; spoke++) {
    sculpt.within({ turn: [0, 0, (spoke * Math.PI) / 4] }, () => {
      sculpt.panel([0, 2.4, 0], 0.4, 4.8, COLOUR.steel);
      sculpt.panel([0, 4.9, 0.1], 4.4, 0.9, RED_ROOF);
    });
  }
};

const PINE: Look = {
  height: [5.5, 8.5],
  ducks: 0.8,
  overhang: 1.3,
  build(sculpt, rng, radius, height) {
    sculpt.limb([0, 0, 0], [0, height * 0.25, 0], [radius * 0.6, radius * 0.5], COLOUR.leather, 4);
    for (const [tier, hex] of (chance(rng, 0.35) ? NEEDLES.larch : NEEDLES.fir).entries()) {
      // biome-ignore format: a profile
      sculpt.lathe([[2.1 - tier * 0.45, height * (0.2 + tier * 0.22)], [0, height * (0.62 + tier * 0.19)]], 7, hex);
    }
  },
};

function oreCart(sculpt: Sculpt, rng: Rng): void {
  sculpt.block([2, 1.5, 2.8], 0xa85434, [0, 0.5, 0], 1.25);
  sculpt.within({ at: [0, 1.9, 0] }, () =>
    crag(sculpt, rng, SHAPES.peak, [1.2, 1.1], [0xe8a820, 0xffd040, 0xfff0a0], 6),
  );
  bothSides((x) =>
    bothSides((z) =>
      patch(sculpt, DARKNESS, { at: [x * 1.15, 0.5, z * 0.9], turn: [0, (x * Math.PI) / 2, 0], size: 0.5 }),
    ),
  );
}

const BOULDER = boulderLook(0x646880, SNOW);
const CART_OR_BOULDER: Look = {
  ...BOULDER,
  build(sculpt, rng, radius, height) {
    if (between(rng, 0, 1) < 0.5) BOULDER.build(sculpt, rng, radius, height);
    else sculpt.within({ size: radius / 1.7 }, () => oreCart(sculpt, rng));
  },
};

/** A black mouth in a timber frame, facing +z. */
function adit(sculpt: Sculpt, width: number, height: number): void {
  sculpt.block([width, height, 12], DARKNESS, [0, 0, -6]);
  sculpt.block([width + 4, 1.5, 13], COLOUR.paleWood, [0, height, -5.6]);
  bothSides((side) => {
    sculpt.block([1.2, height, 12.6], COLOUR.wood, [(side * (width + 1)) / 2, 0, -5.8]);
    sculpt.ball(LAMPLIGHT, { at: [(side * (width + 1)) / 2, height - 1.6, 1], size: 0.6 }, 4, 2);
  });
}

/** The landmark: a mountain veined with gold, and the headframe beside its mouth. */
function mine(sculpt: Sculpt, rng: Rng): void {
  adit(sculpt, 9, 8);
  sculpt.block([17, 3.6, 0.5], RED_ROOF, [0, 9.5, 0.4]);
  paintWords(sculpt, 'DILL MINE', [0, 11.3, 0.75], 1.9, LAMPLIGHT);
  // biome-ignore format: a profile
  const mountain = [[1.05, 0], [0.84, 0.26], [0.8, 0.3], [0.56, 0.52], [0.53, 0.56], [0.3, 0.76], [0, 1]] as const;
  const veins = [0x70688a, 0xffc838, 0x847ca0, 0xffc838, 0x9890b0, SNOW];
  sculpt.within({ at: [0, 0, -36] }, () => crag(sculpt, rng, mountain, [30, 46], veins, 9));
  sculpt.within({ at: [HEADFRAME.aside, 0, -HEADFRAME.behind - 2] }, () => {
    trestle(sculpt, 4.4, 1.6, HEADFRAME.height - 1, COLOUR.wood);
    sculpt.block([5, 1, 5], COLOUR.paleWood, [0, HEADFRAME.height - 7, 0]);
  });
  sculpt.within({ at: [-15, 0, -6] }, () => {
    sculpt.block([11, 7, 8], 0xb8583c);
    sculpt.roof([12, 3.4, 8.2], COLOUR.steel, 0xb8583c, [0, 7, 0]);
    sculpt.limb([4, 7, -2], [4, 17, -2], [0.9, 0.7], COLOUR.steel, 5);
    bothSides((side) => litWindow(sculpt, [side * 2.6, 3.8, 4], 2, 2.4));
  });
  // biome-ignore format: a profile
  bothSides((side) => sculpt.lathe([[2.2, 0], [0, 1.8]], 5, (_, facet) => (facet % 2 ? ORE : 0xe8a820), { at: [side * 8, 0, 0] }));
}

/** A timber bridge between two crags, with a waterfall behind it. */
function viaduct(sculpt: Sculpt, rng: Rng): void {
  const { bents, apart, height } = VIADUCT;
  const half = ((bents - 1) * apart) / 2;
  sculpt.block([half * 2 + 16, 1.4, 3], RED_ROOF, [0, height, 0]);
  for (let x = -half; x <= half; x += apart) {
    sculpt.panel([x, height / 2, 1], 1.1, height, COLOUR.wood);
    if (x === half) continue;
    bothSides((lean) =>
      sculpt.within({ at: [x + apart / 2, height - apart / 2, 0.8], turn: [0, 0, (lean * Math.PI) / 4] }, () =>
        sculpt.panel([0, 0, 0], 0.6, apart * 1.4, COLOUR.paleWood),
      ),
    );
  }
  for (const [x, z, rise] of [
    [-half - 12, 0, 1.55],
    [half + 12, 0, 1.55],
    [0, -32, 1.6],
  ] as const) {
    sculpt.within({ at: [x, 0, z] }, () =>
      crag(sculpt, rng, SHAPES.butte, [z ? 26 : 15, (height + 2) * rise], [...SLATE.slice(0, 4), SNOW], 6),
    );
  }
  for (const [stream, hex] of WATERFALL.entries()) {
    const x = (stream - 1) * 2.2;
    // biome-ignore format: it widens as it falls
    sculpt.face([[x * 1.7 - 1.9, 0, -2], [x * 1.7 + 1.9, 0, -2], [x + 1.1, height * 1.85, -13], [x - 1.1, height * 1.85, -13]], { hex, glows: true });
  }
}

/** With its wire, which runs along z to the next. The poles show where the tracks lie from across the valley. */
function telegraphPole(sculpt: Sculpt, span: number): void {
  const { height } = TELEGRAPH;
  sculpt.limb([0, 0, 0], [0, height + 0.8, 0], [0.24, 0.18], COLOUR.leather, 3);
  sculpt.limb([-1.3, height, 0], [1.3, height, 0], [0.17, 0.17], COLOUR.leather, 3);
  // biome-ignore format: it sags in the middle
  bothSides((half) => leaf(sculpt, [[0, height, (span * (1 + half)) / 2], [0, height - 0.7, span / 2], [0, height - 0.9, span / 2]], DARKNESS));
}

/** The tracks and their tunnels, in whichever place has a railway. */
export function tracks(site: Site, railway: Patch): void {
  const { sculpt } = site;
  const long = (railway.halfLength * 2 + 8) / TRACK.stretches;
  for (let stretch = 0; stretch < TRACK.stretches; stretch++) {
    const middle = spotOn(railway, (stretch + 0.5 - TRACK.stretches / 2) * long);
    site.put(middle, railway.heading, { radius: long * 0.55, height: 0 }, () => {
      sculpt.rug([0, 0.03, 0], 5, long, TRACK.ballast);
      for (let sleeper = 0; sleeper < TRACK.sleepersEach; sleeper++) {
        sculpt.rug([0, 0.05, ((sleeper + 0.5) / TRACK.sleepersEach - 0.5) * long], 3.8, 0.7, TRACK.sleepers);
      }
      bothSides((side) => sculpt.rug([side * TRACK.gauge, 0.2, 0], 0.3, long, TRACK.rails));
    });
  }
  for (let pole = 0; pole < TRACK.stretches; pole++) {
    const spot = spotOn(railway, (pole - TRACK.stretches / 2) * long, TELEGRAPH.aside);
    site.put(spot, railway.heading, { radius: long, height: TELEGRAPH.height }, () => telegraphPole(sculpt, long));
  }
  bothSides((end) => {
    const inward = railway.heading + (end > 0 ? Math.PI : 0);
    site.put(spotOn(railway, end * (railway.halfLength + 8)), inward, { radius: 9, height: 16, ducks: 0.9 }, (rng) => {
      sculpt.within({ at: [0, 0, 6] }, () => adit(sculpt, 6, 7.4));
      sculpt.within({ at: [0, 0, -8] }, () => crag(sculpt, rng, SHAPES.hill, [11, 16], SLATE));
    });
  });
  for (const [index, share] of SIGNALS.along.entries()) {
    const spot = spotOn(railway, share * railway.halfLength, SIGNALS.aside * (index % 2 ? 1 : -1));
    site.put(spot, railway.heading + Math.PI / 2, { radius: 1.5, height: 6, kind: 'solid' }, () => {
      sculpt.limb([0, 0, 0], [0, 5.6, 0], [0.14, 0.14], COLOUR.cream);
      bothSides((side) => sculpt.box([2.6, 0.4, 0.2], COLOUR.cream, { at: [0, 5.3, 0], turn: [0, 0, side * 0.6] }));
    });
  }
}

export const RAILWAY_DESIGN: PlaceDesign = {
  looks: { mesa: mesaLook(SLATE), cactus: PINE, boulder: CART_OR_BOULDER, rock: rockLook(0x565a74, SNOW) },
  litter: [
    pebble(0x70748c, SNOW),
    pebble(0xb87c58, 0x84849c),
    grass(0xd09858, 0x7c9c90),
    grass(0xc8b888),
    specks(0xffd040),
  ],
  build(site) {
    const { sculpt, valley } = site;
    const towardMine = valley.mine ? bearing(CENTRE, valley.mine) : 0;
    site.onRim(towardMine, 2, { radius: 60, height: 46, kind: 'looms' }, (rng) => mine(sculpt, rng));
    site.onRim(towardMine + Math.PI, VIADUCT.beyond, { radius: 50, height: 30 }, (rng) => viaduct(sculpt, rng));
    for (const aside of [-0.7, 2.3])
      site.onRim(towardMine + aside, 9, { radius: 4, height: 16, ducks: 0.9 }, () => waterTower(sculpt));
    rimFence(site, COLOUR.leather, COLOUR.wood);
    site.skyline({ count: 40, beyond: [8, 26], radius: [0.8, 1], height: [7, 10] }, (rng, radius, height) => {
      sculpt.coarsely(() => sculpt.within({ size: 1.6 }, () => PINE.build(sculpt, rng, radius, height)));
    });
    for (const ring of SKYLINES) {
      site.skyline(ring, (rng, radius, height) => crag(sculpt, rng, SHAPES.peak, [radius, height], ring.strata, 6));
    }
  },
};
