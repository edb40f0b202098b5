import { type Outfit, RIDER_COLOURS } from '../../../../shared/pickle-rustlers/outfits';
import type { OnBone, PuppetModel } from '../kit/puppet';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { patch } from './features';
import { HAT_MODELS } from './hats';
import { COATS, HORSE_SKELETON, horse } from './horse';
import { COLOUR } from './palette';

const JEANS = 0x2f4a86;
const SKIN = 0xf5b98a;
const KERCHIEF = 0xd8382c;

/** The horse's bones come first, so that a gunner can be drawn without them. */
const skeleton = {
  ...HORSE_SKELETON,
  torso: [[0, 2.45, 0], 'body'],
  head: [[0, 3.35, 0], 'torso'],
  hat: [[0, 3.96, 0], 'head'],
  ropeArm: [[-0.46, 3.15, 0], 'torso'],
  gunArm: [[0.46, 3.1, 0], 'torso'],
} as const;

export type CowboyBone = keyof typeof skeleton;
export const HORSE_BONES = Object.keys(HORSE_SKELETON).length;
export const HAT_ABOVE_NECK = skeleton.hat[0][1] - skeleton.head[0][1];

function tack(sculpt: Sculpt, colour: number): void {
  sculpt.block([1.6, 0.72, 1.5], colour, [0, 1.76, -0.05], 0.66);
  sculpt.detail(() => {
    sculpt.limb([-0.6, 2.56, -0.52], [0.6, 2.56, -0.52], [0.19, 0.19], COLOUR.rope, 5);
    bothSides((side) => {
      sculpt.limb([side * 0.15, 2.6, -0.05], [side * 0.8, 2.15, 0.35], [0.26, 0.21], JEANS, 4, 0.12);
      sculpt.limb([side * 0.8, 2.18, 0.35], [side * 0.95, 1.5, 0.25], [0.2, 0.2], COLOUR.leather, 4, 0.15);
    });
  });
}

function rider(sculpt: Sculpt, on: OnBone<CowboyBone>, colour: number): void {
  on('torso', () => {
    // biome-ignore format: a profile
    const chest = [[0.38, 2.45], [0.39, 2.62], [0.58, 3.15], [0.2, 3.38]] as const;
    sculpt.lathe(chest, 6, (ring) => (ring === 0 ? COLOUR.leather : colour), { size: [1, 1, 0.8] });
    sculpt.detail(() => {
      sculpt.ball(KERCHIEF, { at: [0, 3.35, 0], size: [0.38, 0.16, 0.36] }, 6, 2);
      patch(sculpt, { hex: COLOUR.gold, glows: true }, { at: [0.16, 3, 0.38], size: 0.11 });
      // Braces cross on his back.
      bothSides((side) =>
        sculpt.limb([side * 0.2, 2.6, -0.28], [-side * 0.24, 3.17, -0.41], [0.06, 0.06], COLOUR.leather, 3),
      );
    });
  });
  on('head', () => {
    sculpt.ball(SKIN, { at: [0, 3.7, 0.04], size: 0.4 }, 7, 4);
    sculpt.detail(() => {
      sculpt.ball(0xf09a72, { at: [0, 3.68, 0.45], size: 0.1 }, 4, 2);
      sculpt.ball(COLOUR.leather, { at: [0, 3.78, -0.1], size: [0.41, 0.3, 0.35] }, 6, 3);
      bothSides((side) => {
        sculpt.ball(COLOUR.ink, { at: [side * 0.16, 3.8, 0.37], size: [0.06, 0.08, 0.06] }, 4, 2);
        sculpt.limb([0, 3.58, 0.42], [side * 0.42, 3.52, 0.36], [0.1, 0], COLOUR.leather, 3);
      });
    });
  });
  on('ropeArm', () => {
    sculpt.limb([-0.46, 3.15, 0], [-0.5, 3.15, 0.72], [0.19, 0.14], colour);
    sculpt.detail(() => sculpt.ball(SKIN, { at: [-0.5, 3.15, 0.82], size: 0.19 }, 5, 2));
  });
  on('gunArm', () => {
    sculpt.limb([0.46, 3.1, 0], [0.5, 3.1, 0.65], [0.19, 0.14], colour);
    if (sculpt.coarse) return sculpt.limb([0.5, 3.2, 0.5], [0.5, 3.26, 1.85], [0.16, 0.14], COLOUR.steel);
    sculpt.limb([0.5, 3.2, 0.35], [0.5, 3.24, 1], [0.16, 0.13], COLOUR.wood, 4);
    bothSides((side) => {
      const x = 0.5 + side * 0.07;
      sculpt.limb([x, 3.26, 0.9], [x, 3.26, 1.85], [0.08, 0.1], COLOUR.steel, 4);
    });
  });
}

/** `inCompany`, a rider shows more of their colour, to be told from the others. */
export function cowboyModel({ horse: coat, hat, colour }: Outfit, inCompany = false): PuppetModel<CowboyBone> {
  const hex = RIDER_COLOURS[colour];
  return {
    skeleton,
    build(sculpt, on) {
      horse(sculpt, on, COATS[coat]);
      on('body', () => tack(sculpt, hex));
      rider(sculpt, on, hex);
      on('hat', () =>
        sculpt.within({ at: skeleton.hat[0], turn: [-0.1, 0, 0] }, () => HAT_MODELS[hat](sculpt, hex, inCompany)),
      );
    },
  };
}
