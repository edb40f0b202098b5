import type { RideSummary } from './protocol';
import type { RecordedRide } from './recorded-ride';
import { packRide, type RideRefusal, readRideCode } from './ride-code';

/** A ride that has been replayed here, so its bounty can be shown. */
export interface KnownRide extends RideSummary {
  ride: RecordedRide;
  code: string;
}

export type Replay = (ride: RecordedRide) => Promise<RideSummary | undefined>;

export async function checkRide(ride: RecordedRide, replay: Replay): Promise<KnownRide | RideRefusal> {
  const summary = await replay(ride);
  return summary ? { ...summary, ride, code: packRide(ride) } : { problem: 'doesNotReplay' };
}

export async function checkCode(pasted: string, replay: Replay): Promise<KnownRide | RideRefusal> {
  const reading = readRideCode(pasted);
  return 'ride' in reading ? checkRide(reading.ride, replay) : reading;
}
