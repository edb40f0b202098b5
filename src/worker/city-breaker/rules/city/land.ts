import type { Point } from '../../../../shared/city-breaker/places';
import { exp, sin, square } from '../../../../shared/runtime/exact-math';
import { clamp, lerp, smoothstep, TAU } from '../../../../shared/runtime/math';
import { between, type Rng } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { ahead, CENTRE, distance, roll } from '../geometry';

const { extent, cell } = CONFIG.land;
export const GRID_SIDE = (2 * extent) / cell + 1;

/** The sea lies to the north, and the river runs into it through the east of the city. */
export interface Land {
  coastY(x: number): number;
  riverX(y: number): number;
  riverHalfWidth(y: number): number;
  heights: Float32Array;
}

function waves(rng: Rng, ...parts: [height: number, wavelength: number][]) {
  const phased = parts.map(([height, wavelength]) => ({ height, rate: TAU / wavelength, phase: between(rng, 0, TAU) }));
  return (at: number) => phased.reduce((total, wave) => total + wave.height * sin(at * wave.rate + wave.phase), 0);
}

export function createLand(rng: Rng): Land {
  const bays = waves(rng, [1500, 17_000], [520, 6100], [170, 2300]);
  const coves = waves(rng, [130, 4100], [45, 1130], [18, 430]);
  const bends = waves(rng, [430, 6200], [130, 2500]);
  const land: Land = {
    coastY: (x) => -3150 + coves(x) + bays(x) * smoothstep(3500, 9000, Math.abs(x)),
    riverX: (y) => 1500 + bends(y) * (1 + smoothstep(3500, 9000, y) * 1.5),
    riverHalfWidth: (y) => 70 + 75 * smoothstep(9000, 0, y) + 620 * square(smoothstep(-900, -4400, y)),
    heights: new Float32Array(square(GRID_SIDE)),
  };
  raiseHills(land, rng);
  return land;
}

function raiseHills(land: Land, rng: Rng): void {
  const hills = Array.from({ length: CONFIG.land.hills }, (_, index) => ({
    ...ahead(CENTRE, lerp(-0.15, Math.PI + 0.15, index / (CONFIG.land.hills - 1)), between(rng, 7500, 15_500)),
    height: roll(rng, CONFIG.land.hillHeight),
    radius: roll(rng, CONFIG.land.hillRadius),
  }));
  const folds = waves(rng, [330, 3700], [140, 1500]);
  const lines = Array.from({ length: GRID_SIDE }, (_, index) => index * cell - extent);
  const columns = lines.map((x) => ({ x, fold: folds(x), coast: land.coastY(x) }));
  lines.forEach((y, row) => {
    const river = land.riverX(y);
    const fold = folds(y + 900);
    columns.forEach((column, index) => {
      if (y < column.coast) return;
      let height = 0;
      for (const hill of hills) {
        const far = (square(column.x + fold - hill.x) + square(y + column.fold - hill.y)) / square(hill.radius);
        if (far < 6) height = Math.max(height, hill.height * exp(-far / 1.3));
      }
      const shore = smoothstep(0, 1600, Math.min(y - column.coast, Math.abs(column.x - river)));
      land.heights[row * GRID_SIDE + index] =
        height * shore * smoothstep(4800, 7000, distance(CENTRE, { x: column.x, y }));
    });
  });
}

export function groundHeight({ heights }: Land, x: number, y: number): number {
  const column = clamp((x + extent) / cell, 0, GRID_SIDE - 1.001);
  const row = clamp((y + extent) / cell, 0, GRID_SIDE - 1.001);
  const index = Math.floor(row) * GRID_SIDE + Math.floor(column);
  // `% 1` would be a library call, several times as slow as the rest of this.
  const east = column - Math.floor(column);
  const north = lerp(heights[index] ?? 0, heights[index + 1] ?? 0, east);
  const south = lerp(heights[index + GRID_SIDE] ?? 0, heights[index + GRID_SIDE + 1] ?? 0, east);
  return lerp(north, south, row - Math.floor(row));
}

/** Metres to the nearest water, negative in it. */
export function inland(land: Land, { x, y }: Point): number {
  return Math.min(y - land.coastY(x), Math.abs(x - land.riverX(y)) - land.riverHalfWidth(y));
}

/** Whether a mast on the ground has a line of sight to an aircraft. */
export function inSight(land: Land, mast: Point, aircraft: Point, altitude: number): boolean {
  const eye = groundHeight(land, mast.x, mast.y) + CONFIG.radar.mast;
  for (let sample = 1; sample < CONFIG.radar.samples; sample++) {
    const share = sample / CONFIG.radar.samples;
    const ground = groundHeight(land, lerp(mast.x, aircraft.x, share), lerp(mast.y, aircraft.y, share));
    if (ground > lerp(eye, altitude, share)) return false;
  }
  return true;
}
