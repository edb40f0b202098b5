import { length, TAU } from '../../../../shared/runtime/math';
import { between, hash, pick, type Rng } from '../../../../shared/runtime/random';
import type { Point } from '../../rules/bodies';
import { JAR } from '../../rules/tuning';
import { around, bothSides, type Ink, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from '../models/features';
import { COLOUR } from '../models/palette';
import { DARKNESS } from './buildings';
import { crag, rockLook, SHAPES } from './desert';
import { BONE, pebble, skull, specks } from './litter';
import type { Look, PlaceDesign, Site } from './site';

const CRUST = { cellMetres: 6.4, perPatch: 3, crack: 0xb098b8, halfWidth: 0.2, seenWithin: 46, poolShare: 0.16 };
const POOLS = [0x40ccd8, 0x7cdce0, 0xf8a8b8, 0xd4e4f4, 0xf8dcd4];
const CRYSTALS = [0xffa070, 0x58b8f0, 0x5cd8e4];
const STAKES = 56;
/** The colossi stand so close that one of them is always in sight through the dust. */
const SHAKERS = { headings: [0.22, 1.9, 3.3, 5.05], beyond: 24, size: 5.6, thickestFog: 0.4 };
/** The ships of the sea that dried up. */
const WRECKS = { headings: [1.05, 2.6, 4.2], beyond: 18, thickestFog: 0.55 };
/** What stands far out rises from a drift that the dust all but hides, or it would seem to float. */
const DRIFT = [0.74, 0.6, 0.48].map((alpha) => ({ hex: 0xffffff, alpha }));

/** A corner of the honeycomb. Cells are laid like bricks, whose corners are then pulled into points. */
function corner(column: number, row: number): Point {
  const { cellMetres } = CRUST;
  const pulled = (column + row) % 2 === 0 ? 0.17 : -0.17;
  const stray = (axis: number) => (hash(column, row, axis) - 0.5) * 0.22;
  return { x: (column / 2 + stray(0)) * cellMetres, z: (row + pulled + stray(1)) * cellMetres * 0.87 };
}

function crack(sculpt: Sculpt, from: Point, to: Point): void {
  const scale = CRUST.halfWidth / length(to.x - from.x, to.z - from.z);
  const [asideX, asideZ] = [(to.z - from.z) * scale, (from.x - to.x) * scale];
  const edge = ({ x, z }: Point, side: number) => [x + asideX * side, 0.025, z + asideZ * side] as const;
  sculpt.face([edge(from, -1), edge(to, 0), edge(from, 1)], CRUST.crack);
}

function cell(sculpt: Sculpt, rng: Rng, column: number, row: number): void {
  // biome-ignore format: round the cell
  const corners = [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0], [1, 0]].map(([across = 0, up = 0]) => corner(column + across, row + up));
  const [first, second, third] = corners as [Point, Point, Point];
  // All three open from one corner, and thin out toward the next cell's.
  crack(sculpt, second, first);
  crack(sculpt, second, third);
  crack(sculpt, second, corner(column - 1, row + 1));
  if (between(rng, 0, 1) > CRUST.poolShare || length(first.x, first.z) < JAR.reach + CRUST.cellMetres) return;
  const rim = corners.map(({ x, z }) => [x, 0.012, z] as const);
  const brine = pick(rng, POOLS);
  sculpt.face(rim.slice(0, 4), brine);
  sculpt.face([...rim.slice(3), ...rim.slice(0, 1)], brine);
}

function crust({ sculpt, piece, rng, valley }: Site): void {
  const { cellMetres, perPatch, seenWithin } = CRUST;
  const reach = Math.ceil((valley.radius + 25) / cellMetres / perPatch) * perPatch;
  for (let left = -reach; left < reach; left += perPatch) {
    for (let top = -reach; top < reach; top += perPatch) {
      const middle = corner(left * 2 + perPatch + 1, top + 2);
      if (length(middle.x, middle.z) > valley.radius + 25) continue;
      piece({ ...middle, radius: perPatch * cellMetres * 0.85, height: 0, seenWithin }, () => {
        for (let index = 0; index < perPatch * perPatch; index++) {
          const row = top + Math.floor(index / perPatch);
          cell(sculpt, rng, (left + (index % perPatch)) * 2 + (row & 1), row);
        }
      });
    }
  }
}

/** Of radius 1 and about 4 high. */
function shaker(sculpt: Sculpt, pepper: boolean, alpha = 1): void {
  const ink = (hex: number): Ink => ({ hex, alpha });
  const fill = pepper ? [0x4c4458, 0x625870] : [0xffffff, 0xd4e8f8];
  // biome-ignore format: a profile
  const profile = [[1, -0.4], [1.05, 0.3], [0.8, 2.2], [0.68, 2.9], [0.8, 2.9], [0.8, 3.4], [0.55, 3.8], [0, 3.95]] as const;
  sculpt.lathe(profile, 10, (ring, side) =>
    ink(ring < 2 ? (fill[side % 2] ?? 0) : ring === 2 ? 0x8cd0e0 : side % 2 ? 0xd8382c : 0xf05040),
  );
  sculpt.detail(() =>
    around(sculpt, 5, () => patch(sculpt, ink(DARKNESS), { at: [0, 3.62, 0.67], turn: [-0.55, 0, 0], size: 0.1 }, 4)),
  );
}

