import { between, pick, type Rng } from '../../../../shared/runtime/random';
import { around, bothSides, type Sculpt, type Triple } from '../kit/sculpt';
import { COLOUR } from '../models/palette';
import { paintWords } from '../models/signs';
import { blend } from './desert';

export const LAMPLIGHT = { hex: 0xffdf80, glows: true };
export const DARKNESS = 0x24161c;
export const RED_ROOF = 0xb8442f;

const WALLS = [0xc8523c, 0xf2dcae, 0x3f9c9c, 0xe8a93c, 0x5a86b8, 0xa86a44];
const SIGNBOARD = { hex: 0xf8e4b8, glows: true };
const TRADES = ['SALOON', 'BANK', 'HOTEL', 'JAIL', 'DELI', 'HATS', 'ROPES'];
const AWNINGS = [0xd8382c, 0x2f7f8c, 0x8c5532];

export function litWindow(sculpt: Sculpt, [x, y, z]: Triple, width = 1.1, height = 1.4): void {
  sculpt.detail(() => sculpt.panel([x, y, z + 0.04], width + 0.4, height + 0.4, COLOUR.leather));
  sculpt.panel([x, y, z + 0.08], width, height, LAMPLIGHT);
}

/** Seven metres square, with a false front and a porch toward +z. */
export function shop(sculpt: Sculpt, rng: Rng, colour: number): void {
  const wall = WALLS[colour % WALLS.length] ?? 0;
  const height = between(rng, 6.4, 8.4);
  const awning = pick(rng, AWNINGS);
  const eaves = height - 2.6;
  sculpt.block([6.6, eaves, 5.2], blend(wall, COLOUR.cream, 0.12), [0, 0, -1]);
  sculpt.roof([7.2, 1.5, 5.4], pick(rng, [RED_ROOF, 0x74564c, 0x5c7078]), wall, [0, eaves, -1.1]);
  sculpt.block([7.1, height, 0.4], wall, [0, 0, 1.7]);
  sculpt.block([6.2, 1.7, 0.6], SIGNBOARD, [0, height - 0.7, 1.7]);
  sculpt.panel([0, 1.3, 1.95], 1.5, 2.6, DARKNESS);
  const stripes = sculpt.coarse ? 1 : 5;
  sculpt.within({ at: [0, 3.35, 2.8], turn: [0.35, 0, 0] }, () => {
    for (let stripe = 0; stripe < stripes; stripe++) {
      sculpt.rug([((stripe + 0.5) / stripes - 0.5) * 7, 0, 0], 7 / stripes, 2, stripe % 2 ? COLOUR.cream : awning);
    }
  });
  bothSides((side) => {
    for (const y of [1.7, height - 2.2]) litWindow(sculpt, [side * 2.1, y, 1.9]);
    // Riders see more of a shop's sides and back than of its front.
    sculpt.within({ at: [0, 0, -1], turn: [0, (side * Math.PI) / 2, 0] }, () => litWindow(sculpt, [0, 2.3, 3.3]));
    sculpt.detail(() => sculpt.limb([side * 3.3, 0, 3.5], [side * 3.3, 3.1, 3.5], [0.16, 0.16], COLOUR.wood));
  });
  sculpt.within({ turn: [0, Math.PI, 0] }, () => litWindow(sculpt, [0, 2.3, 3.6], 2));
  sculpt.detail(() => {
    sculpt.block([7.2, 0.25, 1.8], COLOUR.paleWood, [0, 0, 2.8]);
    sculpt.panel([0, 1.4, 2], 1.5, 1, COLOUR.paleWood);
    paintWords(sculpt, TRADES[colour % TRADES.length] ?? '', [0, height + 0.15, 2.05], 1, awning);
  });
}

export function shopOutline(sculpt: Sculpt): void {
  sculpt.block([7, 6.6, 5.6], DARKNESS, [0, 0, -0.8], 0.9);
}

/** Four legs that lean together, with a brace across each side. */
export function trestle(sculpt: Sculpt, foot: number, top: number, height: number, ink: number): void {
  around(sculpt, 4, () => {
    sculpt.limb([foot, 0, foot], [top, height, top], [0.34, 0.28], ink, 3);
    sculpt.limb([foot * 0.95, height * 0.1, foot * 0.95], [-top * 1.1, height * 0.85, top * 1.1], [0.18, 0.18], ink, 3);
  });
}

export function waterTower(sculpt: Sculpt): void {
  trestle(sculpt, 2.6, 1.7, 9, COLOUR.wood);
  // biome-ignore format: a profile
  const tank = [[0, 9], [3, 9], [3, 13], [3.5, 13], [0, 15.2]] as const;
  sculpt.lathe(tank, 8, (ring, side) => (ring > 1 ? RED_ROOF : side % 2 ? COLOUR.paleWood : 0xa87444));
}

export function barrel(sculpt: Sculpt, at: Triple, size: number): void {
  // biome-ignore format: a profile
  const staves = [[0.8, 0], [1, 0.9], [1, 1.15], [0.8, 2], [0, 1.95]] as const;
  sculpt.lathe(staves, 7, (ring, side) => (ring === 1 ? COLOUR.steel : side % 2 ? COLOUR.wood : COLOUR.paleWood), {
    at,
    size,
  });
}
