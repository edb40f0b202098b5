import { TAU } from '../../../../shared/runtime/math';
import { gesture } from '../kit/herd';
import type { PuppetModel } from '../kit/puppet';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from './features';
import { bulb, outlawHat } from './onion';
import { COLOUR, DYED, EYE_WHITE } from './palette';

const TRACK = 0x3a3034;
const DARK_TAN = 0x94804e;
// biome-ignore format: a table
const CAMOUFLAGE = [[1, 1.9, 1], [-0.9, 1.9, 0]] as const;
export const TURRET_ROOF = 2.3;

function tracks(sculpt: Sculpt, length: number, wheels: number, hub: number): void {
  bothSides((side) => {
    sculpt.box([0.85, 0.95, length], TRACK, { at: [side * 1.5, 0.48, 0], turn: [Math.PI, 0, 0] }, 0.84);
    for (let wheel = 0; wheel < wheels && !sculpt.coarse; wheel++) {
      const z = (wheel / (wheels - 1) - 0.5) * (length - 1.5);
      patch(sculpt, hub, { at: [side * 1.94, 0.42, z], turn: [0, (side * Math.PI) / 2, 0], size: 0.3 });
    }
  });
}

const skeleton = {
  hull: [[0, 0.8, 0]],
  turret: [[0, 1.6, -0.1], 'hull'],
  barrel: [[0, 1.95, 1.2], 'turret'],
  sprockets: [[0, 0.62, -2.6], 'hull'],
  flag: [[1.15, 4.5, -1.9], 'turret'],
  parachute: [[0, 2.3, 0]],
} as const;

/** What its driver sees of it: the turbine's glowing grille, the engine deck and the tail lights. */
function stern(sculpt: Sculpt): void {
  sculpt.block([2, 1.1, 0.3], TRACK, [0, 0.45, -2.8]);
  sculpt.within({ turn: [0, Math.PI, 0] }, () => {
    for (const y of [0.7, 1, 1.3]) sculpt.panel([0, y, 2.97], 1.6, 0.16, { hex: 0xff9430, glows: true });
    bothSides((side) => patch(sculpt, { hex: COLOUR.sauce, glows: true }, { at: [side * 1.5, 1.4, 2.78], size: 0.22 }));
  });
  for (let louvre = -2; louvre <= 2; louvre++) sculpt.rug([louvre * 0.5, 1.59, -2], 0.3, 0.7, TRACK);
}

/** The rack behind the turret, with jerry cans and a keg of pickles. */
function bustle(sculpt: Sculpt): void {
  sculpt.block([2.7, 0.4, 0.8], 0x6f7a48, [0, 1.75, -2.05]);
  sculpt.detail(() => {
    sculpt.block([0.5, 0.7, 0.45], COLOUR.sauce, [-0.95, 2, -2.15], 0.85);
    sculpt.block([0.5, 0.7, 0.45], 0x3a6c8c, [-0.38, 2, -2.15], 0.85);
    // biome-ignore format: a profile
    const keg = [[0.34, 0], [0.42, 0.35], [0.34, 0.7], [0, 0.66]] as const;
    sculpt.lathe(keg, 6, (ring) => (ring === 2 ? COLOUR.brine : COLOUR.wood), { at: [0.5, 2.05, -2.15] });
  });
}

