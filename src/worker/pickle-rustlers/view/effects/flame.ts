import type { DrawingTools } from '../tools';

/** From the outside in: its colour at the foot and at the tip, its size, and how far it stands toward the camera. */
const TONGUES = [
  { foot: 0xff8c14, tip: 0xd81c14, size: 1, forward: 0 },
  { foot: 0xfffcd8, tip: 0xffb81c, size: 0.62, forward: 0.08 },
];
/** A tongue's half-width at even steps of its height. */
const OUTLINE = [0.4, 0.68, 0.52, 0.24, 0];
const HEIGHT = 2.5;

/** A tongue of fire up which waves run, and a lick that tears loose from its tip. `phase` tells it from the next. */
export function drawFlame(
  { solid, lens, frame }: DrawingTools,
  x: number,
  y: number,
  z: number,
  size: number,
  phase: number,
): void {
  const clock = frame.time * 11 + phase * 2.1;
  const height = HEIGHT * (1 + Math.sin(clock * 1.3) * 0.18);
  for (const tongue of TONGUES) {
    const scale = size * tongue.size;
    const nearX = x - lens.forward.x * tongue.forward * size;
    const nearZ = z - lens.forward.z * tongue.forward * size;
    for (let step = 0; step < OUTLINE.length; step++) {
      const up = step / (OUTLINE.length - 1);
      const sway = Math.sin(clock - up * 5) * up * 0.36;
      const half = (OUTLINE[step] ?? 0) * (1 + Math.sin(clock * 1.7 - up * 7) * 0.2);
      solid.ink(step < 2 ? tongue.foot : tongue.tip);
      solid.beside(nearX, y, nearZ, (sway - half) * scale, up * height * scale);
      solid.beside(nearX, y, nearZ, (sway + half) * scale, up * height * scale);
    }
    solid.strip(OUTLINE.length * 2);
  }
  const risen = (clock * 0.2 + 100) % 1;
  solid
    .ink(0xff7a18)
    .disc(x + Math.sin(phase * 7) * size * 0.5, y + size * (2 + risen * 1.8), z, size * 0.26 * (1 - risen), 4, 0, 2.2);
}