function drift(sculpt: Sculpt, radius: number, height: number): void {
  sculpt.lathe(SHAPES.peak, 7, (ring) => DRIFT[ring] ?? 0, { size: [radius, height, radius] });
}

/** A galleon that lies along x, with its bow in the air. */
function wreck(sculpt: Sculpt): void {
  const ink = (hex: number): Ink => ({ hex, alpha: WRECKS.thickestFog });
  drift(sculpt, 23, 7);
  sculpt.within({ at: [0, 0.4, 0], turn: [0.12, 0, 0.16] }, () => {
    for (const [strake, hex] of [0x5a301c, 0x1f7c8c, 0x5a301c].entries()) {
      const place = { at: [0, 1.2 + strake * 2, 0], turn: [Math.PI, 0, 0] } as const;
      sculpt.box([22 + strake * 3, 2, 6 + strake], ink(hex), place, 0.88);
    }
    sculpt.block([7, 3.6, 7], ink(0xb8442f), [-10.5, 6.2, 0], 1.1);
    sculpt.limb([13, 5.6, 0], [22, 9, 0], [0.6, 0], ink(COLOUR.leather), 3);
    for (const [x, top] of [
      [-3, 22],
      [6, 18],
    ] as const) {
      sculpt.limb([x, 6, 0], [x, top + 2, 0], [0.6, 0.3], ink(COLOUR.leather), 3);
      for (const rag of [-1, 0, 1]) {
        const [left, right] = [x + rag * 2.6 - 1.3, x + rag * 2.6 + 1.3];
        // biome-ignore format: a torn sail
        sculpt.face([[left, top, 1], [left + 0.5, top - 6 + rag, 1.6], [right + 0.6, top - 9 - rag, 1.6], [right, top, 1]], { hex: rag ? 0xfff3d6 : 0xd8382c, alpha: WRECKS.thickestFog, glows: true });
      }
    }
  });
}

const BURIED_SHAKER: Look = {
  height: [6, 6],
  ducks: 0.75,
  overhang: 1.5,
  build(sculpt, rng, radius) {
    const pepper = between(rng, 0, 1) < 0.3;
    crag(sculpt, rng, SHAPES.peak, [radius * 1.1, 1.4], [0xffffff], 6);
    sculpt.within({ turn: [0.3, 0, 0], size: radius * 0.7 }, () => shaker(sculpt, pepper));
  },
};

const CRYSTAL: Look = {
  height: [3.6, 5.6],
  ducks: 0.68,
  overhang: 1,
  build(sculpt, rng, radius, height) {
    const hex = pick(rng, CRYSTALS);
    const facets = (_: number, side: number) => ({ hex, glows: side === 1 });
    sculpt.limb([0, 0, 0], [0.2, height - 0.8, 0], [radius * 0.8, radius], facets, 5, 0.9);
    bothSides((side) => {
      const tip = [side * 1.3, height * (0.42 + side * 0.16), side * 0.5] as const;
      sculpt.limb([side * 0.7, -0.3, 0], tip, [0.55, 0.5], facets, 4, 0.6);
    });
  },
};

export const SALT_FLAT_DESIGN: PlaceDesign = {
  looks: { cactus: CRYSTAL, boulder: BURIED_SHAKER, rock: rockLook(0x9484ac, BONE) },
  litter: [...Array(12).fill(pebble(0xffffff, 0xd4c4dc)), specks(0xffffff, 0xffc8d4), specks(0xa8ecf4), skull],
  build(site) {
    const { sculpt } = site;
    const { headings, beyond, size, thickestFog } = SHAKERS;
    for (const [index, heading] of headings.entries()) {
      site.onRim(heading, beyond, { radius: 18, height: size * 4, kind: 'looms' }, () => {
        drift(sculpt, 16, 9);
        const place = { at: [0, 1.5, 0], turn: [0, 0, index % 2 ? 0.24 : -0.2], size } as const;
        sculpt.within(place, () => shaker(sculpt, index % 2 === 1, thickestFog));
      });
    }
    for (const heading of WRECKS.headings) {
      site.onRim(heading, WRECKS.beyond, { radius: 23, height: 26, kind: 'looms' }, () => wreck(sculpt));
    }
    for (let stake = 0; stake < STAKES; stake++) {
      site.onRim((stake * TAU) / STAKES, 0.6, { radius: 2, height: 4, seenWithin: 80 }, () => {
        sculpt.limb([0, 0, 0], [0, 3.6, 0], [0.16, 0.12], COLOUR.leather, 3);
        // biome-ignore format: a pennant
        leaf(sculpt, [[0, 3.6, 0], [0, 2.5, 0], [1.9, 3, 0]], { hex: stake % 2 ? 0xf05040 : 0x2fa8c0, glows: true });
      });
    }
    crust(site);
    site.skyline({ count: 14, beyond: [170, 230], radius: [40, 75], height: [14, 30] }, (rng, radius, height) =>
      crag(sculpt, rng, SHAPES.peak, [radius, height], [0x9c88c0, 0xb098c8, 0xd0b0d0], 5),
    );
  },
};
