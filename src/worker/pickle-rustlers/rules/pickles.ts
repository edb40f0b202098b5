import { sin } from '../../../shared/runtime/exact-math';
import { length, TAU } from '../../../shared/runtime/math';
import { between, chance } from '../../../shared/runtime/random';
import { advance, bearing, bodyAt, countDown, distance, type Point, turnToward } from './bodies';
import { emit } from './events';
import { haunt } from './places/haunts';
import { TRAIN } from './places/tuning';
import { nearestRider } from './riders';
import { PICKLE, TICK } from './tuning';
import { CENTRE, keepInTheOpen, openSpot } from './valley';
import type { Pickle, Rider, World } from './world';

const SHY_OF_RIM = 6;
const WHIMS_PER_SECOND = 0.4;
const TURN_PER_SECOND = 6;
/** Looking about is the dear part of a tick, so pickles take turns at it. */
const THINKS_EVERY_TICKS = 5;

export function addPickle(world: World, spot: Point, golden: boolean): Pickle {
  const heading = between(world.rng, 0, TAU);
  const pickle: Pickle = {
    ...bodyAt(spot, heading),
    golden,
    state: 'free',
    owner: undefined,
    price: 1,
    home: undefined,
    age: 0,
    afraid: false,
    whim: heading,
    hopSpeed: 0,
    dazedUntil: 0,
    speedX: 0,
    speedZ: 0,
    ropeLength: 0,
    gone: false,
  };
  world.pickles.push(pickle);
  return pickle;
}

export function releasePickle(world: World): void {
  addPickle(world, hidingPlace(world), chance(world.rng, world.plan.goldenShare));
}

function hidingPlace({ valley, rng, riders }: World): Point {
  const spot = haunt(valley, rng);
  if (spot && riders.every((rider) => distance(rider, spot) >= PICKLE.shyOfRider)) return spot;
  return openSpot(valley, rng, PICKLE.shyOfJar, valley.radius - SHY_OF_RIM, riders, PICKLE.shyOfRider);
}

/** However many are jarred or stolen, others come out of hiding, so the quota always stays within reach. */
export function restockPickles(world: World): void {
  const { arrivals } = world;
  if (world.pickles.length >= world.plan.pickles) return;
  arrivals.pickle = countDown(arrivals.pickle);
  if (arrivals.pickle > 0) return;
  arrivals.pickle = PICKLE.respawnSeconds;
  releasePickle(world);
}

/** Whatever becomes of it, it leaves the rope that it was on. */
export function setPickleState(pickle: Pickle, state: Pickle['state']): void {
  const towed = pickle.owner?.towed;
  if (towed?.includes(pickle)) towed.splice(towed.indexOf(pickle), 1);
  pickle.owner = pickle.home = undefined;
  pickle.state = state;
  pickle.age = pickle.dazedUntil = pickle.speedX = pickle.speedZ = 0;
  pickle.afraid = state !== 'free' && state !== 'jumping';
}

export function ropePickle(rider: Rider, pickle: Pickle): void {
  setPickleState(pickle, 'roped');
  pickle.owner = rider;
  pickle.ropeLength = length(pickle.x - rider.x, pickle.z - rider.z);
  rider.towed.push(pickle);
}

export function canBeRoped({ state }: Pickle): boolean {
  return state === 'free' || state === 'whirled';
}

export function movePickles(world: World): void {
  let place = 0;
  for (const pickle of world.pickles) {
    const thinks = (world.ticks + place++) % THINKS_EVERY_TICKS === 0;
    pickle.age += TICK;
    if (pickle.state !== 'free' || pickle.age < pickle.dazedUntil) continue;
    if (thinks) think(world, pickle);
    turnToward(pickle, pickle.whim, TURN_PER_SECOND);
    if (pickle.hopSpeed === 0) continue;
    advance(pickle, pickle.hopSpeed);
    keepInTheOpen(world.valley, pickle, PICKLE.radius, true);
  }
}

function think(world: World, pickle: Pickle): void {
  const { valley, rng } = world;
  const rider = nearestRider(world, pickle);
  const gap = distance(rider, pickle);
  const wasAfraid = pickle.afraid;
  pickle.afraid = rider.underway && gap < PICKLE.fearRadius * (wasAfraid ? 1.3 : 1);
  if (pickle.afraid && !wasAfraid) emit(world.events, 'squeak', pickle);

  // While the rider waits at dawn, those nearby stop and stare.
  const staring = !rider.underway && gap < PICKLE.fearRadius;
  const fleeSpeed = pickle.golden ? PICKLE.goldenFleeSpeed : PICKLE.fleeSpeed;
  pickle.hopSpeed = staring ? 0 : pickle.afraid ? fleeSpeed : PICKLE.strollSpeed;

  const fromJar = length(pickle.x, pickle.z);
  if (staring) pickle.whim = bearing(pickle, rider);
  else if (pickle.afraid) pickle.whim = bearing(rider, pickle) + sin(pickle.age * 3) * 0.7;
  else if (pickle.home && distance(pickle, pickle.home) > TRAIN.mine.yard) pickle.whim = bearing(pickle, pickle.home);
  else if (fromJar > valley.radius - SHY_OF_RIM) pickle.whim = bearing(pickle, CENTRE);
  else if (fromJar < PICKLE.shyOfJar - 4) pickle.whim = bearing(CENTRE, pickle);
  else if (chance(rng, WHIMS_PER_SECOND * TICK * THINKS_EVERY_TICKS)) pickle.whim = between(rng, 0, TAU);
}
