import type { Look } from '../../../../shared/kronkorken/content/look';
import type { Box } from '../../../../shared/kronkorken/layout';
import { ownLookOf, personOf, seedOf } from '../../../../shared/kronkorken/party/party';
import { tone } from '../pixels/colour';
import { cloth, round } from '../pixels/paints';
import type { Path, Pixels } from '../pixels/pixels';
import { villager } from './extras';
import { paintSmallFeatures } from './face';
import { paintHairBehind, paintHead } from './head';
import { HELD } from './held';
import { chestPaint, OUTFITS, paintCollar } from './outfits';

/** Holds any figure with its hat and whatever it carries. The origin is between the feet. */
export const FIGURE_BOX: Box = [-24, -62, 52, 64];

const HEAD_SCALE = 0.42;
const CHEST_SCALE = 0.33;
const THROAT_Y = -30;

/** Elbow and hand of the far and the near arm, how far the feet are apart, and how far the body sinks. */
// biome-ignore format: one pose a line
const POSES = {
  stand: { far: [-10, -22, -9, -16], near: [10, -22, 11, -18], stride: 0, sink: 0 },
  breathe: { far: [-10, -22, -9, -16], near: [10, -22, 11, -19], stride: 0, sink: 1 },
  reach: { far: [-11, -22, -7, -18], near: [11, -23, 14, -22], stride: 1, sink: 1 },
  raise: { far: [-11, -22, -7, -18], near: [12, -26, 13, -33], stride: 1, sink: 0 },
  sway: { far: [-12, -27, -14, -34], near: [11, -22, 14, -24], stride: 1, sink: 1 },
  cheer: { far: [-12, -31, -13, -38], near: [11, -31, 12, -38], stride: 2, sink: 0 },
  step: { far: [-10, -22, -12, -17], near: [9, -22, 12, -19], stride: 3, sink: 1 },
  stride: { far: [-9, -22, -5, -18], near: [8, -22, 6, -17], stride: 3, sink: 1 },
  drink: { far: [-10, -22, -9, -16], near: [12, -25, 5, -32], stride: 0, sink: 0 },
  crouch: { far: [-12, -23, -15, -20], near: [11, -23, 14, -20], stride: 3, sink: 4 },
} as const;

export type Pose = keyof typeof POSES;

const WALK_CYCLE: readonly Pose[] = ['step', 'stand', 'stride', 'stand'];
const PIXELS_PER_POSE = 9;

export function walkingPose(pixelsWalked: number): Pose {
  return WALK_CYCLE[Math.floor(pixelsWalked / PIXELS_PER_POSE) % WALK_CYCLE.length] ?? 'stand';
}

/** A guest whose entry has no look gets a villager's, picked by their id. Every third villager is a woman. */
export function lookOf(id: string): Look {
  return ownLookOf(id) ?? villager(seedOf(id) * 3 + (personOf(id).female ? 1 : 0));
}

export function paintFigure(p: Pixels, look: Look, pose: Pose = 'stand', talking = false): void {
  const { far, near, stride, sink } = POSES[pose];
  const onHead = (paint: () => void) => p.at(-32 * HEAD_SCALE, THROAT_Y - 50 * HEAD_SCALE, paint, HEAD_SCALE);
  const onChest = (paint: () => void) => p.at(0, THROAT_Y, paint, CHEST_SCALE);
  p.at(0, sink, () => {
    onChest(() => paintCollar(p, look));
    if (look.backpack) p.edged(() => paintBackpack(p));
    if (look.outfit === 'robe' || look.outfit === 'cape') {
      p.edged(() =>
        p.poly(cloth(tone(look.cloth, -1)), [-8, -29, 8, -29, 12 + stride, -2 - sink, -13 - stride, -2 - sink]),
      );
    }
    onHead(() => paintHairBehind(p, look));
  });
  p.edged(() => paintLegs(p, look, stride));
  p.at(0, sink, () => {
    p.edged(() => paintArm(p, look, [-7, -27, ...far], -1));
    p.edged(() =>
      p.blob(chestPaint(look), [-3, -31, 3, -31, 9, -29, 7, -20, 8, -12, 8, -12, -8, -12, -8, -12, -7, -20, -9, -29]),
    );
    onChest(() => OUTFITS[look.outfit](p, look));
    onHead(() => paintHead(p, look));
    p.at(0, THROAT_Y, () => paintSmallFeatures(p, look, talking));
    p.edged(() => paintArm(p, look, [7, -27, ...near], 0));
    const { holds } = look;
    if (holds) p.at(near[2], near[3], () => p.edged(() => HELD[holds](p, near[3] < THROAT_Y)));
    p.rect(look.skin, near[2] - 1, near[3] - 1, 3, 3);
  });
}

function paintArm(p: Pixels, look: Look, arm: Path, shade: number): void {
  p.line(tone(look.outfit === 'bare' ? look.skin : look.cloth, shade), arm, 3);
  p.line(tone(look.skin, shade), [...arm.slice(-2), ...arm.slice(-2)], 3);
}

function paintLegs(p: Pixels, look: Look, stride: number): void {
  if (look.outfit === 'gown') {
    p.blob(cloth(look.cloth), [-6, -20, 6, -20, 12 + stride, 0, 12 + stride, 0, -12, 0, -12, 0]);
    p.rect(round(look.trim), -11, -2, 22 + stride, 2);
    return;
  }
  for (const side of [-1, 1]) {
    const foot = side * (3 + stride);
    p.poly(round(look.outfit === 'overalls' ? look.trim : 0x40384f), [
      side * 3.5 - 3.5,
      -14,
      side * 3.5 + 3.5,
      -14,
      foot + 2.5,
      -3,
      foot - 2.5,
      -3,
    ]);
    p.rect(round(0x5c3a24), foot - 2, -4, 5, 4);
    p.rect(0x4a2c1c, foot, -2, 5, 2);
  }
}

function paintBackpack(p: Pixels): void {
  p.blob(round(0x7a8a3c), [-18, -33, -4, -33, -4, -12, -18, -12]);
  p.oval(round(0xc84a3c), -11, -34, 7, 3);
}
