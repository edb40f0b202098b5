import type { OnBone, PuppetModel } from '../kit/puppet';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { hat, patch } from './features';
import { COLOUR, EYE_WHITE } from './palette';

const COAT = 0x9a4f26;
const MANE = 0xfff0cf;
const SHIRT = 0x2a9fc4;
const JEANS = 0x2f4a86;
const SKIN = 0xf5b98a;
const KERCHIEF = 0xd8382c;

const skeleton = {
  body: [[0, 1.7, 0]],
  neck: [[0, 1.95, 0.85], 'body'],
  tail: [[0, 2.05, -1.25], 'body'],
  foreLeft: [[0.36, 1.5, 0.75], 'body'],
  foreLeftShin: [[0.36, 0.8, 0.75], 'foreLeft'],
  foreRight: [[-0.36, 1.5, 0.75], 'body'],
  foreRightShin: [[-0.36, 0.8, 0.75], 'foreRight'],
  hindLeft: [[0.38, 1.5, -0.8], 'body'],
  hindLeftShin: [[0.38, 0.8, -0.8], 'hindLeft'],
  hindRight: [[-0.38, 1.5, -0.8], 'body'],
  hindRightShin: [[-0.38, 0.8, -0.8], 'hindRight'],
  torso: [[0, 2.45, -0.1], 'body'],
  head: [[0, 3.35, -0.1], 'torso'],
  ropeArm: [[-0.42, 3.15, -0.1], 'torso'],
  gunArm: [[0.42, 3.1, -0.1], 'torso'],
} as const;

export type CowboyBone = keyof typeof skeleton;
export const LEGS = ['hindLeft', 'hindRight', 'foreLeft', 'foreRight'] as const;

function horse(sculpt: Sculpt, on: OnBone<CowboyBone>): void {
  on('body', () => {
    // biome-ignore format: a profile
    const barrel = [[0, -1.4], [0.52, -1.22], [0.72, -0.7], [0.62, 0.05], [0.68, 0.7], [0.46, 1.15], [0, 1.28]] as const;
    const pinto = (ring: number, side: number) => (ring === 1 && side % 4 > 1 ? MANE : COAT);
    sculpt.lathe(barrel, 8, pinto, { at: [0, 1.72, 0], turn: [Math.PI / 2, 0, 0] });
    sculpt.box([1.42, 0.62, 1.05], KERCHIEF, { at: [0, 2.06, -0.1] }, 0.72);
    sculpt.box([0.7, 0.22, 0.9], COLOUR.leather, { at: [0, 2.42, -0.1] });
    sculpt.ball(0xe8c878, { at: [0, 2.52, -0.72], size: [0.62, 0.2, 0.2] }, 6, 3);
  });
  on('neck', () => {
    sculpt.limb([0, 1.8, 0.7], [0, 2.95, 1.4], [0.55, 0.34], COAT, 6, 0.25);
    sculpt.limb([0, 3.02, 1.2], [0, 2.74, 1.95], [0.42, 0.3], COAT, 6);
    sculpt.ball(MANE, { at: [0, 2.66, 2.1], size: [0.36, 0.33, 0.4] });
    for (let tuft = 0; tuft < 4; tuft++) {
      const [y, z] = [3.25 - tuft * 0.27, 1.32 - tuft * 0.2];
      sculpt.limb([0, y - 0.1, z + 0.1], [0, y + 0.22, z - 0.48], [0.24, 0], MANE);
    }
    bothSides((side) => {
      sculpt.limb([side * 0.2, 3.25, 1.35], [side * 0.32, 3.75, 1.28], [0.15, 0], COAT);
      sculpt.ball(EYE_WHITE, { at: [side * 0.28, 3.12, 1.62], size: 0.17 }, 5, 3);
      sculpt.ball(COLOUR.ink, { at: [side * 0.36, 3.13, 1.7], size: 0.09 }, 4, 2);
      sculpt.ball(COLOUR.leather, { at: [side * 0.16, 2.76, 2.38], size: 0.07 }, 4, 2);
    });
  });
  on('tail', () => {
    sculpt.limb([0, 2.05, -1.2], [0, 1.85, -1.8], [0.1, 0.3], MANE, 5);
    sculpt.limb([0, 1.92, -1.74], [0, 1.05, -2.1], [0.3, 0], MANE, 5);
  });
  for (const leg of LEGS) {
    const [x, , z] = skeleton[leg][0];
    on(leg, () => sculpt.limb([x, 1.7, z], [x, 0.78, z], [0.36, 0.17], COAT, 5, 0.12));
    on(`${leg}Shin`, () => {
      // biome-ignore format: a profile
      const shin = [[0, 0], [0.25, 0], [0.2, 0.22], [0.15, 0.5], [0.17, 0.84]] as const;
      sculpt.lathe(shin, 5, (ring) => (ring < 2 ? COLOUR.ink : ring === 2 ? MANE : COAT), { at: [x, 0, z] });
    });
  }
}

