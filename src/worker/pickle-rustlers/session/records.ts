import { LAST_DAY, type Progress } from '../../../shared/pickle-rustlers/save';
import { sleep } from '../rules/campaign';
import type { World } from '../rules/world';

/** The record that a day's bounty runs against: the five days', or that of runs which went on into Encores. */
export function recordFor(day: number): 'best' | 'bestEncore' {
  return day > LAST_DAY ? 'bestEncore' : 'best';
}

/**
 * Progress with a day counted as far as it has gone. Counting the same day again changes only what has changed since.
 * `today` is the name of today's daily valley.
 */
export function withDay(progress: Progress, world: World, today: string): Progress {
  const { pace, plan, totals } = world;
  const record = recordFor(plan.number);
  const counted = {
    ...progress,
    [record]: { ...progress[record], [pace]: Math.max(progress[record][pace], totals.bounty) },
    daily: dailyRecord(progress.daily, world, today),
  };
  if (!world.won) return counted;

  const run = sleep(world);
  const bestDays = progress.bestDays[pace].map((best, index) => Math.max(best, run.days[index] ?? 0));
  return {
    ...counted,
    run,
    bestDays: { ...progress.bestDays, [pace]: bestDays },
    wins: progress.wins + Number(run.celebrating && !progress.run?.celebrating),
    victory: run.celebrating ? run : progress.victory,
  };
}

/** A daily ride that goes on past midnight still counts for its own day. No other day's valley counts. */
function dailyRecord(
  daily: Progress['daily'],
  { valley, pace, plan, totals }: World,
  today: string,
): Progress['daily'] {
  const toBeat = daily?.valley === valley.name ? daily.bounty : undefined;
  const counts = pace === 'rodeo' && plan.number <= LAST_DAY && (valley.name === today || toBeat !== undefined);
  return counts ? { valley: valley.name, bounty: Math.max(toBeat ?? 0, totals.bounty) } : daily;
}
