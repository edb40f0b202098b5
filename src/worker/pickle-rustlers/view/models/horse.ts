import type { Horse } from '../../../../shared/pickle-rustlers/outfits';
import type { OnBone } from '../kit/puppet';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { patch } from './features';
import { COLOUR, EYE_WHITE } from './palette';

interface Coat {
  hide: number;
  /** The colour of the facets for which `marked` holds. */
  marks: number;
  marked(ring: number, side: number): boolean;
  /** The locks of mane and tail take these in turn. */
  locks: readonly number[];
  socks: number;
  horn?: boolean;
}

const plain = () => false;
const patchy = (ring: number, side: number) => (ring * 2 + side) % 5 < 2;

// biome-ignore format: a table
export const COATS: Record<Horse, Coat> = {
  chestnut: { hide: 0xa85428, marks: 0, marked: plain, locks: [0xfff0cf, 0xf0d4a0], socks: 0xfff0cf },
  pinto: { hide: 0xfff6e8, marks: 0x6a3820, marked: patchy, locks: [0x3a2420, 0x5a3828], socks: 0x6a3820 },
  palomino: { hide: 0xf0b450, marks: 0, marked: plain, locks: [0xffffff, 0xfff0cf], socks: 0xffffff },
  midnight: { hide: 0x383450, marks: 0, marked: plain, locks: [0xd0d8f0, 0x9ca8d0], socks: 0xd0d8f0 },
  zebra: { hide: 0xffffff, marks: 0x2c2830, marked: (ring) => ring % 2 === 1, locks: [0x2c2830, 0xffffff], socks: 0x2c2830 },
  unicorn: { hide: 0xfff4fc, marks: 0, marked: plain, locks: [0xff6a8c, 0xffd040, 0x50d0f0], socks: 0xffd040, horn: true },
};

export const HORSE_SKELETON = {
  body: [[0, 1.7, 0]],
  neck: [[0, 1.95, 0.95], 'body'],
  tail: [[0, 2.3, -1.55], 'body'],
  foreLeft: [[0.4, 1.5, 0.85], 'body'],
  foreLeftShin: [[0.4, 0.8, 0.85], 'foreLeft'],
  foreRight: [[-0.4, 1.5, 0.85], 'body'],
  foreRightShin: [[-0.4, 0.8, 0.85], 'foreRight'],
  hindLeft: [[0.52, 1.75, -1.05], 'body'],
  hindLeftShin: [[0.6, 0.8, -1.15], 'hindLeft'],
  hindRight: [[-0.52, 1.75, -1.05], 'body'],
  hindRightShin: [[-0.6, 0.8, -1.15], 'hindRight'],
} as const;

export const LEGS = ['hindLeft', 'hindRight', 'foreLeft', 'foreRight'] as const;
const HORSESHOE = { hex: 0xe8ecf4, glows: true };

function lockOf({ locks }: Coat, index: number): number {
  return locks[index % locks.length] ?? 0;
}

function head(sculpt: Sculpt, coat: Coat): void {
  sculpt.limb([0, 3.28, 1.65], [0, 3, 2.45], [0.42, 0.3], coat.hide, 6, sculpt.coarse ? 0.5 : undefined);
  if (coat.horn) sculpt.limb([0, 3.5, 2], [0, 4.6, 2.6], [0.14, 0], { hex: COLOUR.gold, glows: true });
  bothSides((side) => sculpt.limb([side * 0.22, 3.5, 1.8], [side * 0.42, 4.1, 1.78], [0.17, 0], coat.hide, 3));
  sculpt.detail(() => {
    sculpt.ball(coat.socks, { at: [0, 2.92, 2.58], size: [0.36, 0.33, 0.4] }, 6, 3);
    for (let tuft = 0; tuft < 5; tuft++) {
      const [y, z] = [3.55 - tuft * 0.24, 1.78 - tuft * 0.22];
      sculpt.limb([0, y - 0.1, z + 0.1], [tuft % 2 ? 0.25 : -0.2, y + 0.2, z - 0.55], [0.24, 0], lockOf(coat, tuft));
    }
    bothSides((side) => {
      sculpt.ball(EYE_WHITE, { at: [side * 0.28, 3.38, 2.08], size: 0.17 }, 5, 2);
      sculpt.ball(COLOUR.ink, { at: [side * 0.36, 3.39, 2.16], size: 0.09 }, 3, 2);
    });
  });
}

/**
 * It is seen from behind and above nearly always. So the haunches are its biggest shapes and pump with the stride,
 * its shoes flash, and its neck is long enough to carry the head clear of the rider's hat.
 */
export function horse(sculpt: Sculpt, on: OnBone<keyof typeof HORSE_SKELETON>, coat: Coat): void {
  const hide = (ring: number, side: number) => (coat.marked(ring, side) ? coat.marks : coat.hide);
  on('body', () => {
    // biome-ignore format: a profile
    const barrel = [[0, -1.7], [0.5, -1.52], [0.7, -1.05], [0.62, -0.4], [0.7, 0.75], [0, 1.4]] as const;
    sculpt.lathe(barrel, 7, hide, { at: [0, 1.78, 0], turn: [Math.PI / 2, 0, 0] });
  });
  on('neck', () => {
    sculpt.limb([0, 1.8, 0.8], [0, 3.55, 1.95], [0.58, 0.33], hide, 6, 0.25);
    sculpt.within({ at: [0, 0.35, 0.1] }, () => head(sculpt, coat));
  });
  on('tail', () => {
    for (const strand of sculpt.coarse ? [0] : [-1, 0, 1]) {
      const bend = [strand * 0.17, 2.25, -2.05] as const;
      sculpt.limb([0, 2.3, -1.5], bend, [0.07, 0.2], lockOf(coat, strand + 1), 4);
      sculpt.limb(bend, [strand * 0.36, 1.25 + Math.abs(strand) * 0.25, -2.5], [0.21, 0], lockOf(coat, strand + 1), 4);
    }
  });
  for (const leg of LEGS) {
    const [hipX, , hipZ] = HORSE_SKELETON[leg][0];
    const [x, , z] = HORSE_SKELETON[`${leg}Shin`][0];
    on(leg, () => {
      if (hipZ < 0 && !sculpt.coarse)
        sculpt.ball(hide, { at: [hipX * 0.85, 1.82, hipZ], size: [0.56, 0.7, 0.68] }, 7, 4);
      sculpt.limb([hipX, 1.6, hipZ], [x, 0.72, z], [0.38, 0.17], coat.hide, 4);
    });
    on(`${leg}Shin`, () => {
      if (sculpt.coarse) return sculpt.limb([x, 0, z], [x, 0.86, z], [0.27, 0.2], coat.socks);
      // biome-ignore format: a profile
      const shin = [[0.29, 0], [0.21, 0.22], [0.18, 0.86]] as const;
      sculpt.lathe(shin, 4, (ring) => (ring === 0 ? COLOUR.ink : coat.socks), { at: [x, 0, z] });
      patch(sculpt, HORSESHOE, { at: [x, 0, z], turn: [Math.PI / 2, 0, 0], size: 0.27 });
    });
  }
}
