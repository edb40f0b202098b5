import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import { bodyAt, distance, type Point } from './bodies';
import { restingTrigger } from './player/trigger';
import { SHOTGUN } from './tuning';
import type { Rider, Streak, World } from './world';

export function saddleUp(seat: number, spot: Point, tears: number, streak: Streak): Rider {
  return {
    ...bodyAt(spot, 0),
    seat,
    bounty: 0,
    streak,
    misses: 0,
    underway: false,
    speed: 0,
    footing: 1,
    steer: 0,
    tears,
    safeSeconds: 0,
    leapSeconds: 0,
    bumpSeconds: 0,
    tankSeconds: 0,
    sauceSeconds: 0,
    gun: restingTrigger(),
    lasso: restingTrigger(),
    shells: SHOTGUN.shells,
    gunSeconds: 0,
    reloadSeconds: 0,
    aim: 0,
    mark: undefined,
    ringed: undefined,
    throwSeconds: 0,
    thrownAt: undefined,
    towed: [],
    unloadSeconds: 0,
    speedShare: 1,
    friend: undefined,
    rival: undefined,
    gunnerOf: undefined,
    guardedSeconds: 0,
  };
}

/** A rider who is all cried out sits still, and onions leave them alone. */
export function isDown({ tears }: Rider): boolean {
  return tears >= MAX_TEARS;
}

/** The nearest who still rides, or else the first. */
export function nearestRider({ riders }: World, spot: Point): Rider {
  let best = riders[0];
  if (riders.length === 1) return best;
  let least = Number.POSITIVE_INFINITY;
  for (const rider of riders) {
    const gap = distance(rider, spot);
    if (gap >= least || isDown(rider)) continue;
    best = rider;
    least = gap;
  }
  return best;
}
