import { bearing, countDown, type Point, pointFrom } from '../bodies';
import { emit, emitAt } from '../events';
import { isAirborne, isOnion } from '../foes/foe';
import { flatten } from '../foes/peeling';
import { addPickle } from '../pickles';
import { makeCry, mountOf } from '../player/riding';
import { nearestRider } from '../riders';
import { along, aside } from '../strips';
import { PICKLE, TICK } from '../tuning';
import { CENTRE, type Patch } from '../valley';
import type { Train, World } from '../world';
import { TRAIN } from './tuning';

/** The train shoves whoever it meets off the tracks at this speed, so that nobody jumps aside in one frame. */
const SHOVE_SPEED = 30;

export function waitingTrain(): Train {
  return { direction: 1, dueSeconds: TRAIN.firstAfter, nose: 0 };
}

/** It crosses the valley, waits out of sight, and comes back the other way. */
export function runTrain(world: World): void {
  const { train, events } = world;
  const { railway } = world.valley;
  if (!train || !railway) return;
  if (train.dueSeconds > 0) {
    const before = train.dueSeconds;
    train.dueSeconds = countDown(before);
    train.nose = -railway.halfLength - train.dueSeconds * TRAIN.speed;
    if (before > TRAIN.warningSeconds && train.dueSeconds <= TRAIN.warningSeconds) {
      emit(events, 'whistle', railway);
      scareOutGold(world);
    }
    return;
  }
  train.nose += TRAIN.speed * TICK;
  clearTheTracks(world, train, railway);
  if (train.nose - TRAIN.length < railway.halfLength) return;
  train.direction = -train.direction;
  train.dueSeconds = TRAIN.awaySeconds;
  train.nose = -railway.halfLength - TRAIN.awaySeconds * TRAIN.speed;
}

/** Whether the train will be on a round body so many seconds from now. */
export function isUnderTrain(train: Train, railway: Patch, body: Point, radius: number, seconds = 0): boolean {
  if (Math.abs(aside(railway, body)) >= railway.halfWidth + radius) return false;
  const behindNose = train.nose + seconds * TRAIN.speed - along(railway, body) * train.direction;
  return behindNose > -radius && behindNose < TRAIN.length + radius;
}

function clearTheTracks(world: World, train: Train, railway: Patch): void {
  for (const rider of world.riders) {
    if (!shoveOff(train, railway, rider, mountOf(rider).radius)) continue;
    rider.speed = Math.min(rider.speed, 0);
    if (makeCry(world, rider)) emitAt(world.events, 'trainHit', rider);
  }
  for (const foe of world.foes) {
    if (foe.gone || isAirborne(foe) || !shoveOff(train, railway, foe, foe.radius)) continue;
    if (isOnion(foe)) flatten(world, foe, nearestRider(world, foe));
  }
  for (const pickle of world.pickles) if (pickle.state === 'free') shoveOff(train, railway, pickle, PICKLE.radius);
}

function shoveOff(train: Train, railway: Patch, body: Point, radius: number): boolean {
  if (!isUnderTrain(train, railway, body, radius)) return false;
  const step = (aside(railway, body) < 0 ? -SHOVE_SPEED : SHOVE_SPEED) * TICK;
  body.x += railway.alongZ * step;
  body.z -= railway.alongX * step;
  return true;
}

/** Each whistle brings a golden dill out of the mine, so the richest load lies across the tracks. */
function scareOutGold(world: World): void {
  const { mine } = world.valley;
  if (!mine || world.pickles.filter(({ home }) => home).length >= TRAIN.mine.mostGolden) return;
  const inward = bearing(mine, CENTRE);
  const dill = addPickle(world, pointFrom(mine, inward, 1), true);
  dill.home = pointFrom(mine, inward, TRAIN.mine.yard);
  emit(world.events, 'mineGold', dill);
}
