import { length, smoothstep, TAU } from '../../../../shared/runtime/math';
import { between, hash, pick } from '../../../../shared/runtime/random';
import { covers } from '../../rules/strips';
import type { Valley } from '../../rules/valley';
import type { Triple } from '../kit/sculpt';
import { leaf } from '../models/features';
import { COLOUR } from '../models/palette';
import { blend } from './desert';
import { PALETTES } from './palettes';
import type { Litter, Site } from './site';

const GRID = { cells: 30, perPatch: 3, metres: 6.5 };
const LITTER = { patchMetres: 11, perPatch: 4, seenWithin: 40 };
const FENCE = { sections: 28, postsEach: 3 };

/** Rolls gently between -1 and 1. */
function ripple(x: number, z: number): number {
  return Math.sin(x * 0.105 + Math.sin(z * 0.075) * 2) * Math.cos(z * 0.128 + Math.sin(x * 0.06) * 1.5);
}

function isBuiltOn({ street, fields, railway }: Valley, x: number, z: number, margin: number): boolean {
  return [street, railway, ...fields].some((patch) => patch && covers(patch, { x, z }, margin));
}

function gridPoint(column: number, row: number): Triple {
  const metres = (line: number, axis: number) =>
    (line - GRID.cells / 2 + (hash(column, row, axis) - 0.5) * 0.66) * GRID.metres;
  return [metres(column, 0), 0, metres(row, 1)];
}

/** The floor is the clear colour, so only the facets that differ from it cost any pixels. */
export function floor({ valley, sculpt, piece, rng }: Site): void {
  const { ground, patches, bareBelow } = PALETTES[valley.place];
  const { cells, perPatch, metres } = GRID;
  for (let left = 0; left < cells; left += perPatch) {
    for (let top = 0; top < cells; top += perPatch) {
      const facets: { corners: Triple[]; hex: number }[] = [];
      for (let half = 0; half < perPatch * perPatch * 2; half++) {
        const [column, row] = [left + ((half >> 1) % perPatch), top + Math.floor(half / 2 / perPatch)];
        const [near, far] = [gridPoint(column, row), gridPoint(column + 1, row + 1)];
        const corners = half % 2 ? [near, far, gridPoint(column + 1, row)] : [near, gridPoint(column, row + 1), far];
        const middle = (axis: 0 | 2) => corners.reduce((sum, corner) => sum + corner[axis] / 3, 0);
        const [x, z] = [middle(0), middle(2)];
        const lean = ripple(x, z) * smoothstep(9, 18, length(x, z)) + between(rng, -0.3, 0.3);
        const bare = Math.abs(lean) < bareBelow || isBuiltOn(valley, x, z, 0);
        facets.push({
          corners,
          hex: bare ? ground : blend(ground, patches[lean > 0 ? 0 : 1], Math.min(1, Math.abs(lean) - 0.22)),
        });
      }
      const [x, z] = [left, top].map((line) => (line + (perPatch - cells) / 2) * metres) as [number, number];
      for (const kind of ['plain', 'bare'] as const) {
        piece({ x, z, radius: perPatch * metres * 0.85, height: 0, seenWithin: 100, kind }, () => {
          for (const { corners, hex } of facets) if ((hex === ground) === (kind === 'bare')) sculpt.face(corners, hex);
        });
      }
    }
  }
}

export function strew({ valley, sculpt, piece, rng }: Site, kinds: readonly Litter[]): void {
  const { patchMetres, perPatch, seenWithin } = LITTER;
  const reach = valley.radius + patchMetres;
  for (let x = -reach; x < reach; x += patchMetres) {
    for (let z = -reach; z < reach; z += patchMetres) {
      if (length(x, z) > reach - patchMetres / 2) continue;
      const near = (middle: number) => middle + between(rng, -0.5, 0.5) * patchMetres;
      piece({ x, z, radius: patchMetres * 0.7, height: 1, seenWithin }, () => {
        for (let left = perPatch; left > 0; left--) {
          const at = [near(x), 0, near(z)] as const;
          if (isBuiltOn(valley, at[0], at[2], 0.5)) continue;
          const place = { at, turn: [0, between(rng, 0, TAU), 0], size: between(rng, 0.7, 1.3) } as const;
          sculpt.within(place, () => pick(rng, kinds)(sculpt, rng));
        }
      });
    }
  }
}

/** Marks the edge of the valley. */
export function rimFence(site: Site, post: number = COLOUR.wood, rail: number = COLOUR.paleWood): void {
  const { sculpt, valley } = site;
  const { sections, postsEach } = FENCE;
  const half = (Math.PI * (valley.radius + 1)) / sections;
  for (let section = 0; section < sections; section++) {
    const heading = (section * TAU) / sections;
    site.onRim(heading, 0.7, { radius: half, height: 2, seenWithin: 90, kind: 'coarsens' }, () => {
      for (let index = 0; index < postsEach; index++) {
        const x = ((index * 2) / postsEach - 1) * half;
        if (sculpt.coarse) sculpt.panel([x, 1, 0.1], 0.45, 2, post);
        else sculpt.limb([x, 0, 0], [x + Math.sin(section + index * 7) * 0.14, 1.9, 0], [0.26, 0.22], post, 4, 0.15);
      }
      for (const y of [0.65, 1.35]) {
        const sag = Math.sin(section * 5 + y * 9) * 0.13;
        // biome-ignore format: a plank
        leaf(sculpt, [[-half, y - sag, 0], [half, y + sag, 0], [half, y + sag + 0.28, 0], [-half, y - sag + 0.28, 0]], rail);
      }
    });
  }
}
