import type { RideCommands } from '../../../shared/pickle-rustlers/rides/protocol';
import type { PickleRustlersSession } from '../session/session';
import { rideForMedal } from './bot-ride';
import { replayRide } from './replay';
import type { RideCompanion } from './ride-companion';
import { inSlices } from './slices';
import { WatchMode } from './watch-mode';

export function createRideCommands(session: PickleRustlersSession, companion: RideCompanion): RideCommands {
  const watching = () => (session.mode instanceof WatchMode ? session.mode : undefined);
  return {
    replayRide: async (ride) => (await inSlices(replayRide(ride)))?.summary,
    rideForMedal: (course, medal) => inSlices(rideForMedal(course, medal)),
    setGhost: (ride) => companion.setGhost(ride),
    watch(ride) {
      session.mode.keep?.();
      session.mode = new WatchMode(session, ride);
    },
    watchDay: (day) => watching()?.jumpTo(day),
    setWatchSpeed: (speed) => watching()?.setSpeed(speed),
  };
}
