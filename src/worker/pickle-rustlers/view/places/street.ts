import { between } from '../../../../shared/runtime/random';
import { JAR } from '../../rules/tuning';
import type { Obstacle, Patch } from '../../rules/valley';
import { around, bothSides, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from '../models/features';
import { COLOUR } from '../models/palette';
import { paintWords } from '../models/signs';
import { barrel, DARKNESS, LAMPLIGHT, litWindow, RED_ROOF, shop, shopOutline, waterTower } from './buildings';
import { boulderLook, crag, mesaLook, rockLook, SAGUARO, SHAPES, STRATA } from './desert';
import { rimFence } from './ground';
import { agave, BONE, grass, pebble, ripples, skull, specks } from './litter';
import type { Look, PlaceDesign, Site } from './site';

/** Pale wheel tracks between dark gutters. Paving the whole of it would cost a quarter of the picture's pixels. */
const ROAD = { track: 0xf8dcac, gutter: 0xc4844c, tracks: [-4.4, -1.6, 1.6, 4.4], stretch: 13 };
const FLAGS = [0xd8382c, COLOUR.cream, 0x2f7fd8, 0xffc41e];
const BOULDER = boulderLook(0xbc5f3c, COLOUR.dust);
// biome-ignore format: a table
const SKYLINES = [
  { count: 13, beyond: [58, 80], radius: [9, 22], height: [15, 27] },
  { count: 11, beyond: [130, 170], radius: [26, 50], height: [26, 46] },
] as const;

function wagon(sculpt: Sculpt): void {
  sculpt.block([2.4, 1, 4], COLOUR.wood, [0, 0.8, 0]);
  // biome-ignore format: a profile
  const canvas = [[0, -1.7], [1.45, -1.9], [1.3, -0.6], [1.3, 0.6], [1.45, 1.9], [0.7, 2], [0, 1.7]] as const;
  sculpt.lathe(canvas, 8, (ring) => (ring === 5 ? COLOUR.leather : COLOUR.cream), {
    at: [0, 2.3, 0],
    turn: [Math.PI / 2, 0, 0],
  });
  bothSides((x) =>
    bothSides((z) => {
      const place = { at: [x * 1.3, 0.85, z * 1.25], turn: [0, (x * Math.PI) / 2, 0] } as const;
      patch(sculpt, RED_ROOF, { ...place, size: 0.85 }, 8);
    }),
  );
}

/** What a town leaves standing about, where another place has boulders. */
const CLUTTER: Look = {
  ...BOULDER,
  height: [3.6, 3.8],
  build(sculpt, rng, radius, height) {
    const roll = between(rng, 0, 3);
    if (roll < 1) BOULDER.build(sculpt, rng, radius, height);
    else if (roll < 2) sculpt.within({ size: radius / 2 }, () => wagon(sculpt));
    else around(sculpt, 3, (index) => barrel(sculpt, [0, 0, radius * 0.55], radius * (0.42 + index * 0.07)));
  },
};

function road(site: Site, street: Patch): void {
  const { sculpt } = site;
  for (let z = ROAD.stretch / 2 - street.halfLength; z < street.halfLength + ROAD.stretch; z += ROAD.stretch) {
    site.put({ x: 0, z }, 0, { radius: 11, height: 0 }, (rng) => {
      if (Math.abs(z) < JAR.reach) return;
      bothSides((side) => sculpt.rug([side * street.halfWidth, 0.02, 0], 0.7, ROAD.stretch, ROAD.gutter));
      for (const x of ROAD.tracks) {
        const [half, swell] = [between(rng, 0.55, 0.85), between(rng, -4, 4)];
        // biome-ignore format: a track that swells and thins
        sculpt.face([[x, 0.03, -9], [x - half, 0.03, swell], [x, 0.03, 9], [x + half, 0.03, -swell]], ROAD.track);
      }
    });
  }
}

function block(site: Site, { x, z, halfLength }: Obstacle, index: number): void {
  const size = { radius: 4.6, height: 9, ducks: 0.88, kind: 'solid', outline: () => shopOutline(site.sculpt) } as const;
  bothSides((half) => {
    const spot = { x, z: z + half * (halfLength - 0.4) };
    site.put(spot, (-Math.sign(x) * Math.PI) / 2, size, (rng) =>
      shop(site.sculpt, rng, index * 4 + (half > 0 ? 1 : 0) + (x > 0 ? 1 : 0)),
    );
  });
  if (x > 0)
    site.put({ x: 0, z }, 0, { radius: 2.9 + x * 0.6, height: 8, seenWithin: 80, ducks: 1 }, () =>
      bunting(site.sculpt, x - 1.8),
    );
}

function bunting(sculpt: Sculpt, half: number): void {
  const count = 14;
  const knot = (flag: number) => {
    const share = (flag / count) * 2 - 1;
    return [share * half, 6 + share * share * 1.1, 0] as const;
  };
  for (let flag = 0; flag < count; flag++) {
    const [x, y] = knot(flag + 0.5);
    leaf(sculpt, [knot(flag), knot(flag + 1), [x, y - 0.95, 0]], { hex: FLAGS[flag % FLAGS.length] ?? 0, glows: true });
  }
}

/** The landmark: its clock stands at high noon. */
function townHall(sculpt: Sculpt): void {
  sculpt.block([26, 11, 10], 0xc8523c);
  sculpt.within({ turn: [0, Math.PI / 2, 0] }, () => sculpt.roof([11, 4, 27], 0x5c7078, 0xc8523c, [0, 11, 0]));
  sculpt.block([27, 0.7, 11], COLOUR.cream, [0, 5.4, 0]);
  sculpt.block([8, 26, 8], 0xf2dcae, [0, 0, 2]);
  sculpt.block([9.4, 1, 9.4], RED_ROOF, [0, 26, 2]);
  sculpt.block([8.4, 8, 8.4], 0x3f9c9c, [0, 27, 2], 0.02);
  sculpt.panel([0, 2.6, 6.1], 3.6, 5.2, DARKNESS);
  patch(sculpt, COLOUR.leather, { at: [0, 21.4, 6.1], size: 3.6 }, 12);
  patch(sculpt, { hex: 0xfffbe6, glows: true }, { at: [0, 21.4, 6.2], size: 3.1 }, 12);
  sculpt.panel([0, 22.5, 6.3], 0.3, 3, DARKNESS);
  sculpt.panel([0, 22, 6.3], 0.7, 1.9, DARKNESS);
  litWindow(sculpt, [0, 12.5, 6], 2, 3.6);
  bothSides((side) => {
    for (const x of [6.6, 10.4]) for (const y of [2.9, 8.4]) sculpt.panel([side * x, y, 5.1], 1.8, 2.6, LAMPLIGHT);
  });
}

function ranchGate(sculpt: Sculpt): void {
  bothSides((side) => {
    sculpt.limb([side * 8.6, 0, 0], [side * 8.4, 13, 0], [0.7, 0.55], COLOUR.wood, 5, 0.4);
    sculpt.limb([side * 0.8, 15, 0.6], [side * 4.6, 16.4, 0.6], [0.6, 0], BONE);
  });
  sculpt.box([18, 2.8, 0.8], COLOUR.cream, { at: [0, 11.4, 0] });
  sculpt.limb([0, 15.4, 0.6], [0, 13, 0.9], [1.1, 0.5], BONE, 5, 0.1);
  paintWords(sculpt, 'BRINE GULCH', [0, 11.4, 0.5], 1.5, DARKNESS);
}

export const STREET_DESIGN: PlaceDesign = {
  looks: { mesa: mesaLook(STRATA), cactus: SAGUARO, boulder: CLUTTER, rock: rockLook(0x9c7a72, COLOUR.dust) },
  litter: [
    ...[grass(0xc2ae52, 0xe0c062, 0xa3ac68), pebble(0xd68a5c, 0xfbe0b4), ripples(0xf2cc98, 0xcf915e)].flatMap((kind) =>
      Array(7).fill(kind),
    ),
    ...[agave, agave, specks(0xfffaf0, 0xffe27a), skull],
  ],
  build(site) {
    const { sculpt, valley } = site;
    for (const [index, shops] of valley.obstacles.filter(({ kind }) => kind === 'shops').entries())
      block(site, shops, index);
    if (valley.street) road(site, valley.street);
    site.onRim(0, 24, { radius: 15, height: 35, kind: 'looms' }, () => townHall(sculpt));
    site.onRim(Math.PI, 1.5, { radius: 9, height: 16, ducks: 1 }, () => ranchGate(sculpt));
    for (const [index, heading] of [0.24, 0.33, 0.42, -0.24, 1.5, 1.59, 1.68, 2.9, 3.38, 4.4, 4.49, 4.58].entries()) {
      site.onRim(heading, 8, { radius: 5, height: 9, ducks: 0.88, kind: 'coarsens' }, (rng) =>
        shop(sculpt, rng, index),
      );
    }
    for (const heading of [0.56, 2.7, 4.75])
      site.onRim(heading, 9, { radius: 4, height: 16, ducks: 0.9 }, () => waterTower(sculpt));
    rimFence(site);
    for (const ring of SKYLINES) {
      site.skyline(ring, (rng, radius, height) => crag(sculpt, rng, SHAPES.butte, [radius, height], STRATA, 5));
    }
  },
};
