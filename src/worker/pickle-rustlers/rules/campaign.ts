import type { Progress, Ride, Run } from '../../../shared/pickle-rustlers/save';
import { MAX_TEARS } from '../../../shared/pickle-rustlers/save';
import { isDaily } from '../../../shared/pickle-rustlers/valley-names';
import { LAST_DAY } from './days';
import { TEARS } from './tuning';
import type { World } from './world';

export function newRun({ valley, pace }: Ride): Run {
  const totals = { bounty: 0, pickles: 0, golden: 0, layers: 0, tanks: 0, seconds: 0 };
  return { valley, pace, day: 1, tears: 0, totals, celebrating: false };
}

/** The run at the dawn after a day that was won. */
export function sleep({ valley, pace, plan, rider, totals }: World): Run {
  return {
    valley: valley.name,
    pace,
    day: plan.number + 1,
    tears: Math.max(0, Math.min(rider.tears, MAX_TEARS) - TEARS.driedBySleep),
    totals: { ...totals },
    celebrating: plan.number === LAST_DAY,
  };
}

/** Progress with the day's bounty counted toward the records, however the day goes on. */
export function withRecords(progress: Progress, { valley, pace, totals: { bounty } }: World): Progress {
  const { best, daily } = progress;
  // Daily names sort by date, so an old valley never takes the place of today's.
  const counts = pace === 'rodeo' && isDaily(valley.name) && valley.name >= (daily?.valley ?? '');
  const toBeat = daily?.valley === valley.name ? daily.bounty : 0;
  return {
    ...progress,
    best: { ...best, [pace]: Math.max(best[pace], bounty) },
    daily: counts ? { valley: valley.name, bounty: Math.max(toBeat, bounty) } : daily,
  };
}

/** Progress after a day has ended. A lost day leaves the run at its dawn, to be tried again. */
export function afterDay(progress: Progress, world: World): Progress {
  const recorded = withRecords(progress, world);
  if (world.phase !== 'won') return recorded;
  return { ...recorded, run: sleep(world), wins: progress.wins + Number(world.plan.number === LAST_DAY) };
}
