import type { Strength } from '../../../../shared/pickle-rustlers/together/lineup';
import { chance, createRng } from '../../../../shared/runtime/random';
import { distance, type Point } from '../bodies';
import { type Ambition, type Bot, createBot } from '../bots/bot';
import { SKILLS, type Skill } from '../bots/skills';
import { LASSO } from '../tuning';
import { CENTRE } from '../valley';
import type { Rider, World } from '../world';
import { nearestOther } from './nearest';
import { nearestFallen } from './rescue';
import { isFairGame } from './rivalry';

/**
 * A Greenhorn is for a first Showdown or a child, and a Gunslinger for whoever wins the solo game. Riders take turns
 * to go first in a tick, so `thinkEvery` shares no factor with their number, or one seat would win every race to a pickle.
 */
// biome-ignore format: a table
export const STRENGTH_SKILLS: Record<Strength, Skill> = {
  greenhorn: { ...SKILLS.novice, ridesOn: true, thinkEvery: 25, gallops: 0.55, throws: 0.45, shoots: 0.3 },
  wrangler: { ...SKILLS.middling, thinkEvery: 19, load: [2, 3], gallops: 0.85, throws: 0.65, shoots: 0.5 },
  gunslinger: { ...SKILLS.expert, thinkEvery: 11, wobble: 0.05, throws: 0.95, shoots: 0.9 },
};

/** A bot chases a rival's load that is within this many metres, and nearer than the pickle that it was after. */
const CHASE_WITHIN = 22;

const keepCompany: Ambition = (world, rider, usual) =>
  nearestFallen(world, rider) ?? (world.mode.mayRustle && easyPrey(world, rider, usual)) ?? usual;

function easyPrey({ riders }: World, rider: Rider, usual: Point): Rider | undefined {
  if (rider.towed.length >= LASSO.ropes || (usual === CENTRE && rider.towed.length > 0)) return undefined;
  const within = Math.min(CHASE_WITHIN, distance(rider, usual));
  return nearestOther(rider, riders, isFairGame, within);
}

/** A solo bot that also rescues friends and robs rivals. Whether to ride on is left to people. */
export function createCompanyBot(skill: Skill, seed: number, seat: number, ambition = keepCompany): Bot {
  const alone = createBot(skill, seed, seat, ambition);
  const rng = createRng(~seed);
  return (world) => {
    const input = alone(world);
    const { friend, rival } = world.riders[seat] as Rider;
    const { held } = input;
    held.rideOn = false;
    if (world.ticks % skill.thinkEvery !== 0) return input;
    if (friend) held.lasso = chance(rng, skill.throws);
    if (rival) held.shoot = chance(rng, skill.shoots);
    return input;
  };
}
