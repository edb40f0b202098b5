import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import { countDown } from './bodies';
import { emit } from './events';
import { fillJar } from './jar';
import { movePickles } from './pickles';
import { coast } from './player/riding';
import { pullRopes } from './player/ropes';
import { BOUNTY, DAY } from './tuning';
import type { World } from './world';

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
  if (left < before && left > 0 && left <= DAY.lastLightSeconds) emit(world.events, 'lastLight', world.rider, left);

  // A pickle that is already in the air still counts.
  const outOfTime = left === 0 && !world.pickles.some((pickle) => pickle.state === 'jumping' && !pickle.gone);
  if (world.delivered >= world.plan.quota && world.kingLayers === 0) endDay(world, 'won');
  else if (world.rider.tears >= MAX_TEARS) endDay(world, 'tears');
  else if (outOfTime) endDay(world, 'sundown');
}

function endDay(world: World, phase: World['phase']): void {
  const { rider, totals } = world;
  world.phase = phase;
  world.curtainSeconds = DAY.curtainSeconds;
  totals.seconds += world.plan.daylight - secondsLeft(world);
  if (phase === 'won') totals.bounty += secondsLeft(world) * BOUNTY.secondLeft;
  rider.ringed = rider.mark = rider.thrownAt = undefined;
  rider.throwSeconds = rider.sauceSeconds = rider.safeSeconds = rider.gunSeconds = 0;
  for (const shell of world.shells) shell.gone = true;
  for (const flame of world.flames) flame.seconds = 0;
  for (const foe of world.foes) foe.hurtSeconds = 0;
  emit(world.events, phase === 'won' ? 'dayWon' : 'dayLost', rider);
}

/** The moment between the end of a day and its poster. Pickles brought to the jar still jump in and are paid. */
export function lowerCurtain(world: World): void {
  world.curtainSeconds = countDown(world.curtainSeconds);
  coast(world);
  pullRopes(world);
  movePickles(world);
  if (world.phase === 'won') fillJar(world);
}
