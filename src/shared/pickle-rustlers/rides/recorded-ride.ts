import type { Recording } from '../../runtime/recording';
import type { Ride } from '../save';

/** A code's tracks, in their order. */
export const RECORDED_ACTIONS = ['left', 'right', 'faster', 'slower', 'shoot', 'lasso', 'rideOn', 'sleep'] as const;

/** All that it takes to ride a run again. Every day but the last was won. It states no bounty: only a replay does. */
export interface RecordedRide extends Ride {
  days: Recording[];
}

export function isSameCourse(one: Ride | null | undefined, other: Ride | null | undefined): boolean {
  return Boolean(one && other && one.valley === other.valley && one.pace === other.pace);
}
