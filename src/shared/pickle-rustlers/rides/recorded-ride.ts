import type { Recording } from '../../runtime/recording';
import { channels } from '../protocol';
import type { Ride } from '../save';

/** Pausing stops the clock and changes nothing, so a ride does not hold it. */
export const RECORDED_ACTIONS = channels.actions.filter((action) => action !== 'pause');

/** All that it takes to ride a run again. Every day but the last was won. It states no bounty: only a replay does. */
export interface RecordedRide extends Ride {
  days: Recording[];
}

export function isSameCourse(one: Ride | null | undefined, other: Ride | null | undefined): boolean {
  return Boolean(one && other && one.valley === other.valley && one.pace === other.pace);
}
