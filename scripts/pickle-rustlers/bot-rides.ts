import type { Replay } from '../../src/shared/pickle-rustlers/rides/known-ride';
import type { RecordedRide } from '../../src/shared/pickle-rustlers/rides/recorded-ride';
import type { Ride } from '../../src/shared/pickle-rustlers/save';
import { rideByBots } from '../../src/worker/pickle-rustlers/rides/bot-ride';
import { replayRide } from '../../src/worker/pickle-rustlers/rides/replay';
import { atOnce } from '../../src/worker/pickle-rustlers/rides/slices';
import { BOTS, type BotName } from '../../src/worker/pickle-rustlers/rules/bots/roster';

const TRIES_A_DAY = 12;

/** Each day is tried again until it is won. The same arguments give the same ride. */
export function botRide(name: BotName, course: Ride, days: number): RecordedRide {
  const bots = Array.from({ length: TRIES_A_DAY }, () => BOTS[name]);
  return atOnce(rideByBots(course, { days, bots, satisfies: () => true }));
}

export const replayAtOnce: Replay = async (ride) => atOnce(replayRide(ride))?.summary;
