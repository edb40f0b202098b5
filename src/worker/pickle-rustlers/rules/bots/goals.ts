import { distance, offHeading, type Point } from '../bodies';
import { worthOf } from '../jar';
import { CENTRE } from '../valley';
import type { Rider, World } from '../world';

/** Metres that a bot would rather ride than turn by one radian. */
const TURN_COST = 4;
const HURRY_SECONDS = 9;

/** Where a bot wants to be next. */
export function chooseGoal(world: World, rider: Rider, load: number, detour: number): Point {
  const { abrams, plan } = world;
  const towedWorth = rider.towed.reduce((sum, pickle) => sum + worthOf(pickle), 0);
  const inTheAir = world.pickles.reduce((sum, one) => sum + (one.state === 'jumping' ? worthOf(one) : 0), 0);
  const missing = plan.quota - world.delivered - inTheAir;
  const king = world.foes.find((foe) => foe.kind === 'king');
  const hurried = world.daylightSeconds < HURRY_SECONDS;

  if (abrams.state === 'parked' && !hurried && distance(rider, abrams) < detour * (king ? 3 : 0.6)) return abrams;
  if (king && (missing <= 0 || rider.tankSeconds > 0)) return king;
  const bottle = world.bottles.find((one) => effort(rider, one) < detour * 0.4);
  if (bottle && rider.sauceSeconds === 0 && !hurried) return bottle;
  if (towedWorth > 0 && (rider.towed.length >= load || towedWorth >= missing || hurried)) return CENTRE;
  return bestPickle(world, rider) ?? CENTRE;
}

function effort(rider: Rider, goal: Point): number {
  return distance(rider, goal) + offHeading(rider, rider.heading, goal) * TURN_COST;
}

function bestPickle(world: World, rider: Rider): Point | undefined {
  let best: Point | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const pickle of world.pickles) {
    if (pickle.state === 'roped' || pickle.state === 'jumping' || pickle === rider.thrownAt) continue;
    const cost = effort(rider, pickle) * (pickle.golden ? 0.6 : 1) * (pickle.state === 'stolen' ? 1.5 : 1);
    if (cost >= least) continue;
    best = pickle;
    least = cost;
  }
  return best;
}