function rider(sculpt: Sculpt, on: OnBone<CowboyBone>): void {
  on('body', () =>
    bothSides((side) => {
      sculpt.limb([side * 0.15, 2.58, -0.15], [side * 0.72, 2.12, 0.25], [0.26, 0.2], JEANS, 5, 0.12);
      sculpt.limb([side * 0.72, 2.15, 0.25], [side * 0.78, 1.55, 0.1], [0.19, 0.17], COLOUR.leather, 4);
      sculpt.box([0.24, 0.2, 0.52], COLOUR.leather, { at: [side * 0.78, 1.48, 0.22] });
    }),
  );
  on('torso', () => {
    // biome-ignore format: a profile
    const chest = [[0.36, 2.45], [0.37, 2.62], [0.48, 3.15], [0.2, 3.36]] as const;
    sculpt.lathe(chest, 6, (ring) => (ring === 0 ? COLOUR.leather : SHIRT), { at: [0, 0, -0.1], size: [1, 1, 0.8] });
    sculpt.ball(KERCHIEF, { at: [0, 3.33, -0.08], size: [0.36, 0.15, 0.34] }, 6, 3);
    sculpt.limb([0, 3.36, -0.3], [0.1, 3.2, -0.85], [0.17, 0], KERCHIEF, 3);
    patch(sculpt, { hex: COLOUR.gold, glows: true }, { at: [0.14, 3, 0.23], size: 0.1 });
  });
  on('head', () => {
    sculpt.ball(SKIN, { at: [0, 3.7, -0.06], size: 0.4 }, 8, 4);
    sculpt.ball(0xf09a72, { at: [0, 3.68, 0.35], size: 0.1 }, 4, 2);
    sculpt.ball(COLOUR.leather, { at: [0, 3.76, -0.2], size: [0.39, 0.28, 0.33] }, 6, 3);
    bothSides((side) => {
      sculpt.ball(COLOUR.ink, { at: [side * 0.16, 3.8, 0.27], size: [0.06, 0.08, 0.06] }, 4, 2);
      sculpt.limb([0, 3.58, 0.32], [side * 0.42, 3.52, 0.26], [0.1, 0], COLOUR.leather);
    });
    hat(sculpt, COLOUR.cream, COLOUR.leather, { at: [0, 3.96, -0.1], turn: [-0.2, 0, 0], size: 0.86 }, 10);
  });
  on('ropeArm', () => {
    sculpt.limb([-0.42, 3.15, -0.1], [-0.46, 3.15, 0.62], [0.17, 0.13], SHIRT);
    sculpt.ball(SKIN, { at: [-0.46, 3.15, 0.72], size: 0.17 }, 5, 3);
  });
  on('gunArm', () => {
    sculpt.limb([0.42, 3.1, -0.1], [0.46, 3.1, 0.55], [0.17, 0.13], SHIRT);
    sculpt.ball(SKIN, { at: [0.46, 3.1, 0.62], size: 0.17 }, 5, 3);
    sculpt.box([0.16, 0.24, 0.7], COLOUR.wood, { at: [0.46, 3.2, 0.55] });
    bothSides((side) => {
      const x = 0.46 + side * 0.07;
      sculpt.limb([x, 3.26, 0.8], [x, 3.26, 1.75], [0.08, 0.1], COLOUR.steel, 4, 0);
    });
  });
}

export const COWBOY: PuppetModel<CowboyBone> = {
  skeleton,
  build(sculpt, on) {
    horse(sculpt, on);
    rider(sculpt, on);
  },
};
