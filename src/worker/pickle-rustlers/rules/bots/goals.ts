import { distance, offHeading, type Point } from '../bodies';
import { worthOf } from '../jar';
import { isStandingPillar } from '../places/pillars';
import { DEVIL } from '../places/tuning';
import { JAR, LASSO, MOUNTS } from '../tuning';
import { CENTRE } from '../valley';
import type { Pickle, Rider, World } from '../world';
import { wayLength } from './routes';
import type { Skill } from './skills';

/** Metres that a bot would rather ride than turn by one radian. */
const TURN_COST = 4;
const HURRY_SECONDS = 9;
/** A bot that is still short of the King with this share of the daylight left turns to him. */
const KING_FIRST_SHARE = 0.45;
/** A bot that rams pillars keeps so much of its time in the tank for the King. */
const TANK_SECONDS_FOR_KING = 8;
/** Metres that a bot who knows the places rides further: for gold, and for each other pickle close by. */
const LURE = { golden: 42, company: 9, companyWithin: 16 };

/** Where a bot wants to be next. */
export function chooseGoal(world: World, rider: Rider, load: number, { detour, ridesOn, knowsPlaces }: Skill): Point {
  const { abrams, plan, daylightSeconds } = world;
  const towedWorth = rider.towed.reduce((sum, pickle) => sum + worthOf(pickle), 0);
  const inTheAir = world.pickles.reduce((sum, one) => sum + (one.state === 'jumping' ? worthOf(one) : 0), 0);
  const missing = plan.quota - world.delivered - inTheAir;
  const king = world.foes.find((foe) => foe.kind === 'king');
  const secondsHome = (distance(rider, CENTRE) - JAR.reach) / MOUNTS.horse.fastest;
  const hurried = daylightSeconds < (world.won ? secondsHome * 1.2 + 1.8 : HURRY_SECONDS);

  if (abrams.state === 'parked' && !hurried && distance(rider, abrams) < detour * (king ? 3 : 0.6)) return abrams;
  const kingIsDue = missing <= 0 && (!ridesOn || daylightSeconds < plan.daylight * KING_FIRST_SHARE);
  const ramming =
    knowsPlaces &&
    rider.tankSeconds > (king ? TANK_SECONDS_FOR_KING : 0) &&
    world.valley.obstacles.some(isStandingPillar);
  if (king && (kingIsDue || (rider.tankSeconds > 0 && !ramming))) return king;
  const bottle = world.bottles.find((one) => effort(rider, one) < detour * 0.4);
  if (bottle && rider.sauceSeconds === 0 && !hurried) return bottle;
  const enough = rider.towed.length >= load || (!ridesOn && towedWorth >= missing);
  if (towedWorth > 0 && (enough || hurried)) return CENTRE;
  return (ramming ? nearestGold(world, rider) : bestPickle(world, rider, knowsPlaces)) ?? CENTRE;
}

export function effort(rider: Rider, goal: Point): number {
  return distance(rider, goal) + offHeading(rider, rider.heading, goal) * TURN_COST;
}

/** A golden dill that has fallen, or a pillar that still holds one. */
function nearestGold({ valley, pickles }: World, rider: Rider): Point | undefined {
  const fallen = pickles.filter((one) => one.age < one.dazedUntil && one !== rider.thrownAt);
  const spots: Point[] = [...fallen, ...valley.obstacles.filter(isStandingPillar)];
  return spots.sort((one, other) => effort(rider, one) - effort(rider, other))[0];
}

function bestPickle(world: World, rider: Rider, knowsPlaces: boolean): Point | undefined {
  let best: Point | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const pickle of world.pickles) {
    if (pickle.state === 'roped' || pickle.state === 'jumping' || pickle === rider.thrownAt) continue;
    const plain = knowsPlaces ? roundTrip(world, rider, pickle) : effort(rider, pickle) * (pickle.golden ? 0.6 : 1);
    const cost = pickle.state === 'stolen' ? plain + effort(rider, pickle) / 2 : plain;
    if (cost >= least) continue;
    best = pickle;
    least = cost;
  }
  return best;
}

/** What a pickle costs by the fastest ways there and home, less what it and its company are worth. */
function roundTrip({ valley, pickles }: World, rider: Rider, pickle: Pickle): number {
  const ropesLeft = LASSO.ropes - rider.towed.length - 1;
  const company = pickles.filter(
    (other) => other !== pickle && other.state !== 'roped' && distance(other, pickle) < LURE.companyWithin,
  ).length;
  // One in a dust devil does not run away.
  const chase = pickle.state === 'whirled' ? -DEVIL.pull : 0;
  const lure = (pickle.golden ? LURE.golden : 0) + Math.min(ropesLeft, company) * LURE.company;
  const turn = offHeading(rider, rider.heading, pickle) * TURN_COST;
  return (
    wayLength(valley, rider, pickle) +
    wayLength(valley, pickle, CENTRE) * (ropesLeft > 0 ? 0.7 : 1) +
    turn +
    chase -
    lure
  );
}
