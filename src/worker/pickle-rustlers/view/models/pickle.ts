import { gesture, into } from '../kit/herd';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { leaf, patch } from './features';
import { COLOUR, DYED, DYED_DARK, EYE_WHITE } from './palette';

const GESTURE = { stride: 0, panic: 1, sober: 2, plain: 3 };
const MOUTH = [0, 1.2, 0.5] as const;

/** About two metres tall. Its gestures are a stride, panic, the loss of its grin and of the golden crest. */
export function pickleModel(sculpt: Sculpt): void {
  // biome-ignore format: a profile
  const body = [[0, 0.2], [0.38, 0.34], [0.52, 0.8], [0.52, 1.4], [0.42, 1.95], [0, 2.18]] as const;
  sculpt.lathe(
    sculpt.coarse ? body.filter((_, ring) => ring !== 2) : body,
    8,
    (_, side) => (side % 2 ? DYED_DARK : DYED),
    {
      warp: (point) => {
        point.x += (point.y - 1.35) ** 2 * 0.2;
      },
    },
  );
  for (let wart = 0; wart < 6 && !sculpt.coarse; wart++) {
    const [around, y] = [0.9 + wart * 0.92, 0.7 + ((wart * 2) % 5) * 0.2];
    const out = (radius: number) => [Math.sin(around) * radius + 0.04, y, Math.cos(around) * radius] as const;
    sculpt.limb(out(0.42), out(0.6), [0.19, 0], { hex: 0xc0c8b0, dyed: true }, 3);
  }

  bothSides((side) => {
    if (sculpt.coarse) patch(sculpt, EYE_WHITE, { at: [side * 0.24 + 0.02, 1.7, 0.5], size: [0.26, 0.3, 1] });
    else sculpt.ball(EYE_WHITE, { at: [side * 0.24 + 0.02, 1.7, 0.36], size: [0.26, 0.3, 0.2] }, 6, 3);
    patch(sculpt, COLOUR.ink, { at: [side * 0.21 + 0.02, 1.69, 0.53], size: [0.11, 0.14, 1] }, sculpt.coarse ? 4 : 6);
    if (sculpt.coarse) return;
    gesture(
      sculpt,
      GESTURE.stride,
      () => [0, 0, side * 0.3],
      () => sculpt.ball(DYED_DARK, { at: [side * 0.26 + 0.18, 0.1, 0.1], size: [0.2, 0.16, 0.34] }, 4, 2),
    );
    gesture(
      sculpt,
      GESTURE.panic,
      ({ x }) => [0, Math.max(0, Math.abs(x) - 0.5) * 2.6, 0],
      () => sculpt.limb([side * 0.42, 1.15, 0], [side * 0.88, 0.78, 0.1], [0.09, 0.13], DYED_DARK, 3, 0.1),
    );
  });
  gesture(
    sculpt,
    GESTURE.panic,
    ({ y }) => [0, (y - MOUTH[1] - 0.02) * 3, 0],
    () => patch(sculpt, 0x4a1418, { at: MOUTH, size: [0.17, 0.05, 1] }),
  );

  gesture(sculpt, GESTURE.sober, into([0, 1.2, 0]), () => {
    // biome-ignore format: the grin, then its tongue
    sculpt.face([[-0.32, 1.42, 0.52], [-0.17, 0.98, 0.53], [0.21, 0.98, 0.53], [0.36, 1.42, 0.52]], 0x4a1418);
    if (sculpt.coarse) return;
    patch(sculpt, { hex: 0xff7a8a, glows: true }, { at: [0.02, 1.07, 0.55], size: [0.15, 0.09, 1] });
    patch(sculpt, EYE_WHITE, { at: [0.02, 1.36, 0.55], size: [0.3, 0.06, 1] });
  });

  // A sprig of dill marks the golden ones for eyes that cannot tell gold from green.
  gesture(sculpt, GESTURE.plain, into([0, 1.5, 0]), () => {
    for (const lean of [-0.55, 0, 0.55]) {
      const [x, top] = [0.13 + lean, 3 - Math.abs(lean) * 0.4];
      // biome-ignore format: a diamond
      leaf(sculpt, [[0.13, 2.05, 0], [x + 0.17, top - 0.3, 0], [x + lean * 0.3, top, 0], [x - 0.17, top - 0.3, 0]], { hex: 0xfff2a0, glows: true });
    }
  });
}
