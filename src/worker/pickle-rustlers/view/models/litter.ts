import { TAU } from '../../../../shared/runtime/math';
import { between, pick, type Rng, random } from '../../../../shared/runtime/random';
import { bothSides, type Sculpt } from '../kit/sculpt';
import { leaf } from './features';
import { COLOUR } from './palette';

const WIND_HEADING = 0.5;
const BONE = 0xfff4de;

function grass(sculpt: Sculpt, rng: Rng): void {
  const ink = pick(rng, [0xc2ae52, 0xe0c062, 0xa3ac68]);
  for (const lean of [-1, 0, 1]) {
    // biome-ignore format: a blade
    leaf(sculpt, [[lean * 0.1 - 0.1, 0, lean * lean * 0.1], [lean * 0.1 + 0.1, 0, -lean * 0.1], [lean * 0.45, 0.8 - lean * lean * 0.2, 0.1]], ink);
  }
}

function pebble(sculpt: Sculpt, rng: Rng): void {
  // biome-ignore format: a profile
  sculpt.lathe([[0.32, 0], [0, 0.22]], 4, pick(rng, [0xd68a5c, 0xfbe0b4, 0xc99a7a]), { size: [1.3, 1, 0.9] });
}

function ripples(sculpt: Sculpt, rng: Rng): void {
  const ink = pick(rng, [0xf2cc98, 0xcf915e]);
  for (const row of [0, 0.7]) {
    // biome-ignore format: a sliver
    sculpt.face([[row - 1.3, 0.02, row], [row, 0.02, row + 0.2], [row + 1.3, 0.02, row - 0.1]], ink);
  }
}

function agave(sculpt: Sculpt): void {
  for (let blade = 0; blade < 6; blade++) {
    sculpt.within({ turn: [blade % 2 ? 0.5 : 1, blade * 1.05, 0] }, () =>
      // biome-ignore format: a blade
      leaf(sculpt, [[0, 0, 0], [0.17, 0.45, 0], [0, 1.15, 0], [-0.17, 0.45, 0]], blade % 2 ? 0x8fc0a8 : 0x6aa090),
    );
  }
}

function poppies(sculpt: Sculpt, rng: Rng): void {
  const ink = { hex: pick(rng, [0xfffaf0, 0xffe27a]), glows: true };
  for (let bloom = 0; bloom < 4; bloom++) {
    const at = [between(rng, -0.8, 0.8), 0.1, between(rng, -0.8, 0.8)] as const;
    // biome-ignore format: a profile
    sculpt.lathe([[0.16, 0], [0, 0.14]], 3, ink, { at });
  }
}

function skull(sculpt: Sculpt): void {
  sculpt.limb([0, 0.25, -0.2], [0, 0.1, 0.75], [0.4, 0.18], BONE, 4, 0.05);
  bothSides((side) => {
    sculpt.limb([side * 0.2, 0.3, -0.1], [side * 0.95, 0.7, 0], [0.15, 0], BONE, 3);
    sculpt.ball(COLOUR.ink, { at: [side * 0.15, 0.46, 0.15], size: 0.09 }, 3, 2);
  });
}

/** Each takes the rolls of the dice up to its share. All are low, so that nobody takes them for obstacles. */
const KINDS = [
  { upTo: 0.27, build: grass },
  { upTo: 0.5, build: pebble },
  { upTo: 0.84, build: ripples },
  { upTo: 0.915, build: agave },
  { upTo: 0.99, build: poppies },
  { upTo: 1, build: skull },
];

/** One of the small things that rush past and show the speed. */
export function litter(sculpt: Sculpt, rng: Rng, x: number, z: number): void {
  const roll = random(rng);
  const build = KINDS.find(({ upTo }) => roll < upTo)?.build;
  const turn = [0, build === ripples ? WIND_HEADING : between(rng, 0, TAU), 0] as const;
  sculpt.within({ at: [x, 0, z], turn, size: between(rng, 0.7, 1.3) }, () => build?.(sculpt, rng));
}
