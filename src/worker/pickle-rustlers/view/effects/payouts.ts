import type { GameEvent } from '../../rules/events';
import { BOUNTY } from '../../rules/tuning';
import { COLOUR } from '../models/palette';
import type { Actor, Stage } from '../stage';

/** The bars of a seven-segment digit, as left, bottom, right and top. The last two make a plus. */
// biome-ignore format: a table
const BARS = [
  [0, 2, 1, 2], [1, 1, 1, 2], [1, 0, 1, 1], [0, 0, 1, 0], [0, 0, 0, 1], [0, 1, 0, 2], [0, 1, 1, 1],
  [0.5, 0.5, 0.5, 1.5], [0.5, 0, 0.5, 2],
] as const;
/** For each digit and then the plus, a bit for each bar that it uses. */
const GLYPHS = [0x3f, 0x100, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f, 0xc0];
const PLUS = 10;
const ADVANCE = 1.75;
const SECONDS = 1;
/** The height of half a digit, as a share of its distance from the eye. */
const SIZE = { small: 0.013, large: 0.016 };
const COATS = [
  { hex: COLOUR.ink, thickness: 0.48 },
  { hex: 0xfff0a0, thickness: 0.24 },
];

/** The bounty for each deed, rising from where it was done. */
export class Payouts implements Actor {
  private readonly all = Array.from({ length: 8 }, () => ({
    x: 0,
    y: 0,
    z: 0,
    fromRider: false,
    amount: 0,
    age: SECONDS,
  }));
  private made = 0;

  constructor(private readonly stage: Stage) {}

  enter(): void {
    for (const payout of this.all) payout.age = SECONDS;
  }

  react({ name, x, z, value: amount }: GameEvent): void {
    const payout = this.all[this.made % this.all.length];
    if (name !== 'paid' || !payout) return;
    this.made++;
    // The jar is often behind by the time that a pickle lands, so its pay rises from the rider instead.
    payout.fromRider = x === 0 && z === 0;
    payout.x = x;
    payout.y = payout.fromRider || amount >= BOUNTY.tanks ? 5 : 3.4;
    payout.z = z;
    payout.amount = amount;
    payout.age = 0;
  }

  draw(): void {
    const { lens, frame, rider } = this.stage;
    for (const payout of this.all) {
      payout.age += frame.seconds;
      const { age, amount } = payout;
      const { x, z } = payout.fromRider ? rider : payout;
      if (age >= SECONDS || !lens.sees(x, z, 3, 10)) continue;
      const pop = Math.min(1, age * 10, (SECONDS - age) * 7);
      // Drawn just before the eye, on the line to its place, so that nothing covers it.
      const near = 1.6 / Math.max(4, lens.metresTo(x, z));
      const { eye } = lens;
      const y = payout.y + (1 - Math.exp(-age * 2.5)) * (payout.fromRider ? 4.4 : 2.4);
      const size = (amount < BOUNTY.pickles ? SIZE.small : SIZE.large) * pop * 1.6;
      this.write(amount, eye.x + (x - eye.x) * near, eye.y + (y - eye.y) * near, eye.z + (z - eye.z) * near, size);
    }
  }

  private write(amount: number, x: number, y: number, z: number, size: number): void {
    const { glow } = this.stage;
    const digits = Math.floor(Math.log10(amount)) + 1;
    for (const { hex, thickness } of COATS) {
      glow.ink(hex);
      for (let place = 0; place <= digits; place++) {
        let bits = GLYPHS[place === digits ? PLUS : Math.floor(amount / 10 ** place) % 10] ?? 0;
        const origin = (digits / 2 - place) * ADVANCE - 0.5;
        for (const bar of BARS) {
          const used = bits & 1;
          bits >>= 1;
          if (!used) continue;
          const left = (origin + bar[0] - thickness) * size;
          const right = (origin + bar[2] + thickness) * size;
          const bottom = (bar[1] - thickness) * size;
          const top = (bar[3] + thickness) * size;
          glow.beside(x, y, z, left, bottom).beside(x, y, z, right, bottom);
          glow.beside(x, y, z, right, top).beside(x, y, z, left, top).fan(4);
        }
      }
    }
  }
}
