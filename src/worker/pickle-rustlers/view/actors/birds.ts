import type { Place } from '../../../../shared/pickle-rustlers/views';
import { TAU } from '../../../../shared/runtime/math';
import type { World } from '../../rules/world';
import type { Actor } from '../actor';
import type { DrawingTools } from '../tools';

interface Flock {
  hex: number;
  birds: number;
  /** From the body to a wing's tip. */
  span: number;
  /** Radians a second. */
  beat: number;
}

const VULTURES = { hex: 0x4a2428, birds: 3, span: 2.4, beat: 2.5 };
const FLOCKS: Record<Place, Flock> = {
  street: VULTURES,
  fields: { hex: 0x303048, birds: 6, span: 1.3, beat: 11 },
  railway: { hex: 0xffffff, birds: 5, span: 1.8, beat: 6 },
  saltFlat: { hex: 0xffffff, birds: 4, span: 1.7, beat: 7 },
  canyon: VULTURES,
};
/** The flocks wheel round spots near the rim, low enough to be in a wide pane's strip of sky. */
const WHEEL = { flocks: 4, fromJar: 62, radius: 13, height: 17, speed: 0.4, apart: 0.42 };
/** Any nearer, and a bird would be seen to be two triangles. */
const NEAREST = 30;

/** Birds in the sky. They follow from the clock, with no state. */
export class Birds implements Actor {
  constructor(private readonly tools: DrawingTools) {}

  draw({ valley, plan, phase }: World): void {
    if (plan.storm || phase === 'party') return;
    for (let flock = 0; flock < WHEEL.flocks; flock++) {
      const x = Math.sin((flock * TAU) / WHEEL.flocks - 0.6) * WHEEL.fromJar;
      const z = Math.cos((flock * TAU) / WHEEL.flocks - 0.6) * WHEEL.fromJar;
      if (this.tools.lens.sees(x, z, WHEEL.radius, WHEEL.height)) this.wheel(FLOCKS[valley.place], x, z);
    }
  }

  private wheel({ hex, birds, span, beat }: Flock, middleX: number, middleZ: number): void {
    const { solid, lens, frame } = this.tools;
    solid.ink(hex);
    for (let bird = 0; bird < birds; bird++) {
      const around = frame.time * WHEEL.speed + middleX + bird * WHEEL.apart;
      const x = middleX + Math.sin(around) * WHEEL.radius;
      const z = middleZ + Math.cos(around) * WHEEL.radius;
      const y = WHEEL.height + Math.sin(bird * 2.4) * 2.5;
      const wing = Math.min(span, (lens.metresTo(x, z) - NEAREST) / 8);
      const lift = 0.2 + Math.sin(frame.time * beat + bird) * 0.35;
      for (let side = -wing; side <= wing && wing > 0; side += wing * 2) {
        solid.point(x, y, z).beside(x, y, z, side * 0.4, wing * (0.25 + lift * 0.5));
        solid.beside(x, y, z, side, wing * lift).fan(3);
      }
    }
  }
}
