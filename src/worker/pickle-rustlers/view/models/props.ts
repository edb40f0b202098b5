import { between, createRng } from '../../../../shared/runtime/random';
import type { Sculpt, Triple } from '../kit/sculpt';
import { leaf } from './features';
import { COLOUR } from './palette';

export function bottleModel(sculpt: Sculpt): void {
  // biome-ignore format: a profile
  const profile = [[0, 0], [0.55, 0], [0.58, 0.35], [0.58, 0.95], [0.55, 1.25], [0.2, 1.75], [0.2, 2.1], [0.27, 2.1], [0.27, 2.45], [0, 2.45]] as const;
  const sauce = (side: number) => ({ hex: side % 2 ? COLOUR.sauce : 0xff4a2a, glows: true });
  sculpt.lathe(profile, 6, (ring, side) => (ring === 2 ? COLOUR.cream : ring > 5 ? COLOUR.cactus : sauce(side)));
  for (const heading of [0, Math.PI]) {
    // biome-ignore format: a chilli
    sculpt.within({ turn: [0, heading, 0] }, () => sculpt.face([[-0.16, 0.38, 0.52], [0.2, 0.75, 0.52], [0.04, 0.92, 0.52], [-0.14, 0.8, 0.52]], COLOUR.sauce));
  }
}

/** A tangle of twigs, of radius 1 round its middle. */
export function tumbleweedModel(sculpt: Sculpt): void {
  const rng = createRng(7);
  for (let hoop = 0; hoop < 7; hoop++) {
    sculpt.within({ turn: [between(rng, 0, 6), between(rng, 0, 6), between(rng, 0, 6)] }, () => {
      const at = (step: number, y: number): Triple => [Math.sin(step * 1.25), y, Math.cos(step * 1.25)];
      const ink = hoop % 2 ? 0xb98a4a : 0x94642f;
      for (let twig = 0; twig < 4; twig++) leaf(sculpt, [at(twig, -0.09), at(twig, 0.09), at(twig + 1.15, 0)], ink);
    });
  }
}
