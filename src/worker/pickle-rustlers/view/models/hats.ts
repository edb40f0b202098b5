import type { Hat } from '../../../../shared/pickle-rustlers/outfits';
import { around, type Model, type Sculpt } from '../kit/sculpt';
import { hat } from './features';
import { COLOUR } from './palette';

const GOLD = { hex: COLOUR.gold, glows: true };
const FUR = [0x8a6a4c, 0x3a2c28];

/** Of radius 0.6, standing on its origin. */
export const crown: Model = (sculpt) => {
  sculpt.ball(COLOUR.cream, { size: [0.72, 0.17, 0.72] }, 10, 3);
  sculpt.limb([0, 0.04, 0], [0, 0.36, 0], [0.55, 0.62], (_, side) => (side % 2 ? COLOUR.gold : GOLD), 12);
  sculpt.ball(0xc01e4c, { at: [0, 0.33, 0], size: [0.6, 0.25, 0.6] }, 6, 2);
  around(sculpt, 6, () => {
    sculpt.limb([0, 0.3, 0.5], [0, 0.85, 0.72], [0.2, 0], COLOUR.gold);
    sculpt.detail(() => sculpt.ball({ hex: 0xff4a78, glows: true }, { at: [0, 0.87, 0.72], size: 0.1 }, 4, 2));
  });
};

/** Each stands on its origin, and shows its rider's colour from above and behind. No two share an outline. */
export const HAT_MODELS: Record<Hat, (sculpt: Sculpt, colour: number, inCompany: boolean) => void> = {
  'ten-gallon'(sculpt, colour, inCompany) {
    const [felt, band] = inCompany ? [colour, COLOUR.cream] : [COLOUR.cream, colour];
    hat(sculpt, felt, band, { size: [0.8, 1, 0.8] }, 10);
  },
  sombrero(sculpt, colour) {
    // biome-ignore format: a profile
    const profile = [[0, 0], [1.25, 0.16], [1, 0.06], [0.78, 0.05], [0.42, 0.08], [0.34, 0.4], [0.2, 0.92], [0, 1]] as const;
    sculpt.lathe(profile, 12, (ring, side) =>
      ring === 1 || ring === 4 || (ring === 2 && side % 2) ? colour : 0xf2d488,
    );
  },
  stovepipe(sculpt, colour) {
    // biome-ignore format: a profile
    const profile = [[0, 0], [0.68, 0.04], [0.38, 0.07], [0.39, 0.62], [0.47, 1.35], [0, 1.35]] as const;
    sculpt.lathe(profile, 8, (ring) => (ring === 2 || ring === 4 ? colour : 0x302838));
  },
  coonskin(sculpt, colour) {
    // biome-ignore format: a profile
    sculpt.lathe([[0.4, -0.08], [0.56, 0.08], [0.52, 0.42], [0, 0.55]], 8, (ring) => (ring === 2 ? colour : (FUR[0] ?? 0)));
    // biome-ignore format: a profile
    const tail = [[0.1, 0], [0.2, 0.25], [0.24, 0.5], [0.24, 0.75], [0.18, 1], [0, 1.25]] as const;
    sculpt.lathe(tail, 5, (ring) => FUR[ring % 2] ?? 0, { at: [0, 0.3, -0.42], turn: [-1.5, -0.5, 0] });
  },
  bowler(sculpt, colour) {
    // biome-ignore format: a profile
    const profile = [[0, 0], [0.7, 0.08], [0.48, 0.06], [0.49, 0.22], [0.46, 0.5], [0.28, 0.7], [0, 0.76]] as const;
    sculpt.lathe(profile, 8, (ring) => (ring === 2 ? COLOUR.ink : colour));
    sculpt.limb([0.46, 0.15, 0], [0.85, 1.05, -0.25], [0.03, 0.15], COLOUR.cream, 3, 0.25);
  },
  'jar-lid'(sculpt, colour) {
    // biome-ignore format: a profile
    const profile = [[0, 0], [0.75, 0], [0.75, 0.34], [0.6, 0.36], [0, 0.38]] as const;
    sculpt.lathe(profile, 14, (ring, side) =>
      side % 2 ? (ring === 3 ? colour : 0xf2bc3c) : ring === 3 ? COLOUR.cream : 0xd99e28,
    );
    sculpt.ball(COLOUR.pickle, { at: [0, 0.72, 0], size: [0.2, 0.44, 0.2], turn: [0, 0, 0.3] }, 5);
  },
  crown(sculpt, colour) {
    sculpt.within({ size: 0.9 }, () => crown(sculpt));
    sculpt.ball(colour, { at: [0, 0.42, 0], size: [0.46, 0.3, 0.46] }, 6, 3);
  },
};
