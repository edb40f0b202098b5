import { Vector3 } from 'three';
import { length, smoothstep, TAU, turnBetween } from '../../../../shared/runtime/math';
import { between, createRng, type Rng } from '../../../../shared/runtime/random';
import { JAR, VALLEY } from '../../rules/tuning';
import type { AddPiece } from '../kit/backdrop';
import type { Sculpt, Triple } from '../kit/sculpt';
import { blend, mesa, saguaro } from './desert';
import { litter } from './litter';
import { COLOUR } from './palette';
import { brineGulch, fence } from './town';

const GRID = { cells: 40, perPatch: 4, metres: 6.5, evenCells: 13 };
/** The floor is flat as far as shadows fall and the camera goes. */
const DUNES_FROM = VALLEY.radius + 16;
const LITTER = { patchMetres: 14, perPatch: 11, seenWithin: 64 };
/** The skyline dips here, so that the sun is seen to set. */
const SUNSET = { heading: -0.52, halfWidth: 0.2 };
// biome-ignore format: a table
const RANGES = [
  { count: 15, beyond: [48, 72], radius: [13, 24], height: [15, 27], sides: 7 },
  { count: 14, beyond: [120, 170], radius: [26, 50], height: [26, 46], sides: 6 },
] as const;

function ripple(x: number, z: number): number {
  return Math.sin(x * 0.07 + Math.sin(z * 0.05) * 2) * Math.cos(z * 0.085 + Math.sin(x * 0.04) * 1.5);
}

function heightAt(x: number, z: number): number {
  return smoothstep(DUNES_FROM, DUNES_FROM + 35, length(x, z)) * (3 + ripple(x * 1.2, z * 1.2) * 3);
}

/** Cells grow toward the horizon, where nobody can count them. */
function gridLine(line: number): number {
  const cells = line - GRID.cells / 2;
  return (cells + Math.sign(cells) * Math.max(0, Math.abs(cells) - GRID.evenCells) ** 2 * 0.9) * GRID.metres;
}

function facet(sculpt: Sculpt, rng: Rng, corners: [Triple, Triple, Triple]): void {
  const middle = (axis: 0 | 2) => (corners[0][axis] + corners[1][axis] + corners[2][axis]) / 3;
  const [x, z] = [middle(0), middle(2)];
  const trodden = smoothstep(VALLEY.clearing + 4, JAR.reach, length(x, z));
  const clay = smoothstep(-0.25, 0.75, ripple(x * 1.5, z * 1.5)) * 0.8 * (1 - trodden) + between(rng, 0, 0.16);
  // The floor is flat, but is lit as if it rolled.
  const slope = new Vector3(ripple(z * 2.3, x * 2.3) * 0.13 + between(rng, -0.04, 0.04), 1, between(rng, -0.05, 0.05));
  const level = corners.every(([, y]) => y === 0);
  sculpt.face(corners, blend(COLOUR.sand, COLOUR.terracotta, clay), level ? slope.normalize() : undefined);
}

function floor(sculpt: Sculpt, piece: AddPiece, rng: Rng): void {
  const { cells, perPatch, metres } = GRID;
  const points = Array.from({ length: (cells + 1) ** 2 }, (_, index): Triple => {
    const x = gridLine(index % (cells + 1)) + between(rng, -0.33, 0.33) * metres;
    const z = gridLine(Math.floor(index / (cells + 1))) + between(rng, -0.33, 0.33) * metres;
    return [x, heightAt(x, z), z];
  });
  const at = (column: number, row: number) => points[row * (cells + 1) + column] as Triple;
  for (let left = 0; left < cells; left += perPatch) {
    for (let top = 0; top < cells; top += perPatch) {
      const [[x0, , z0], [x1, , z1]] = [at(left, top), at(left + perPatch, top + perPatch)];
      const radius = length(x1 - x0, z1 - z0) / 2 + metres;
      piece({ x: (x0 + x1) / 2, z: (z0 + z1) / 2, radius, height: 6 }, () => {
        for (let cell = 0; cell < perPatch ** 2; cell++) {
          const [column, row] = [left + (cell % perPatch), top + Math.floor(cell / perPatch)];
          facet(sculpt, rng, [at(column, row), at(column, row + 1), at(column + 1, row + 1)]);
          facet(sculpt, rng, [at(column, row), at(column + 1, row + 1), at(column + 1, row)]);
        }
      });
    }
  }
}

function skyline(sculpt: Sculpt, piece: AddPiece, rng: Rng): void {
  for (const range of RANGES) {
    for (let index = 0; index < range.count; index++) {
      const heading = ((index + between(rng, 0.1, 0.9)) * TAU) / range.count;
      const far = VALLEY.radius + between(rng, range.beyond[0], range.beyond[1]);
      const radius = between(rng, range.radius[0], range.radius[1]) * (index % 3 === 0 ? 0.45 : 1);
      const height = between(rng, range.height[0], range.height[1]);
      if (Math.abs(turnBetween(heading, SUNSET.heading)) < SUNSET.halfWidth + radius / far) continue;
      const [x, z] = [Math.sin(heading) * far, Math.cos(heading) * far];
      piece({ x, z, radius: radius * 1.25, height }, () =>
        sculpt.within({ at: [x, 0, z] }, () => mesa(sculpt, rng, radius, height, range.sides)),
      );
    }
  }
  for (let index = 0; index < 22; index++) {
    const [heading, far] = [between(rng, 0, TAU), DUNES_FROM + between(rng, 4, 26)];
    const [x, z] = [Math.sin(heading) * far, Math.cos(heading) * far];
    piece({ x, z, radius: 3, height: 14, seenWithin: 130 }, () =>
      sculpt.within({ at: [x, heightAt(x, z) - 1, z] }, () => saguaro(sculpt, rng, 0.8, 8)),
    );
  }
}

/** All that is the same in every valley and casts no shadow. Near things come first, so that they hide far ones. */
export function land(sculpt: Sculpt, piece: AddPiece): void {
  const rng = createRng(11);
  const { patchMetres, perPatch, seenWithin } = LITTER;
  for (let x = -DUNES_FROM; x < DUNES_FROM; x += patchMetres) {
    for (let z = -DUNES_FROM; z < DUNES_FROM; z += patchMetres) {
      if (length(x, z) > DUNES_FROM - patchMetres / 2) continue;
      const near = () => between(rng, -0.5, 0.5) * patchMetres;
      piece({ x, z, radius: patchMetres * 0.8, height: 1, seenWithin }, () => {
        for (let left = perPatch; left > 0; left--) litter(sculpt, rng, x + near(), z + near());
      });
    }
  }
  fence(sculpt, piece);
  brineGulch(sculpt, piece);
  skyline(sculpt, piece, rng);
  floor(sculpt, piece, rng);
}
