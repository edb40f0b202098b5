import { TAU } from '../../../../shared/runtime/math';
import { gesture, into } from '../kit/herd';
import type { PuppetModel } from '../kit/puppet';
import { bothSides, type Ink, Sculpt } from '../kit/sculpt';
import { hat, leaf, patch } from './features';
import { COLOUR, DYED, DYED_DARK, EYE_WHITE } from './palette';

const GESTURE = { stride: 0, armsUp: 1, peeled: 2, unmasked: 3 };
const HAT_FELT = 0x40282c;
// biome-ignore format: a profile
const BULB = [[0, 0.16], [0.66, 0.3], [1, 0.85], [0.9, 1.4], [0.36, 1.9]] as const;

export function bulb(sculpt: Sculpt, light: Ink, dark: Ink, sides: number): void {
  sculpt.lathe(BULB, sides, (_, side) => (side % 2 ? dark : light));
}

function scowl(sculpt: Sculpt): void {
  bothSides((side) =>
    sculpt.within({ at: [side * 0.3, 1.2, 0.93], turn: [-0.15, side * 0.3, 0] }, () => {
      patch(sculpt, EYE_WHITE, { size: [0.25, 0.22, 1] });
      patch(sculpt, COLOUR.ink, { at: [-side * 0.05, -0.02, 0.02], size: 0.11 });
      patch(sculpt, COLOUR.ink, { at: [0, 0.19, 0.04], turn: [0, 0, side * 0.42], size: [0.36, 0.1, 1] }, 4);
    }),
  );
}

function moustache(sculpt: Sculpt, ink: Ink): void {
  bothSides((side) => sculpt.limb([0, 0.88, 1], [side * 0.72, 0.62, 0.9], [0.17, 0], ink, 3));
}

/** The loose outer skin, curling away like petals. */
function skin(sculpt: Sculpt, ink: Ink, petals: number): void {
  for (let petal = 0; petal < petals; petal++) {
    sculpt.within({ turn: [0, 0.95 + (petal * (TAU - 1.9)) / (petals - 1), 0] }, () =>
      // biome-ignore format: a diamond
      leaf(sculpt, [[0, 0.25, 0.7], [0.42, 0.8, 1], [0, 1.35, 1.4], [-0.42, 0.8, 1]], ink),
    );
  }
}

export function outlawHat(sculpt: Sculpt, y = 0): Sculpt {
  hat(sculpt, HAT_FELT, COLOUR.cream, { at: [0, y, -0.08], turn: [-0.2, 0, 0], size: 1.05 }, 6);
  return sculpt;
}

/** Of radius 1. Its gestures are a stride, raised arms, the loss of its outer skin and of the thief's kerchief. */
export function onionModel(): Sculpt {
  const sculpt = new Sculpt();
  bulb(sculpt, DYED, DYED_DARK, 10);
  scowl(sculpt);
  moustache(sculpt, COLOUR.ink);
  outlawHat(sculpt, 1.74);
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
  return sculpt;
}

const skeleton = {
  body: [[0, 0.2, 0]],
  skin: [[0, 0.6, 0], 'body'],
  crown: [[0, 1.75, 0], 'body'],
  mouth: [[0, 0.62, 0.9], 'body'],
  cape: [[0, 1.6, -0.6], 'body'],
  leftArm: [[0.9, 1, 0.1], 'body'],
  rightArm: [[-0.9, 1, 0.1], 'body'],
  leftFoot: [[0.45, 0, 0]],
  rightFoot: [[-0.45, 0, 0]],
} as const;

/** Of radius 1, like his subjects. */
export const ONION_KING: PuppetModel<keyof typeof skeleton> = {
  skeleton,
  build(sculpt, on) {
    on('body', () => {
      bulb(sculpt, 0xb040b4, 0x8c2c9c, 14);
      sculpt.within({ at: [0, 0, 0.03] }, () => scowl(sculpt));
      moustache(sculpt, COLOUR.cream);
      sculpt.ball(0xe070c0, { at: [0, 0.98, 1], size: 0.15 });
    });
    on('skin', () => skin(sculpt, 0x64207c, 7));
    on('mouth', () =>
      sculpt.within({ at: [0, 0.62, 0.93], turn: [0.45, 0, 0] }, () => {
        patch(sculpt, 0x3a0c1c, { size: [0.34, 0.13, 1] }, 8);
        patch(sculpt, EYE_WHITE, { at: [0, 0.06, 0.02], size: [0.24, 0.05, 1] });
      }),
    );
    on('crown', () => {
      const gold = { hex: COLOUR.gold, glows: true };
      sculpt.ball(COLOUR.cream, { at: [0, 1.76, 0], size: [0.72, 0.17, 0.72] }, 10, 3);
      sculpt.limb([0, 1.8, 0], [0, 2.12, 0], [0.55, 0.62], (_, side) => (side % 2 ? COLOUR.gold : gold), 12, -0.05);
      for (let point = 0; point < 6; point++) {
        sculpt.within({ turn: [0, (point * TAU) / 6, 0] }, () => {
          sculpt.limb([0, 2.05, 0.5], [0, 2.6, 0.72], [0.2, 0], COLOUR.gold);
          sculpt.ball({ hex: 0xff4a78, glows: true }, { at: [0, 2.62, 0.72], size: 0.1 }, 4, 2);
        });
      }
      bothSides((side) => sculpt.limb([0, 2, 0], [side * 0.25, 3.1, 0], [0.17, 0], 0x9ad04c));
    });
    on('cape', () =>
      // biome-ignore format: a trapezium
      leaf(sculpt, [[0.6, 1.65, -0.5], [1.2, 0.15, -1.45], [-1.2, 0.15, -1.45], [-0.6, 1.65, -0.5]], 0xc01e4c),
    );
    bothSides((side) => {
      on(side > 0 ? 'leftArm' : 'rightArm', () => {
        sculpt.limb([side * 0.85, 1, 0.1], [side * 1.35, 0.8, 0.3], [0.13, 0.11], 0x8c2c9c);
        sculpt.ball(COLOUR.cream, { at: [side * 1.42, 0.78, 0.34], size: 0.25 });
      });
      on(side > 0 ? 'leftFoot' : 'rightFoot', () =>
        sculpt.ball(COLOUR.leather, { at: [side * 0.45, 0.14, 0.25], size: [0.3, 0.2, 0.48] }),
      );
    });
  },
};
