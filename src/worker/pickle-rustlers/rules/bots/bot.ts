import { turnBetween } from '../../../../shared/runtime/math';
import { between, chance, createRng } from '../../../../shared/runtime/random';
import { bearing, distance, type Point } from '../bodies';
import { idleRiderInput, type RiderInput } from '../input';
import { CANNON, SHOTGUN } from '../tuning';
import type { Rider, World } from '../world';
import { chooseGoal } from './goals';
import { steerClear } from './steering';

export interface Skill {
  /** Ticks between two looks at the game. */
  thinkEvery: number;
  /** How many pickles it gathers before it rides home. */
  load: readonly [number, number];
  /** Radians by which its course is off. */
  wobble: number;
  /** At each look: the chance that it gallops, throws at a ringed pickle, shoots at a mark, shoots at nothing, dodges. */
  gallops: number;
  throws: number;
  shoots: number;
  wastes: number;
  dodges: number;
  /** How far it goes out of its way for the tank and for sauce. */
  detour: number;
}

// biome-ignore format: a table
export const SKILLS = {
  skilled: { thinkEvery: 17, load: [3, 3], wobble: 0.16, gallops: 0.9, throws: 0.75, shoots: 0.65, wastes: 0, dodges: 0.42, detour: 40 },
  novice: { thinkEvery: 22, load: [1, 2], wobble: 0.3, gallops: 0.8, throws: 0.7, shoots: 0.7, wastes: 0.1, dodges: 0.45, detour: 14 },
} satisfies Record<string, Skill>;

/** Looks at a day and returns the keys that it holds for the next tick. */
export type Bot = (world: World) => RiderInput;

const ON_COURSE = 0.16;
const SHARP_TURN = 1.3;

export function idleBot(): Bot {
  const input = idleRiderInput();
  return () => input;
}

/** Plays with a keyboard's keys and nothing else, so that its rides can be typed into a browser. */
export function createBot(skill: Skill, seed: number, seat = 0): Bot {
  const rng = createRng(seed);
  const input = idleRiderInput();
  const { held } = input;
  let course = 0;
  let load = skill.load[1];

  const think = (world: World, rider: Rider) => {
    if (rider.towed.length === 0) load = Math.round(between(rng, ...skill.load));
    const goal: Point = chooseGoal(world, rider, load, skill.detour);
    const straight = bearing(rider, goal) + between(rng, -skill.wobble, skill.wobble);
    course = steerClear(world, rider, straight, distance(rider, goal), chance(rng, skill.dodges));
    held.faster = Math.abs(turnBetween(rider.heading, course)) < SHARP_TURN && chance(rng, skill.gallops);
    held.lasso = rider.ringed !== undefined && rider.towed.length < load && chance(rng, skill.throws);
    const reach = rider.tankSeconds > 0 ? CANNON.reach : SHOTGUN.reach;
    const inSights = rider.mark !== undefined && distance(rider, rider.mark) < reach;
    held.shoot = chance(rng, inSights ? skill.shoots : skill.wastes);
  };

  return (world) => {
    const rider = world.riders[seat] as Rider;
    if (world.ticks % skill.thinkEvery === 0) think(world, rider);
    else held.lasso = held.shoot = false;
    const turn = turnBetween(rider.heading, course);
    held.left = turn > ON_COURSE;
    held.right = turn < -ON_COURSE;
    return input;
  };
}
