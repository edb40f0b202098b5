import { between, pick } from '../../../../shared/runtime/random';
import { around, bothSides } from '../kit/sculpt';
import { leaf } from '../models/features';
import { COLOUR } from '../models/palette';
import type { Litter } from './site';

export const BONE = 0xfff4de;

export const grass =
  (...inks: number[]): Litter =>
  (sculpt, rng) => {
    const ink = pick(rng, inks);
    for (const lean of [-1, 0, 1]) {
      // biome-ignore format: a blade
      leaf(sculpt, [[lean * 0.1 - 0.1, 0, lean * lean * 0.1], [lean * 0.1 + 0.1, 0, -lean * 0.1], [lean * 0.45, 0.8 - lean * lean * 0.2, 0.1]], ink);
    }
  };

export const pebble =
  (...inks: number[]): Litter =>
  (sculpt, rng) =>
    // biome-ignore format: a profile
    sculpt.lathe([[0.36, 0], [0, 0.26]], 4, pick(rng, inks), { size: [1.3, 1, 0.9] });

export const ripples =
  (...inks: number[]): Litter =>
  (sculpt, rng) => {
    const ink = pick(rng, inks);
    for (const row of [0, 0.7]) {
      // biome-ignore format: a sliver
      sculpt.face([[row - 1.3, 0.04, row], [row, 0.04, row + 0.2], [row + 1.3, 0.04, row - 0.1]], ink);
    }
  };

/** Flowers, nuggets and crystals. */
export const specks =
  (...inks: number[]): Litter =>
  (sculpt, rng) => {
    const ink = { hex: pick(rng, inks), glows: true };
    for (let speck = 0; speck < 3; speck++) {
      // biome-ignore format: a profile
      sculpt.lathe([[0.2, 0.05], [0, 0.3]], 3, ink, { at: [between(rng, -0.8, 0.8), 0, between(rng, -0.8, 0.8)] });
    }
  };

export const agave: Litter = (sculpt) =>
  around(sculpt, 5, (blade) =>
    // biome-ignore format: a blade
    leaf(sculpt, [[0.2, 0, 0.1], [0, 0.7 + (blade % 2) * 0.3, 0.7], [-0.2, 0, 0.1]], blade % 2 ? 0x8fc0a8 : 0x6aa090),
  );

export const skull: Litter = (sculpt) => {
  sculpt.limb([0, 0.25, -0.2], [0, 0.1, 0.75], [0.4, 0.18], BONE, 4, 0.05);
  bothSides((side) => {
    sculpt.limb([side * 0.2, 0.3, -0.1], [side * 0.95, 0.7, 0], [0.15, 0], BONE, 3);
    sculpt.ball(COLOUR.ink, { at: [side * 0.15, 0.46, 0.15], size: 0.09 }, 3, 2);
  });
};
