import { turnBetween } from '../../../../shared/runtime/math';
import { between, chance, createRng } from '../../../../shared/runtime/random';
import { bearing, distance, type Point } from '../bodies';
import { idleRiderInput, type RiderInput } from '../input';
import { canRideOn } from '../sundown';
import { CANNON, SHOTGUN } from '../tuning';
import type { Rider, World } from '../world';
import { chooseGoal } from './goals';
import { fastestWay } from './routes';
import type { Skill } from './skills';
import { steerClear } from './steering';

export { SKILLS } from './skills';

/** Looks at a day and returns the keys that it holds for the next tick. */
export type Bot = (world: World) => RiderInput;

/** Overrules where a bot would ride next. */
export type Ambition = (world: World, rider: Rider, usual: Point) => Point;

const ON_COURSE = 0.16;
const SHARP_TURN = 1.3;

function isLoaded({ gunSeconds, shells, tankSeconds }: Rider): boolean {
  return gunSeconds === 0 && (shells > 0 || tankSeconds > 0);
}

export function idleBot(): Bot {
  const input = idleRiderInput();
  return () => input;
}

/** Plays with a keyboard's keys and nothing else, so that its rides can be typed into a browser. */
export function createBot(skill: Skill, seed: number, seat = 0, ambition?: Ambition): Bot {
  const rng = createRng(seed);
  const input = idleRiderInput();
  const { held } = input;
  let course = 0;
  let load = skill.load[1];

  const think = (world: World, rider: Rider) => {
    if (rider.towed.length === 0) load = Math.round(between(rng, ...skill.load));
    const usual = chooseGoal(world, rider, load, skill);
    const wanted = ambition?.(world, rider, usual) ?? usual;
    const goal = skill.knowsPlaces ? fastestWay(world.valley, rider, wanted) : wanted;
    const straight = bearing(rider, goal) + between(rng, -skill.wobble, skill.wobble);
    course = steerClear(world, rider, straight, distance(rider, goal), chance(rng, skill.dodges));
    held.faster = Math.abs(turnBetween(rider.heading, course)) < SHARP_TURN && chance(rng, skill.gallops);
    held.lasso = rider.ringed !== undefined && rider.towed.length < load && chance(rng, skill.throws);
    const reach = rider.tankSeconds > 0 ? CANNON.reach : SHOTGUN.reach;
    const inSights = rider.mark !== undefined && distance(rider, rider.mark) < reach;
    held.shoot = chance(rng, inSights ? skill.shoots : skill.wastes);
    // An early press is remembered, and by then its mark may be gone.
    if (skill.timesShots && !isLoaded(rider)) held.shoot = false;
  };

  return (world) => {
    const rider = world.riders[seat] as Rider;
    held.rideOn = skill.ridesOn && canRideOn(world);
    if (world.phase !== 'riding') {
      held.left = held.right = held.faster = held.lasso = held.shoot = false;
      return input;
    }
    if (world.ticks % skill.thinkEvery === 0) think(world, rider);
    else held.lasso = held.shoot = false;
    const turn = turnBetween(rider.heading, course);
    held.left = turn > ON_COURSE;
    held.right = turn < -ON_COURSE;
    return input;
  };
}
