import { TAU, turnBetween } from '../../../../shared/runtime/math';
import { between, type Rng } from '../../../../shared/runtime/random';
import { around, bothSides, type Model, type Sculpt } from '../kit/sculpt';
import { patch } from '../models/features';
import { bulb } from '../models/onion';
import { COLOUR, EYE_WHITE } from '../models/palette';
import { DARKNESS, LAMPLIGHT } from './buildings';
import { crag, rockLook, SHAPES } from './desert';
import { agave, pebble, ripples, skull } from './litter';
import { type Look, type PlaceDesign, type Site, SUNSET } from './site';

const STRATA = [0xb84830, 0xe07848, 0xf8c898, 0xa03838, 0xd06040, 0x842c38, 0xe89058];
/** The pillars must stand out from the walls, since the King is beaten on them. */
const PALE_STRATA = [0xf6d4a4, 0xffecd0, 0xe8a870, 0xffecd0, 0xf6d4a4, 0x842c38, 0xa03838];
const BANNER = 0x64207c;
const GOLD = { hex: COLOUR.gold, glows: true };
const CLIFFS = { count: 26, radius: 11.5, height: [20, 32] } as const;
const CLIFF_HEADINGS = Array.from({ length: CLIFFS.count }, (_, index) => (index * TAU) / CLIFFS.count);
/** A golden dill stands on top of each. */
export const PILLARS = { height: 8.6, ducks: 0.88 };
const MONUMENT = { heading: 0.1, beyond: 24, size: 15 };
/** The braziers' bowls stand on the rim, and burn at this height. */
export const BRAZIERS = {
  headings: CLIFF_HEADINGS.filter((_, index) => index % 2 === 0).map((heading) => heading + Math.PI / CLIFFS.count),
  beyond: 1,
  height: 4.4,
};

/** The King's court watches from galleries that jut out of every second cliff. */
export const GALLERIES = {
  headings: CLIFF_HEADINGS.filter((heading, index) => index % 2 === 1 && !isGap(heading)),
  beyond: 1,
  height: 9,
};

// biome-ignore format: profiles
const CLIFF = [[1.12, 0], [0.98, 0.2], [1, 0.42], [0.92, 0.48], [0.9, 0.72], [0.98, 0.78], [0.86, 1], [0, 1]] as const;
// biome-ignore format: a profile
const HOODOO = [[1.1, 0], [0.8, 0.2], [0.92, 0.4], [0.6, 0.5], [0.52, 0.76], [1.1, 0.82], [0.9, 0.96], [0, 1]] as const;

const PILLAR: Look = {
  height: [PILLARS.height, PILLARS.height],
  ducks: PILLARS.ducks,
  overhang: 0.5,
  build: (sculpt, rng, radius, height) => crag(sculpt, rng, HOODOO, [radius, height], PALE_STRATA, 8),
};

export function rubble(sculpt: Sculpt, rng: Rng, radius: number): void {
  around(sculpt, 5, (lump) =>
    sculpt.within({ at: [0, 0, radius * between(rng, 0.4, 1.3)] }, () =>
      crag(sculpt, rng, SHAPES.peak, [0.8, 0.5], PALE_STRATA.slice(lump), 4),
    ),
  );
}

/** The wall is low where the sun sets, and before the monument. */
function isGap(heading: number): boolean {
  return Math.abs(turnBetween(heading, SUNSET.heading)) < 0.3 || Math.abs(turnBetween(heading, MONUMENT.heading)) < 0.2;
}

/** Two onions with a seat between them, so that two of these make a row that jumps in turns. */
export const spectatorsModel: Model = (sculpt) =>
  bothSides((side) =>
    sculpt.within({ at: [side * 2, 0, 0] }, () => {
      const hex = COLOUR.onion[side > 0 ? 1 : 2];
      // biome-ignore format: profiles
      sculpt.lathe([[0.7, 0], [1.1, 0.9], [0.6, 1.9]], 5, hex);
      // biome-ignore format: profiles
      sculpt.lathe([[1.3, 1.75], [0, 2.7]], 5, DARKNESS);
      bothSides((eye) => {
        patch(sculpt, EYE_WHITE, { at: [eye * 0.32, 1.15, 0.95], size: 0.32 }, 4);
        patch(sculpt, DARKNESS, { at: [eye * 0.3, 1.1, 1], size: 0.15 }, 4);
      });
    }),
  );

function gallery(sculpt: Sculpt): void {
  sculpt.box([9.4, 2, 6], BANNER, { at: [0, GALLERIES.height - 0.6, -1.4] });
  sculpt.panel([0, GALLERIES.height + 0.2, 1.7], 9.6, 0.45, GOLD);
}

