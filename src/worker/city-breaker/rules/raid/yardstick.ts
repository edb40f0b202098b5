import { isSite } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { lossesOf } from './result';
import type { Raid } from './state';
import { takeOff } from './takeoff';
import { flyOut } from './tick';

/**
 * For a pilot's debrief: what the autopilot makes of the same plan on the same night. The campaign must still stand
 * as at take-off. Bombs on homes are no measure of anyone, so a raid on a district gets none.
 */
export function yardstickFor({ city, plan, pilot, course, bay }: Raid, campaign: Campaign): string[] {
  if (!pilot.flownByHand || bay.dropped === 0 || course.target !== plan.target || !isSite(plan.target)) return [];
  const byTheBook = flyOut(takeOff(city, campaign, plan, true), campaign);
  return [
    `From the bunker, this plan would have put ${byTheBook.bay.hits} on the target and lost ${lossesOf(byTheBook) || 'no'} aircraft.`,
  ];
}
