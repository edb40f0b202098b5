import { TAU } from '../../../../shared/runtime/math';
import { VALLEY } from '../../rules/tuning';
import type { AddPiece } from '../kit/backdrop';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from './features';
import { COLOUR } from './palette';

const FENCE_POSTS = 84;
const TOWN = { heading: 0.32, beyond: 13, apart: 0.105, walls: [0xc8523c, 0xf2dcae, 0x4f9c9c, 0xe0a23c] };
const LAMPLIGHT = { hex: 0xffdf80, glows: true };

/** Builds a piece outside the fence, with its front toward the jar. */
function outside(sculpt: Sculpt, piece: AddPiece, heading: number, beyond: number, height: number, build: () => void) {
  const [x, z] = [Math.sin(heading) * (VALLEY.radius + beyond), Math.cos(heading) * (VALLEY.radius + beyond)];
  const tall = height > 2;
  piece({ x, z, radius: 6, height, ducks: tall ? 0.9 : 0, seenWithin: tall ? 1000 : 105 }, () =>
    sculpt.within({ at: [x, 0, z], turn: [0, heading + Math.PI, 0] }, build),
  );
}

export function fence(sculpt: Sculpt, piece: AddPiece): void {
  const half = (Math.PI * (VALLEY.radius + 0.6)) / FENCE_POSTS;
  for (let post = 0; post < FENCE_POSTS; post++) {
    outside(sculpt, piece, (post * TAU) / FENCE_POSTS, 0.5, 2, () => {
      sculpt.limb([half, 0, 0], [half + Math.sin(post * 7) * 0.14, 1.9, 0], [0.24, 0.2], COLOUR.wood, 4, 0.15);
      for (const y of [0.65, 1.35]) {
        const sag = Math.sin(post * 5 + y * 9) * 0.13;
        // biome-ignore format: a plank
        leaf(sculpt, [[-half, y - sag, 0], [half, y + sag, 0], [half, y + sag + 0.28, 0], [-half, y - sag + 0.28, 0]], COLOUR.paleWood);
      }
    });
  }
}

function shop(sculpt: Sculpt, wall: number, height: number): void {
  sculpt.box([6.4, height - 2, 6], wall, { at: [0, height / 2 - 1, -3] });
  sculpt.box([7, height, 0.5], wall, { at: [0, height / 2, 0] });
  sculpt.box([4.6, 1.2, 0.7], COLOUR.cream, { at: [0, height - 0.2, 0] });
  sculpt.box([7.4, 0.25, 2.4], COLOUR.wood, { at: [0, 3.5, 1.3], turn: [0.2, 0, 0] });
  const diamond = { turn: [0, 0, Math.PI / 4] } as const;
  patch(sculpt, COLOUR.ink, { ...diamond, at: [0, 1.1, 0.3], size: 1.4 }, 4);
  bothSides((side) => {
    sculpt.limb([side * 3.3, 0, 2.2], [side * 3.3, 3.3, 2.2], [0.16, 0.16], COLOUR.wood);
    for (const y of [1.9, height - 2.2])
      patch(sculpt, LAMPLIGHT, { ...diamond, at: [side * 2.1, y, 0.3], size: 0.8 }, 4);
  });
}

function waterTower(sculpt: Sculpt): void {
  bothSides((x) =>
    bothSides((z) => sculpt.limb([x * 2.6, 0, z * 2.6], [x * 1.7, 9, z * 1.7], [0.3, 0.25], COLOUR.wood)),
  );
  bothSides((x) => sculpt.limb([x * 2.4, 1.5, 2.4], [-x * 1.8, 8, 1.8], [0.15, 0.15], COLOUR.wood));
  // biome-ignore format: a profile
  const tank = [[0, 9], [3, 9], [3, 13], [3.5, 13], [0, 15.2]] as const;
  sculpt.lathe(tank, 10, (ring, side) => (ring > 1 ? 0xb8442f : side % 2 ? COLOUR.paleWood : 0xa87444));
}

/** The town gives the valley a north, so that a rider can tell one side from another. */
export function brineGulch(sculpt: Sculpt, piece: AddPiece): void {
  const { heading, beyond, apart, walls } = TOWN;
  for (const [index, wall] of walls.entries()) {
    outside(sculpt, piece, heading + index * apart, beyond, 10, () => shop(sculpt, wall, 7 + (index % 2) * 1.8));
  }
  for (const towerAt of [heading - apart * 1.2, 3.6])
    outside(sculpt, piece, towerAt, beyond, 16, () => waterTower(sculpt));
}
