import { createRng, shuffled } from '../../../../shared/runtime/random';
import { seedFromText } from '../../../../shared/runtime/seed-text';
import { bodyAt } from '../bodies';
import { newRun } from '../campaign';
import { type DayPlan, planDay } from '../days';
import { emitAt } from '../events';
import type { ModeRules } from '../mode';
import { placeBottle } from '../player/sauce';
import { emptyDay } from '../start-of-day';
import { endDay, isOutOfTime } from '../sundown';
import type { World } from '../world';
import { bringHerds, releaseHerd } from './herds';
import { clash, fumbleLasso, hitRivals, mayRustle } from './rivalry';
import { ROUND, SECOND_WIND } from './tuning';

/** Away from the jar, along the one lane that every valley keeps clear. */
const OUTWARD = Math.PI;

const SHOWDOWN: ModeRules = {
  mayRustle,
  hitRivals,
  takeLasso: fumbleLasso,
  judge(world) {
    clash(world);
    bringHerds(world);
    helpTheLast(world);
    if (!isOutOfTime(world)) return;
    for (const rider of world.riders) rider.rival = undefined;
    endDay(world, 'won');
  },
};

/** Each round of a Showdown is in another of the five places, with neither quota nor King. */
function planRound(valley: string, round: number): DayPlan {
  const day = shuffled(createRng(seedFromText(valley)), ROUND.places)[round - 1] ?? 1;
  return {
    ...planDay(day, 'rodeo'),
    ...ROUND.onions,
    // Day 1 has rules of its own for a newcomer.
    number: round + 1,
    daylight: ROUND.seconds,
    bottles: ROUND.bottles,
    storm: false,
    quota: 0,
    pickles: 0,
    kingLayers: 0,
    onionTanks: 0,
  };
}

export function startRound(valley: string, round: number, riders: number): World {
  const run = { ...newRun({ valley, pace: 'rodeo' }), day: round };
  const world = emptyDay(run, { tears: Array(riders).fill(0), plan: planRound(valley, round), mode: SHOWDOWN });
  const { fromJar, spacing } = ROUND.startLine;
  // Places on the line are drawn by lot.
  shuffled(world.rng, world.riders).forEach((rider, place) => {
    const spot = { x: (place - (riders - 1) / 2) * spacing, z: -fromJar };
    Object.assign(rider, bodyAt(spot, OUTWARD), { aim: OUTWARD, underway: true, streak: { price: 1 } });
  });
  world.abrams.seconds = ROUND.tankAfter;
  releaseHerd(world, OUTWARD);
  // Pickles spring up over their first moments, and this herd must stand there during the count.
  for (const pickle of world.pickles) pickle.age = 1;
  while (world.bottles.length < world.plan.bottles) placeBottle(world);
  return world;
}

function helpTheLast({ riders, events }: World): void {
  let least = Number.POSITIVE_INFINITY;
  let most = 0;
  for (const { bounty } of riders) {
    least = Math.min(least, bounty);
    most = Math.max(most, bounty);
  }
  for (const rider of riders) {
    const helped = rider.bounty === least && most - least >= SECOND_WIND.behind;
    if (helped && rider.speedShare === 1) emitAt(events, 'secondWind', rider);
    rider.speedShare = helped ? SECOND_WIND.speedShare : 1;
  }
}
