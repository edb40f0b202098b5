import { LAST_DAY, MAX_TEARS, NO_DAYS, type Ride, type Run } from '../../../shared/pickle-rustlers/save';
import { dayBounty } from './bounty';
import { TEARS } from './tuning';
import type { World } from './world';

export function newRun({ valley, pace }: Ride): Run {
  const totals = { bounty: 0, pickles: 0, golden: 0, layers: 0, tanks: 0, seconds: 0, bestStreak: 1 };
  return { valley, pace, day: 1, tears: 0, totals, days: NO_DAYS, celebrating: false };
}

export function tearsAfterSleep(tears: number): number {
  return Math.max(0, Math.min(tears, MAX_TEARS) - TEARS.driedBySleep);
}

/** The run on the next morning, if the first rider slept now. It holds at any tick once the day is won. */
export function sleep(world: World): Run {
  const { valley, pace, plan, riders, totals, earlierDays } = world;
  return {
    valley: valley.name,
    pace,
    day: plan.number + 1,
    tears: tearsAfterSleep(riders[0].tears),
    totals: { ...totals },
    days: earlierDays.map((bounty, index) => (index + 1 === plan.number ? dayBounty(world) : bounty)),
    celebrating: plan.number === LAST_DAY,
  };
}
