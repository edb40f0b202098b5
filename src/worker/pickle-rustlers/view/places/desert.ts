import { Color, type Vector3 } from 'three';
import { between, chance, type Rng } from '../../../../shared/runtime/random';
import { bothSides, type Profile, type Sculpt } from '../kit/sculpt';
import { COLOUR } from '../models/palette';
import type { Look } from './site';

export const STRATA = [0xdd8a52, 0xc4603a, 0xf0b884, 0xb85234, 0xd87444, 0xa8482f, 0xe8a468];

const first = new Color();
const second = new Color();

export function blend(from: number, to: number, share: number): number {
  return first.setHex(from).lerp(second.setHex(to), share).getHex();
}

/** Makes a lathe of radius 1 lumpy. It goes by where a point is, so that a coarse model has the same lumps. */
export function lumps(rng: Rng, depth: number): (point: Vector3) => void {
  const phase = between(rng, 0, 100);
  return (point) => {
    const swell = 1 + Math.sin(point.x * 3.7 + phase) * Math.cos(point.z * 4.3 + point.y * 1.5 + phase) * depth;
    point.set(
      point.x * swell,
      point.y * (1 + Math.sin(point.x * 5 + point.z * 3 + phase) * depth * 0.3),
      point.z * swell,
    );
  };
}

/** A lumpy lathe whose rings take their colours in turn. */
export function crag(
  sculpt: Sculpt,
  rng: Rng,
  profile: Profile,
  [radius, height]: readonly [number, number],
  strata: readonly number[],
  sides = 7,
): void {
  const place = { size: [radius, height, radius], turn: [0, between(rng, 0, 6), 0], warp: lumps(rng, 0.2) } as const;
  sculpt.lathe(profile, sides, (ring) => strata[ring % strata.length] ?? 0, place);
}

// biome-ignore format: profiles
export const SHAPES = {
  mesa: [[1.08, 0], [0.8, 0.26], [0.76, 0.48], [0.7, 0.54], [0.68, 0.8], [0.72, 0.84], [0.66, 1], [0, 1.02]],
  butte: [[1.1, 0], [0.76, 0.3], [0.72, 0.62], [0.7, 0.7], [0.64, 1], [0, 1]],
  rock: [[0.95, 0], [1.08, 0.4], [0.7, 0.88], [0, 1]],
  hill: [[1.1, 0], [0.8, 0.5], [0.42, 0.88], [0, 1]],
  peak: [[1.1, 0], [0.62, 0.36], [0.34, 0.64], [0, 1]],
} as const;

export function rockLook(hex: number, top: number): Look {
  const strata = [hex, blend(hex, top, 0.3), blend(hex, top, 0.6)];
  return {
    height: [0.75, 0.95],
    ducks: 0,
    overhang: 0.3,
    build: (sculpt, rng, radius, height) => crag(sculpt, rng, SHAPES.rock, [radius * 1.1, height], strata, 6),
  };
}

export function boulderLook(hex: number, top: number): Look {
  return { ...rockLook(hex, top), height: [2.8, 3.8], ducks: 0.55 };
}

export function mesaLook(strata: readonly number[]): Look {
  return {
    height: [8, 12],
    ducks: 0.9,
    overhang: 1,
    build: (sculpt, rng, radius, height) => crag(sculpt, rng, SHAPES.mesa, [radius, height], strata, 9),
  };
}

export const SAGUARO: Look = {
  height: [4.6, 7],
  ducks: 0.68,
  overhang: 1.4,
  build(sculpt, rng, radius, height) {
    const ribs = (_: number, side: number) => (side % 2 ? COLOUR.cactus : 0x4f9a7e);
    sculpt.limb([0, 0, 0], [0, height - 0.5, 0], [radius * 0.8, radius * 0.9], ribs, 6, 0.5);
    if (chance(rng, 0.5)) sculpt.detail(() => sculpt.ball(0xffe9a8, { at: [0, height, 0], size: 0.3 }, 4, 2));
    bothSides((side) => {
      if (side < 0 && chance(rng, 0.2)) return;
      const [low, thick, out] = [height * between(rng, 0.3, 0.52), radius * 0.58, side * radius * 2.2];
      const top = low + height * between(rng, 0.28, 0.4);
      sculpt.limb([0, low, 0], [out + side * thick * 0.3, low + 0.4, 0], [thick, thick], ribs, 4);
      sculpt.limb([out, low + 0.1, 0], [out, top, 0], [thick, thick], ribs, 4, 0.35);
    });
  },
};
