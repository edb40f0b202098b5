import { between, createRng, type Rng } from '../../../../shared/runtime/random';
import { seedFromText } from '../../../../shared/runtime/seed-text';
import { JAR } from '../../rules/tuning';
import type { Obstacle, Valley } from '../../rules/valley';
import type { AddPiece } from '../kit/backdrop';
import type { Sculpt } from '../kit/sculpt';
import { mesa, rock, saguaro } from './desert';
import { jarStand } from './jar';

interface Look {
  height: readonly [number, number];
  /** The share of its height that it gives up when it would hide the rider. */
  ducks: number;
  /** How far the model reaches beyond what blocks a horse. */
  overhang: number;
  build(sculpt: Sculpt, rng: Rng, radius: number, height: number): void;
}

const LOOKS: Partial<Record<Obstacle['kind'], Look>> = {
  jar: { height: [1, 1], ducks: 0, overhang: JAR.reach - JAR.radius, build: jarStand },
  mesa: {
    height: [8, 12],
    ducks: 0.9,
    overhang: 1,
    build: (sculpt, rng, radius, height) => mesa(sculpt, rng, radius, height, 8),
  },
  cactus: { height: [4.6, 7], ducks: 0.68, overhang: 1.4, build: saguaro },
  boulder: {
    height: [2.8, 3.8],
    ducks: 0.55,
    overhang: 0.4,
    build: (sculpt, rng, radius, height) => rock(sculpt, rng, radius, height / radius, 0xbc5f3c),
  },
  rock: {
    height: [0.75, 0.95],
    ducks: 0,
    overhang: 0.3,
    build: (sculpt, rng, radius, height) => rock(sculpt, rng, radius * 1.1, height, 0x9c7a72),
  },
};

/** The models of one valley's obstacles. */
export function obstacles({ name, obstacles: all }: Valley, sculpt: Sculpt, piece: AddPiece): void {
  const rng = createRng(seedFromText(name));
  for (const { kind, x, z, radius } of all) {
    const look = LOOKS[kind];
    if (!look) continue;
    const { ducks, overhang, build, height: heights } = look;
    const height = between(rng, heights[0], heights[1]);
    piece({ x, z, radius: radius + overhang, height, ducks }, () =>
      sculpt.within({ at: [x, 0, z] }, () => build(sculpt, rng, radius, height)),
    );
  }
}
