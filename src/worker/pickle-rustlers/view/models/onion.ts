import { TAU } from '../../../../shared/runtime/math';
import { gesture, into } from '../kit/herd';
import { bothSides, type Ink, type Sculpt } from '../kit/sculpt';
import { hat, leaf, patch } from './features';
import { COLOUR, DYED, DYED_DARK, EYE_WHITE } from './palette';

const GESTURE = { stride: 0, armsUp: 1, peeled: 2, unmasked: 3 };
const HAT_FELT = 0x40282c;
// biome-ignore format: a profile
const BULB = [[0, 0.16], [0.66, 0.3], [1, 0.85], [0.9, 1.4], [0.36, 1.9]] as const;

export function bulb(sculpt: Sculpt, light: Ink, dark: Ink, sides: number): void {
  sculpt.lathe(BULB, sides, (_, side) => (side % 2 ? dark : light));
}

export function scowl(sculpt: Sculpt): void {
  bothSides((side) =>
    sculpt.within({ at: [side * 0.3, 1.2, 0.93], turn: [-0.15, side * 0.3, 0] }, () => {
      patch(sculpt, EYE_WHITE, { size: [0.25, 0.22, 1] });
      patch(sculpt, COLOUR.ink, { at: [-side * 0.05, -0.02, 0.02], size: 0.11 }, sculpt.coarse ? 4 : 6);
      patch(sculpt, COLOUR.ink, { at: [0, 0.19, 0.04], turn: [0, 0, side * 0.42], size: [0.36, 0.1, 1] }, 4);
    }),
  );
}

export function moustache(sculpt: Sculpt, ink: Ink): void {
  bothSides((side) => sculpt.limb([0, 0.88, 1], [side * 0.72, 0.62, 0.9], [0.17, 0], ink, 3));
}

/** The loose outer skin, curling away like petals. */
export function skin(sculpt: Sculpt, ink: Ink, petals: number): void {
  for (let petal = 0; petal < petals; petal++) {
    sculpt.within({ turn: [0, 0.95 + (petal * (TAU - 1.9)) / (petals - 1), 0] }, () =>
      // biome-ignore format: a diamond
      leaf(sculpt, [[0, 0.25, 0.7], [0.42, 0.8, 1], [0, 1.35, 1.4], [-0.42, 0.8, 1]], ink),
    );
  }
}

export function outlawHat(sculpt: Sculpt, y = 0): void {
  hat(sculpt, HAT_FELT, COLOUR.cream, { at: [0, y, -0.08], turn: [-0.2, 0, 0], size: 1.05 }, sculpt.coarse ? 9 : 7);
}

/** Of radius 1. Its gestures are a stride, raised arms, the loss of its outer skin and of the thief's kerchief. */
export function onionModel(sculpt: Sculpt): void {
  bulb(sculpt, DYED, DYED_DARK, 10);
  scowl(sculpt);
  outlawHat(sculpt, 1.74);
  if (sculpt.coarse) return;
  moustache(sculpt, COLOUR.ink);
  bothSides((side) => {
    sculpt.limb([0, 2.3, -0.2], [side * 0.25, 3.05, -0.35], [0.13, 0], 0x9ad04c, 3);
    gesture(
      sculpt,
      GESTURE.stride,
      () => [0, 0, side * 0.4],
      () => sculpt.ball(COLOUR.leather, { at: [side * 0.45, 0.12, 0.2], size: [0.32, 0.24, 0.52] }, 4, 2),
    );
    gesture(
      sculpt,
      GESTURE.armsUp,
      () => [-side * 0.1, 1.25, 0],
      () => sculpt.ball(COLOUR.cream, { at: [side * 1.15, 0.8, 0.35], size: 0.27 }, 4, 2),
    );
  });
  gesture(sculpt, GESTURE.peeled, into([0, 1, 0]), () => skin(sculpt, { hex: 0xa890b4, dyed: true }, 5));
  gesture(sculpt, GESTURE.unmasked, into([0, 1, 0]), () => {
    // biome-ignore format: the two halves of a kerchief
    sculpt.face([[0, 1.02, 1.22], [0, 0.2, 1.1], [0.85, 0.55, 0.8], [0.9, 1, 0.62]], 0x22304e);
    // biome-ignore format: the two halves of a kerchief
    sculpt.face([[0, 1.02, 1.22], [-0.9, 1, 0.62], [-0.85, 0.55, 0.8], [0, 0.2, 1.1]], 0x2c3c60);
  });
}
