import type { PuppetModel } from '../kit/puppet';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from './features';
import { crown } from './hats';
import { bulb, moustache, scowl, skin } from './onion';
import { COLOUR, DYED, DYED_DARK, EYE_WHITE } from './palette';

const CAPE = 0xc01e4c;

const skeleton = {
  body: [[0, 0.2, 0]],
  outerSkin: [[0, 0.6, 0], 'body'],
  innerSkin: [[0, 0.6, 0], 'body'],
  plaster: [[-0.62, 1.42, 0.66], 'body'],
  blackEye: [[0.3, 1.2, 0.93], 'body'],
  bandage: [[0, 1.5, 0], 'body'],
  crown: [[0, 1.75, 0], 'body'],
  mouth: [[0, 0.62, 0.9], 'body'],
  cape: [[0, 1.6, -0.6], 'body'],
  leftArm: [[0.9, 1, 0.1], 'body'],
  rightArm: [[-0.9, 1, 0.1], 'body'],
  leftFoot: [[0.45, 0, 0]],
  rightFoot: [[-0.45, 0, 0]],
} as const;

export type KingBone = keyof typeof skeleton;

function sceptre(sculpt: Sculpt): void {
  sculpt.limb([-1.42, 0.2, 0.3], [-1.5, 1.9, 0.5], [0.05, 0.06], COLOUR.gold);
  sculpt.ball({ hex: 0xff4a78, glows: true }, { at: [-1.5, 2.02, 0.51], size: 0.22 }, 5, 3);
}

/** Of radius 1, like his subjects. His flesh is dyed, since it pales as he is peeled. */
export const ONION_KING: PuppetModel<KingBone> = {
  skeleton,
  build(sculpt, on) {
    on('body', () => {
      bulb(sculpt, DYED, DYED_DARK, 14);
      sculpt.detail(() => {
        sculpt.within({ at: [0, 0, 0.06] }, () => scowl(sculpt));
        moustache(sculpt, COLOUR.cream);
        sculpt.ball(0xe070c0, { at: [0, 0.98, 1], size: 0.15 });
      });
    });
    on('outerSkin', () => sculpt.within({ size: [1.08, 1.15, 1.08] }, () => skin(sculpt, 0x54186c, 7)));
    on('innerSkin', () => sculpt.within({ size: [1, 0.9, 1] }, () => skin(sculpt, 0x9c34a8, 6)));
    on('plaster', () =>
      bothSides((side) => {
        const place = { at: [-0.6, 1.44, 0.68], turn: [-0.6, -0.7, side * 0.7] } as const;
        sculpt.box([0.46, 0.13, 0.08], { hex: 0xffe8c0, glows: true }, place);
      }),
    );
    on('blackEye', () => patch(sculpt, 0x2c2460, { at: [0.31, 1.18, 0.965], turn: [-0.15, 0.3, 0], size: 0.34 }, 8));
    // biome-ignore format: a profile
    on('bandage', () => sculpt.lathe([[0.9, 1.46], [0.66, 1.7]], 14, 0xffffff, { turn: [0, 0, 0.03] }));
    on('mouth', () =>
      sculpt.within({ at: [0, 0.62, 0.93], turn: [0.45, 0, 0] }, () => {
        patch(sculpt, 0x3a0c1c, { size: [0.34, 0.13, 1] }, 8);
        patch(sculpt, EYE_WHITE, { at: [0, 0.06, 0.02], size: [0.24, 0.05, 1] });
      }),
    );
    on('crown', () => {
      sculpt.within({ at: [0, 1.76, 0] }, () => crown(sculpt));
      bothSides((side) => sculpt.limb([0, 2, 0], [side * 0.25, 3.1, 0], [0.17, 0], 0x9ad04c));
    });
    on('cape', () => {
      // biome-ignore format: the cloth and its ermine hem
      leaf(sculpt, [[0.7, 1.68, -0.5], [1.35, 0.3, -1.5], [-1.35, 0.3, -1.5], [-0.7, 1.68, -0.5]], CAPE);
      sculpt.limb([1.42, 0.27, -1.52], [-1.42, 0.27, -1.52], [0.13, 0.13], COLOUR.cream);
    });
    bothSides((side) => {
      on(side > 0 ? 'leftArm' : 'rightArm', () => {
        sculpt.limb([side * 0.85, 1, 0.1], [side * 1.35, 0.8, 0.3], [0.13, 0.11], DYED_DARK);
        sculpt.ball(COLOUR.cream, { at: [side * 1.42, 0.78, 0.34], size: 0.25 });
        if (side < 0) sceptre(sculpt);
      });
      on(side > 0 ? 'leftFoot' : 'rightFoot', () =>
        sculpt.ball(COLOUR.leather, { at: [side * 0.45, 0.14, 0.25], size: [0.3, 0.2, 0.48] }),
      );
    });
  },
};
