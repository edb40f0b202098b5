import { checksumOf } from '../../../src/shared/runtime/checksum';
import { replayTrial } from '../../../src/worker/city-breaker/rules/bots/trial';
import { replayRide } from '../../../src/worker/pickle-rustlers/rides/replay';
import { atOnce } from '../../../src/worker/pickle-rustlers/rides/slices';

/** A checksum of every bit of each final state. Bundled, this runs in engines that have nothing but the language. */
export function replayAll({ rides, raids }) {
  return {
    rides: rides.map((ride) => {
      const replayed = atOnce(replayRide(ride));
      return replayed ? checksumOf(replayed.world) : 'drifted';
    }),
    raids: raids.map(({ seed, recording }) => replayTrial(seed, recording)),
  };
}

Object.assign(globalThis, { replayAll });