export const ABRAMS_MODEL: PuppetModel<keyof typeof skeleton> = {
  skeleton,
  build(sculpt, on) {
    on('hull', () => {
      tracks(sculpt, 5.5, 7, DARK_TAN);
      sculpt.box([3.95, 0.42, 4.6], DARK_TAN, { at: [0, 0.92, 0.5] });
      sculpt.box([3.9, 0.45, 5.6], COLOUR.abrams, { at: [0, 1.35, 0] }, 0.86);
      for (const [x, z, turn] of CAMOUFLAGE) {
        patch(sculpt, 0x7c6a40, { at: [x, 1.6, z], turn: [-Math.PI / 2, turn, 0], size: [0.55, 0.36, 1] });
      }
      sculpt.detail(() => stern(sculpt));
      sculpt.box([2.1, 0.6, 4.8], DARK_TAN, { at: [0, 0.55, 0] });
      bothSides((side) => {
        sculpt.box([0.3, 0.2, 0.1], { hex: COLOUR.cream, glows: true }, { at: [side * 1.4, 1, 2.83] });
      });
    });
    on('sprockets', () =>
      bothSides((side) => {
        // biome-ignore format: a profile
        const drum = [[0, -0.48], [0.66, -0.48], [0.66, 0.48], [0, 0.48]] as const;
        const place = { at: [side * 1.52, 0.62, -2.6], turn: [0, 0, Math.PI / 2] } as const;
        sculpt.lathe(drum, 10, (ring, cleat) => (ring !== 1 ? DARK_TAN : cleat % 2 ? TRACK : 0x84787c), place);
      }),
    );
    // biome-ignore format: a pennant in the driver's colour
    on('flag', () => leaf(sculpt, [[1.15, 4.9, -1.9], [1.15, 4.1, -1.9], [2.5, 4.5, -2.5]], DYED));
    on('turret', () => {
      // biome-ignore format: a profile
      sculpt.lathe([[1.7, 1.6], [1.8, 1.85], [1.45, TURRET_ROOF], [0, TURRET_ROOF]], 6, COLOUR.abrams, { at: [0, 0, -0.2], size: [0.88, 1, 1.1] });
      bustle(sculpt);
      sculpt.limb([1.1, 2.1, -1.7], [1.15, 4.9, -1.9], [0.06, 0.04], TRACK, 3);
    });
    on('barrel', () => {
      // biome-ignore format: a profile
      const gun = [[0.34, 0], [0.3, 0.7], [0.19, 0.75], [0.19, 1.6], [0.28, 1.7], [0.28, 2.2], [0.18, 2.3], [0.2, 3.6], [0, 3.5]] as const;
      sculpt.lathe(gun, 6, (ring) => (ring === 7 ? TRACK : DARK_TAN), {
        at: [0, 1.95, 1.2],
        turn: [Math.PI / 2, 0, 0],
      });
    });
    on('parachute', () => {
      // biome-ignore format: a profile
      const canopy = [[0, 10], [5, 8], [4, 10], [2, 11.2], [0, 11.5]] as const;
      sculpt.lathe(canopy, 10, (_, side) => (side % 2 ? COLOUR.cream : COLOUR.sauce));
      for (let line = 0; line < 5; line++) {
        const angle = (line * TAU) / 5;
        sculpt.limb([0, 2.3, 0], [Math.sin(angle) * 4.7, 8, Math.cos(angle) * 4.7], [0.05, 0.05], COLOUR.rope, 3);
      }
    });
  },
};

/** A mortar in an onion dome. Its one gesture is the recoil. */
export function onionTankModel(sculpt: Sculpt): void {
  tracks(sculpt, 4.4, 4, 0xc88ae0);
  sculpt.box([3.7, 0.8, 4.4], COLOUR.onionTank, { at: [0, 1.15, 0] }, 0.8);
  sculpt.within({ at: [0, 1.1, -0.2], size: 1.35 }, () => {
    bulb(sculpt, 0xa552cc, 0x853cb0, 10);
    outlawHat(sculpt, 1.74);
  });
  bothSides((side) => {
    sculpt.limb([side * 0.8, 1, 2], [side * 0.9, 0.9, 3], [0.3, 0], COLOUR.cream);
    const place = {
      at: [side * 0.62, 2.75, 0.95],
      turn: [-0.2, side * 0.5, side * 0.4],
      size: [0.34, 0.17, 1],
    } as const;
    patch(sculpt, EYE_WHITE, place);
  });
  gesture(
    sculpt,
    0,
    () => [0, -0.5, -0.7],
    () => sculpt.limb([0, 2, 0.7], [0, 3.3, 2.6], [0.3, 0.5], (ring) => (ring ? COLOUR.ink : COLOUR.steel), 6, -0.3),
  );
}
