import { EVENING_TEARS } from '../../../shared/pickle-rustlers/protocol';
import type { Defeat } from '../../../shared/pickle-rustlers/views';
import { bearing, countDown, distance } from './bodies';
import { earn } from './bounty';
import { emit } from './events';
import { enter, isOnion, shove } from './foes/foe';
import { fillJar, isFilling } from './jar';
import { movePickles } from './pickles';
import { coast } from './player/riding';
import { pullRopes } from './player/ropes';
import { isDown } from './riders';
import { DAY, EVENING, TEARS } from './tuning';
import type { Rider, World } from './world';

/** 0 at dawn, 1 at sundown. */
export function duskOf({ daylightSeconds, plan }: World): number {
  return 1 - daylightSeconds / plan.daylight;
}

/** As the HUD shows them, which is also how they are paid. */
export function secondsLeft(world: World): number {
  return Math.ceil(world.daylightSeconds - 1e-6) || 0;
}

export function sinkSun(world: World): void {
  const before = secondsLeft(world);
  world.daylightSeconds = countDown(world.daylightSeconds);
  const left = secondsLeft(world);
  if (left === before) return;
  world.totals.seconds++;
  if (left > 0 && left <= DAY.lastLightSeconds) emit(world.events, 'lastLight', world.riders[0], left);
}

const isTooTired = ({ tears }: Rider) => tears >= EVENING_TEARS;

/** A pickle that is already in the air still counts. */
export function isOutOfTime(world: World): boolean {
  return world.daylightSeconds === 0 && !isFilling(world);
}

/** Ends a day of the five, or an Encore, when it is won or lost. */
export function judgeDay(world: World): void {
  const { riders } = world;
  if (world.won) {
    if (isOutOfTime(world) || riders.every(isTooTired)) endDay(world, 'won');
  } else if (world.delivered >= world.plan.quota && world.kingLayers === 0) {
    earn(world, riders[0], 'daylight', secondsLeft(world));
    endDay(world, 'won');
  } else if (riders.every(isDown)) endDay(world, 'tears');
  else if (isOutOfTime(world)) endDay(world, 'sundown');
}

export function endDay(world: World, phase: 'won' | Defeat): void {
  emit(world.events, phase !== 'won' ? 'dayLost' : world.won ? 'sleep' : 'dayWon', world.riders[0]);
  world.phase = phase;
  world.won = phase === 'won';
  world.curtainSeconds = DAY.curtainSeconds;
  for (const rider of world.riders) {
    rider.ringed = rider.mark = rider.thrownAt = undefined;
    rider.throwSeconds = rider.sauceSeconds = rider.safeSeconds = rider.gunSeconds = 0;
  }
  for (const shell of world.shells) shell.gone = true;
  for (const flame of world.flames) flame.seconds = 0;
  for (const foe of world.foes) foe.hurtSeconds = 0;
}

/** The moment between the end of a day and its poster. Pickles brought to the jar still jump in and are paid. */
export function lowerCurtain(world: World): void {
  world.curtainSeconds = countDown(world.curtainSeconds);
  for (const rider of world.riders) {
    coast(world, rider);
    pullRopes(world, rider);
  }
  movePickles(world);
  if (world.won) fillJar(world);
}

/** Whether the day's poster is up. */
export function isOver({ phase, curtainSeconds }: World): boolean {
  return curtainSeconds === 0 && (phase === 'won' || phase === 'tears' || phase === 'sundown');
}

/** Once a day, from the poster of a day that was won, with light enough for a load. */
export function canRideOn(world: World): boolean {
  const worthwhile = world.daylightSeconds >= EVENING.shortestSeconds && !world.riders.every(isTooTired);
  return world.won && !world.rodeOn && isOver(world) && worthwhile;
}

export function rideOn(world: World): void {
  world.phase = 'riding';
  world.rodeOn = true;
  // The onions stood still behind the poster, some of them at arm's length from a horse that has stopped.
  for (const rider of world.riders) rider.safeSeconds = TEARS.safeSeconds;
  for (const foe of world.foes) {
    if (!isOnion(foe) || foe.state === 'flee' || distance(foe, foe.quarry) > EVENING.clears) continue;
    shove(foe, bearing(foe.quarry, foe), EVENING.shove);
    enter(foe, 'dazed', EVENING.dazedSeconds);
  }
  emit(world.events, 'rideOn', world.riders[0]);
}
