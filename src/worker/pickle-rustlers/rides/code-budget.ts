import { TICKS_PER_SECOND } from '../rules/tuning';
import type { World } from '../rules/world';

/**
 * How finely hands are followed: the ticks between two looks at the keys and at the stick, and how many notches the
 * stick moves at once. Ordinary play stays on the first line. Each further one makes a code grow more slowly.
 */
// biome-ignore format: a table
const GRAINS = [
  { keyTicks: 1, stickTicks: 4, notches: 1 },
  { keyTicks: 4, stickTicks: 4, notches: 2 },
  { keyTicks: 8, stickTicks: 8, notches: 2 },
  { keyTicks: 16, stickTicks: 16, notches: 2 },
] as const;
export type Grain = (typeof GRAINS)[number];

/** A day's bits, of which six make a character. Each `step` of them spent too early takes the next grain. */
const BITS = { atStart: 900, overTheDay: 5100, step: 150 };
/** So many steps must be saved up again before a finer grain returns, so that grains do not flicker. */
const STEPS_TO_RETURN = 3;
/** What a change costs besides its moment. */
const CHANGE_BITS = { key: 1.2, stick: 3 };

/** Keeps a day's code within its size whatever the hands do, by estimating it as it grows. */
export class CodeBudget {
  private level = 0;
  private spent = 0;
  private readonly changedAt = new Map<string, number>();

  constructor(private readonly world: World) {}

  get grain(): Grain {
    return GRAINS[this.level] ?? GRAINS[0];
  }

  /** A track of the recording has changed its value. The longer it stood still, the more its moment costs. */
  spend(track: string, kind: keyof typeof CHANGE_BITS): void {
    const { ticks } = this.world;
    const looks = (ticks - (this.changedAt.get(track) ?? 0)) / this.grain[`${kind}Ticks`];
    this.changedAt.set(track, ticks);
    this.spent += 32 - Math.clz32(looks) + CHANGE_BITS[kind];
  }

  /** Once a tick. */
  review(): void {
    const { ticks, plan } = this.world;
    const allowed = BITS.atStart + (BITS.overTheDay * ticks) / (plan.daylight * TICKS_PER_SECOND);
    const steps = (this.spent - allowed) / BITS.step;
    if (steps > this.level) this.level = Math.min(this.level + 1, GRAINS.length - 1);
    else if (steps < this.level - 1 - STEPS_TO_RETURN) this.level = Math.max(this.level - 1, 0);
  }
}