function banner(sculpt: Sculpt, top: number, z: number): void {
  // biome-ignore format: the cloth and its point
  sculpt.face([[-2, top - 10, z], [0, top - 12.5, z], [2, top - 10, z]], BANNER);
  sculpt.panel([0, top - 5, z], 4, 10, BANNER);
  sculpt.panel([0, top, z + 0.1], 5.4, 0.6, GOLD);
  sculpt.panel([0, top - 6.2, z + 0.1], 2.8, 0.9, GOLD);
  // biome-ignore format: a crown's points
  for (const x of [-1, 0, 1]) sculpt.face([[x - 0.45, top - 5.8, z + 0.1], [x + 0.45, top - 5.8, z + 0.1], [x * 1.3, top - 4, z + 0.1]], GOLD);
}

/** The landmark: the King's head, carved from the canyon. Of radius 1. */
function monument(sculpt: Sculpt): void {
  sculpt.block([2.6, 0.3, 2.6], STRATA[3] ?? 0, [0, 0, 0], 0.85);
  bulb(sculpt, 0xf0b884, 0xdc9868, 14);
  bothSides((side) => {
    sculpt.within({ at: [side * 0.32, 1.24, 0.96], turn: [-0.15, side * 0.3, side * 0.35] }, () => {
      patch(sculpt, DARKNESS, { size: [0.3, 0.16, 1] });
      patch(sculpt, LAMPLIGHT, { at: [0, -0.02, 0.02], size: [0.18, 0.08, 1] });
    });
    sculpt.limb([0, 0.9, 1], [side * 0.8, 0.62, 0.92], [0.19, 0], STRATA[5] ?? 0);
  });
  sculpt.block([0.55, 0.62, 0.5], DARKNESS, [0, 0, 0.9], 0.7);
  sculpt.limb([0, 1.7, 0], [0, 2.05, 0], [0.55, 0.66], (_, side) => (side % 2 ? COLOUR.gold : GOLD), 12);
  around(sculpt, 6, () => sculpt.limb([0, 2, 0.52], [0, 2.55, 0.74], [0.2, 0], COLOUR.gold));
}

/** The sun sets through it. */
function arch(sculpt: Sculpt): void {
  const stones = 7;
  const at = (stone: number) =>
    [Math.cos((stone * Math.PI) / stones) * 21, Math.sin((stone * Math.PI) / stones) * 29, 0] as const;
  for (let stone = 0; stone < stones; stone++) {
    const thickness = (step: number) => 2.6 + Math.abs(step - stones / 2) * 0.8;
    const hex = STRATA[Math.min(stone, stones - 1 - stone)] ?? 0;
    sculpt.limb(at(stone - 0.1), at(stone + 1.1), [thickness(stone), thickness(stone + 1)], hex, 5);
  }
}

function cliffs(site: Site): void {
  const { sculpt } = site;
  for (const [index, heading] of CLIFF_HEADINGS.entries()) {
    const low = isGap(heading);
    const height = low ? 2.6 : between(site.rng, ...CLIFFS.height);
    const size = { radius: CLIFFS.radius + 2, height, ducks: 0.93, kind: 'coarsens' } as const;
    site.onRim(heading, CLIFFS.radius + 1.5 + (index % 2) * 1.5, size, (rng) => {
      crag(sculpt, rng, CLIFF, [CLIFFS.radius, height], STRATA, 8);
      if (!low && index % 2 === 0) banner(sculpt, height * 0.76, CLIFFS.radius * 1.17);
    });
  }
}

export const CANYON_DESIGN: PlaceDesign = {
  looks: { pillar: PILLAR, rock: rockLook(0x843c40, 0xf8c898) },
  litter: [
    ...[pebble(0x984038, 0xf0b080), ripples(0xe89c68, 0xa84834)].flatMap((kind) => Array(8).fill(kind)),
    agave,
    skull,
  ],
  build(site) {
    const { sculpt } = site;
    const { size } = MONUMENT;
    site.onRim(MONUMENT.heading, MONUMENT.beyond, { radius: size * 1.5, height: size * 2.6, kind: 'looms' }, () =>
      sculpt.within({ size }, () => monument(sculpt)),
    );
    site.onRim(SUNSET.heading, 22, { radius: 28, height: 33 }, () => arch(sculpt));
    for (const heading of BRAZIERS.headings) {
      site.onRim(heading, BRAZIERS.beyond, { radius: 1.6, height: 5, kind: 'coarsens' }, () =>
        // biome-ignore format: a profile
        sculpt.lathe([[0.9, 0], [0.4, 3.4], [1.5, BRAZIERS.height], [0, BRAZIERS.height]], 6, (ring) => (ring ? COLOUR.gold : DARKNESS)),
      );
    }
    for (const heading of GALLERIES.headings) {
      site.onRim(heading, GALLERIES.beyond, { radius: 5, height: 10, ducks: 1 }, () => gallery(sculpt));
    }
    cliffs(site);
    site.skyline({ count: 9, beyond: [90, 130], radius: [26, 40], height: [46, 66] }, (rng, radius, height) =>
      crag(sculpt, rng, SHAPES.butte, [radius, height], STRATA, 5),
    );
  },
};
