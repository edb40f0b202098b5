import { TAU } from '../../../../shared/runtime/math';
import { JAR } from '../../rules/tuning';
import type { PuppetModel } from '../kit/puppet';
import type { Sculpt } from '../kit/sculpt';
import { COLOUR } from './palette';

export const JAR_SHAPE = { floor: 0.7, shoulder: 8.6, mouth: 11.2, glass: JAR.radius - 0.35 };
const SIDES = 12;
/** The top one is the quota. */
const GAUGE_MARKS = 4;
/** The jar turns with the camera, so these streaks of light stay at its edges. */
const GLINTS = [-0.86, -0.7, 0.82];

type Pair = [number, number];

const skeleton = { brine: [[0, JAR_SHAPE.floor, 0]], glass: [[0, JAR_SHAPE.floor, 0]] } as const;

/** All that is seen through, built from the inside out so that it blends in the right order. */
export const GIANT_JAR: PuppetModel<keyof typeof skeleton> = {
  skeleton,
  build(sculpt, on) {
    const { floor, shoulder, mouth, glass } = JAR_SHAPE;
    on('brine', () => {
      // Most of the colour is on the far wall, behind the pickles, so that they stay crisp.
      const radius = glass - 0.2;
      const brine = (hex: number, alpha: number) => ({ hex, alpha, glows: true });
      // biome-ignore format: a profile
      sculpt.lathe([[0, shoulder], [radius, shoulder], [radius, floor]], SIDES, (ring, side) => brine(ring === 0 ? 0xe4f77c : side % 2 ? 0xb4e23a : 0xc2ea4c, 0.9));
      // biome-ignore format: a profile
      sculpt.lathe([[radius, shoulder], [0, shoulder]], SIDES, brine(0xdcf56e, 0.6));
    });
    on('glass', () => {
      const neck = glass * 0.74;
      // biome-ignore format: a profile
      const wall = [[glass - 0.4, floor], [glass, floor + 0.7], [glass, shoulder], [glass - 0.3, shoulder + 0.8], [neck, mouth - 1.1]] as const;
      sculpt.lathe(wall, SIDES, (ring, side) => {
        // Glass shows most where it is seen edge-on, which gives even an empty jar an outline against the sky.
        const edgeOn = Math.abs(Math.sin((side * TAU) / SIDES)) ** 4;
        const hex = edgeOn > 0.5 ? 0x48c4b4 : side % 2 ? 0xc4f4e6 : 0x9ce4d4;
        return { hex, alpha: ring === 1 ? 0.16 + edgeOn * 0.6 : 0.66, glows: true };
      });
      for (const heading of GLINTS) {
        const [near, far] = [heading, heading + 0.09].map((angle) => [
          Math.sin(angle) * glass,
          Math.cos(angle) * glass,
        ]) as [Pair, Pair];
        const corner = ([x, z]: Pair, y: number) => [x, y, z] as const;
        const gleam = { hex: 0xffffff, alpha: 0.6, glows: true };
        sculpt.face(
          [
            corner(near, floor + 1.6),
            corner(far, floor + 1.3),
            corner(far, shoulder - 0.3),
            corner(near, shoulder - 0.5),
          ],
          gleam,
        );
      }
      for (let mark = 1; mark <= GAUGE_MARKS; mark++) {
        const [y, full] = [floor + ((shoulder - floor) * mark) / GAUGE_MARKS, mark === GAUGE_MARKS];
        const ink = { hex: full ? COLOUR.sauce : 0xffffff, alpha: 0.85, glows: true };
        sculpt.within({ turn: [0, 0.45, 0] }, () =>
          sculpt.panel([0, y, glass], full ? 1.7 : 0.9, full ? 0.24 : 0.14, ink),
        );
      }
      // biome-ignore format: a profile
      const inside = [[neck - 0.1, mouth], [neck - 0.1, mouth - 1.1]] as const;
      sculpt.lathe(inside, SIDES, 0xa87420);
      // biome-ignore format: a profile
      const rim = [[neck, mouth - 1.15], [neck + 0.35, mouth - 1.1], [neck + 0.35, mouth], [neck - 0.1, mouth]] as const;
      sculpt.lathe(rim, SIDES * 2, (_, side) => (side % 2 ? 0xf2bc3c : 0xd99e28));
    });
  },
};

/** The plank stage under the jar, and the pennants on the ring within which pickles jump. */
export function jarStand(sculpt: Sculpt): void {
  const { floor } = JAR_SHAPE;
  // biome-ignore format: a profile
  const stage = [[JAR.radius + 0.15, 0], [JAR.radius, floor], [0, floor]] as const;
  sculpt.lathe(stage, 20, (ring, side) => (ring ? 0x86a83a : side % 2 ? COLOUR.wood : COLOUR.paleWood));
  for (let stone = 0; stone < 28; stone++) {
    sculpt.within({ turn: [0, (stone * TAU) / 28, 0], at: [0, 0.045, 0] }, () => {
      const z = JAR.reach - 0.6;
      // biome-ignore format: a pennant that points at the jar
      sculpt.face([[-0.8, 0, z + 0.6], [0.8, 0, z + 0.6], [0, 0, z - 0.8]], stone % 2 ? 0xffffff : 0x6cb82c);
    });
  }
}
