import { TAU } from '../../../../shared/runtime/math';
import type { Ink, Place, Sculpt, Triple } from '../kit/sculpt';

/** A flat polygon of radius 1 that faces +z: a pupil, a mouth, a badge. */
export function patch(sculpt: Sculpt, ink: Ink, place: Place, sides = 6): void {
  const corner = (side: number): Triple => [Math.cos((side * TAU) / sides), Math.sin((side * TAU) / sides), 0];
  sculpt.within(place, () => {
    for (let side = 1; side < sides - 1; side += 2) {
      sculpt.face([corner(0), corner(side), corner(side + 1), corner(side + 2)], ink);
    }
  });
}

/** A triangle or quad that shows from both sides. */
export function leaf(sculpt: Sculpt, corners: Triple[], ink: Ink): void {
  sculpt.face(corners, ink);
  sculpt.face([...corners].reverse(), ink);
}

/** The ten-gallon hat, with a brim of radius 1 that curls up at the sides. */
export function hat(sculpt: Sculpt, felt: Ink, band: Ink, place: Place, sides = 8): void {
  // biome-ignore format: a profile
  const profile = [[0, 0], [1, 0], [0.5, 0.07], [0.48, 0.24], [0.42, 0.8], [0, 0.72]] as const;
  sculpt.lathe(profile, sides, (ring) => (ring === 2 ? band : felt), {
    ...place,
    warp(point, ring) {
      if (ring === 1) point.y += point.x * point.x * 0.36 - 0.05;
      if (ring === 4) point.x *= 0.8;
      point.z *= 1.1;
    },
  });
}
