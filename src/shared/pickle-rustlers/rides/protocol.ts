import type { Medal } from '../medals';
import type { Ride } from '../save';
import type { DayBill } from '../views';
import type { RecordedRide } from './recorded-ride';

export type WonMedal = Exclude<Medal, 'none'>;

export interface DaySummary {
  won: boolean;
  /** Earned on this day alone. */
  bounty: number;
  medal: Medal;
}

/** What a replay found. */
export interface RideSummary {
  bounty: number;
  days: DaySummary[];
  /** The same for a copy, even one with idle keys added or another encoding. */
  fingerprint: string;
}

/** The long ones work in slices, between which the game goes on. */
export interface RideCommands {
  /** Undefined if the inputs do not lead where the ride says. */
  replayRide(ride: RecordedRide): Promise<RideSummary | undefined>;
  /** A bot's ride that earns the medal on each day, as far as the bots can. */
  rideForMedal(course: Ride, medal: WonMedal): Promise<RecordedRide>;
  /** It rides beside every solo day in its valley, at its pace. */
  setGhost(ride: RecordedRide | undefined): void;
  watch(ride: RecordedRide): void;
  watchDay(day: number): void;
  /** 0 holds the picture. */
  setWatchSpeed(speed: number): void;
}

export interface WatchView extends Ride {
  screen: 'watch';
  day: DayBill;
  /** The rider has ridden on past the quota. */
  evening: boolean;
  speed: number;
  ended: boolean;
}
