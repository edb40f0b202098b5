import { Color } from 'three';
import { between, chance, type Rng } from '../../../../shared/runtime/random';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { COLOUR } from './palette';

const STRATA = [0xdd8a52, 0xc4603a, 0xf0b884, 0xb85234, 0xd87444, 0xa8482f, 0xe8a468];

const first = new Color();
const second = new Color();

export function blend(from: number, to: number, share: number): number {
  return first.setHex(from).lerp(second.setHex(to), share).getHex();
}

/** A banded table mountain whose foot has the given radius. */
export function mesa(sculpt: Sculpt, rng: Rng, radius: number, height: number, sides: number): void {
  // biome-ignore format: a profile
  const profile = [[1.08, -0.03], [0.8, 0.26], [0.76, 0.48], [0.7, 0.54], [0.68, 0.8], [0.72, 0.84], [0.66, 1], [0, 1.02]] as const;
  const bulges = Array.from({ length: sides }, () => between(rng, 0.8, 1.12));
  sculpt.lathe(profile, sides, (ring) => STRATA[ring] ?? 0, {
    size: [radius, height, radius],
    turn: [0, between(rng, 0, 6), 0],
    warp(point, ring, side) {
      const bulge = (bulges[side] ?? 1) * between(rng, 0.96, 1.04);
      point.set(point.x * bulge, point.y + (ring === 1 ? between(rng, -0.06, 0.06) : 0), point.z * bulge);
    },
  });
}

/** `height` is a share of the radius. */
export function rock(sculpt: Sculpt, rng: Rng, radius: number, height: number, hex: number): void {
  // biome-ignore format: a profile
  const profile = [[0.95, 0], [1.08, 0.4], [0.7, 0.88], [0, 1]] as const;
  sculpt.lathe(profile, 6, (ring) => blend(hex, COLOUR.dust, ring * 0.1 + between(rng, 0, 0.1)), {
    size: [radius, radius * height, radius],
    turn: [0, between(rng, 0, 6), 0],
    warp: (point) => void point.multiplyScalar(between(rng, 0.86, 1.12)),
  });
}

export function saguaro(sculpt: Sculpt, rng: Rng, radius: number, height: number): void {
  const ribs = (_: number, side: number) => (side % 2 ? COLOUR.cactus : 0x4f9a7e);
  sculpt.within({ turn: [0, between(rng, 0, 6), 0] }, () => {
    // biome-ignore format: a profile
    sculpt.lathe([[radius * 0.8, 0], [radius * 0.9, height - 0.7], [radius * 0.55, height - 0.15], [0, height]], 6, ribs);
    if (chance(rng, 0.5)) sculpt.ball(0xffe9a8, { at: [0, height + 0.05, 0], size: [0.34, 0.22, 0.34] }, 4, 2);
    bothSides((side) => {
      if (side < 0 && chance(rng, 0.2)) return;
      const [low, thick, out] = [height * between(rng, 0.3, 0.52), radius * 0.58, side * radius * 2.2];
      sculpt.limb([0, low, 0], [out + side * thick * 0.3, low + 0.4, 0], [thick, thick], ribs, 4, 0.2);
      sculpt.limb([out, low + 0.2, 0], [out, low + height * between(rng, 0.28, 0.4), 0], [thick, thick], ribs, 4, 0.35);
    });
  });
}
