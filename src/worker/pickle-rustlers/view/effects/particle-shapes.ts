import { TAU } from '../../../../shared/runtime/math';
import type { Sketch } from '../kit/sketch';
import type { Particle } from './particles';

const RING_STEPS = 10;
const COIN_SIDES = 7;
const BLAZE_CORNERS = 8;
const USUAL_TRAIL_SECONDS = 0.07;

/** How each kind of particle is drawn. */
export const SHAPES = {
  puff({ x, y, z, colour, spin, age, seconds, shownSize }, sketch) {
    const radius = shownSize * Math.min(1, 0.55 + (age / seconds) * 2.5);
    const turn = Math.sin(spin + age) * 0.5 - 1.5;
    for (let corner = 0; corner < 6; corner++) {
      // The last corners are shaded, which makes a flat hexagon look round.
      sketch.ink(corner < 4 ? colour : colour - ((colour >> 3) & 0x0f1f1f));
      const angle = (corner * TAU) / 6 + turn;
      sketch.beside(x, y, z, Math.sin(angle) * radius, Math.cos(angle) * radius);
    }
    sketch.fan(6);
  },

  shard({ x, y, z, colour, spin, age, shownSize }, sketch) {
    sketch.ink(colour).disc(x, y, z, shownSize, 4, spin + age * 6, Math.cos(spin + age * 11));
  },

  /** It spins about its upright axis. */
  coin({ x, y, z, colour, spin, age, shownSize }, sketch) {
    const width = Math.cos(spin + age * 13);
    sketch.ink(0xfffbd0).point(x, y, z).ink(colour);
    for (let corner = 0; corner <= COIN_SIDES; corner++) {
      const angle = (corner * TAU) / COIN_SIDES;
      sketch.beside(x, y, z, Math.sin(angle) * shownSize * width, Math.cos(angle) * shownSize);
    }
    sketch.fan(COIN_SIDES + 2);
  },

  /** A ball of burning fuel, white hot when it is young. */
  blaze({ x, y, z, colour, spin, age, seconds, shownSize }, sketch) {
    const share = age / seconds;
    sketch
      .ink(share < 0.6 ? 0xfffcd8 : 0xffc030)
      .point(x, y, z)
      .ink(share < 0.4 ? 0xffb020 : colour);
    for (let corner = 0; corner <= BLAZE_CORNERS; corner++) {
      const angle = spin + (corner * TAU) / BLAZE_CORNERS;
      const radius = shownSize * (0.4 + share * 1.5) * (corner % 2 ? 0.66 : 1);
      sketch.beside(x, y, z, Math.sin(angle) * radius, (Math.cos(angle) + 0.3) * radius * 1.25);
    }
    sketch.fan(BLAZE_CORNERS + 2);
  },

  spark({ x, y, z, speedX, speedY, speedZ, colour, age, burst, shownSize }, sketch) {
    // A trail never reaches back past where the spark began.
    const tail = Math.min(age, burst?.trail ?? USUAL_TRAIL_SECONDS);
    const nose = tail * 0.12;
    sketch.ink(colour).point(x - speedX * tail, y - speedY * tail, z - speedZ * tail);
    sketch.rib(x, y, z, speedX, speedY, speedZ, shownSize);
    sketch.point(x + speedX * nose, y + speedY * nose, z + speedZ * nose).strip(4);
  },

  /** A slice of onion that tumbles through the air. */
  ring({ x, y, z, colour, spin, age, shownSize }, sketch) {
    const open = 0.65 + Math.cos(spin + age * 9) * 0.35;
    const sin = Math.sin(spin) * shownSize;
    const cos = Math.cos(spin) * shownSize;
    for (let step = 0; step <= RING_STEPS; step++) {
      const across = Math.sin((step * TAU) / RING_STEPS);
      const along = Math.cos((step * TAU) / RING_STEPS) * open;
      const rightward = across * cos - along * sin;
      const upward = across * sin + along * cos;
      sketch.ink(colour).beside(x, y, z, rightward, upward);
      sketch.ink(0xfff4fa).beside(x, y, z, rightward * 0.62, upward * 0.62);
    }
    sketch.strip(RING_STEPS * 2 + 2);
  },
} satisfies Record<string, (particle: Particle, sketch: Sketch) => void>;
