import { CORE } from '../../../shared/kronkorken/layout';
import { sin } from '../../../shared/runtime/exact-math';
import { between, chance, createRng } from '../../../shared/runtime/random';

/** Lengths are art pixels, with y pointing up. Shares are of all ledges on the route. */
// biome-ignore format: one level a line
export const LEVELS = [
  { captive: 'captive1', title: 'Die Hopfen-Pfade', ledges: 42, width: 42, rise: [26, 38], stride: 56, springs: 0.1, sliders: 0.08, pretzels: 0, wasps: 0 },
  { captive: 'captive2', title: 'Die Brezenwand', ledges: 48, width: 36, rise: [30, 42], stride: 66, springs: 0.1, sliders: 0.2, pretzels: 0.55, wasps: 0.07 },
  { captive: 'captive3', title: 'Der Bassturm', ledges: 54, width: 32, rise: [32, 46], stride: 72, springs: 0.12, sliders: 0.4, pretzels: 0.25, wasps: 0.15 },
] as const;

const COURSE = { slideReach: 22, slideSpeed: 0.022, waspReach: 60, waspSpeed: 0.016, easyStart: 3, capHeight: 26 };

export const FIELD_WIDTH = CORE.width;

export interface Ledge {
  /** Pretzels lie off the route and break after one bounce. */
  kind: 'plank' | 'slider' | 'spring' | 'pretzel' | 'floor';
  x: number;
  y: number;
  width: number;
  brokenAt?: number;
}

export interface Spot {
  x: number;
  y: number;
}

export interface Course {
  /** From the ground to the captive. Each is within one bounce of the one before. */
  route: Ledge[];
  pretzels: Ledge[];
  wasps: Spot[];
  caps: Spot[];
}

export const wrap = (x: number) => ((x % FIELD_WIDTH) + FIELD_WIDTH) % FIELD_WIDTH;

/** The shortest way from one x to another, which may lead over the edge. */
export const wayTo = (from: number, to: number) => wrap(to - from + FIELD_WIDTH / 2) - FIELD_WIDTH / 2;

export function ledgeX(ledge: Ledge, ticks: number): number {
  return ledge.kind === 'slider' ? ledge.x + sin(ticks * COURSE.slideSpeed + ledge.y) * COURSE.slideReach : ledge.x;
}

export function waspX(wasp: Spot, ticks: number): number {
  return wrap(wasp.x + sin(ticks * COURSE.waspSpeed + wasp.y) * COURSE.waspReach);
}

export const levelAt = (level: number) => LEVELS[level] ?? LEVELS[0];

export function layCourse(seed: number, level: number, capCount: number): Course {
  const plan = levelAt(level);
  const rng = createRng(seed + level * 7919);
  const floorAt = (y: number): Ledge => ({ kind: 'floor', x: FIELD_WIDTH / 2, y, width: FIELD_WIDTH * 2 });
  const course: Course = { route: [floorAt(0)], pretzels: [], wasps: [], caps: [] };
  let [x, y] = [FIELD_WIDTH / 2, 0];
  for (let index = 1; index < plan.ledges; index++) {
    x = wrap(x + between(rng, 0.45, 1) * plan.stride * (chance(rng, 0.5) ? 1 : -1));
    y += Math.round(between(rng, plan.rise[0], plan.rise[1]));
    const lively = index > COURSE.easyStart;
    const springy =
      lively && course.route.at(-1)?.kind !== 'spring' && (index % 16 === 6 || chance(rng, plan.springs / 2));
    const kind = springy ? 'spring' : lively && chance(rng, plan.sliders) ? 'slider' : 'plank';
    course.route.push({ kind, x, y, width: plan.width });
    const across = wrap(x + FIELD_WIDTH / 2);
    if (chance(rng, plan.pretzels)) course.pretzels.push({ kind: 'pretzel', x: across, y: y + 8, width: 30 });
    if (lively && chance(rng, plan.wasps)) course.wasps.push({ x: across, y: y + 34 });
  }
  course.route.push(floorAt(y + plan.rise[1]));
  for (let cap = 1; cap <= capCount; cap++) {
    const under = course.route[Math.floor((cap * plan.ledges) / (capCount + 1))];
    if (under) course.caps.push({ x: under.x, y: under.y + COURSE.capHeight });
  }
  return course;
}
