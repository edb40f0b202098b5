import { RECORDED_ACTIONS } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { RULES_VERSION } from '../../../shared/pickle-rustlers/rides/trail';
import { checksumOf } from '../../../shared/runtime/checksum';
import { newRecording, type Recording, record } from '../../../shared/runtime/recording';
import type { RiderInput } from '../rules/input';
import type { World } from '../rules/world';

/** Of what only a counted tick changes, so that it does not matter how long a poster was up. */
export function checksumOfDay({ ticks, rng, totals, riders, pickles, foes }: World): number {
  const places = [...riders, ...pickles, ...foes].map(({ x, z }) => [x, z]);
  return checksumOf([ticks, rng, totals, places]);
}

/** Records one day from its start. */
export class DayRecorder {
  private readonly recording = newRecording(RULES_VERSION, RECORDED_ACTIONS);

  constructor(private readonly world: World) {}

  /** After each tick that counts, with the input that the rules saw. */
  add(input: RiderInput): void {
    record(this.recording, RECORDED_ACTIONS, input);
  }

  /** The day up to this tick. */
  get soFar(): Recording {
    const { recording, world } = this;
    return { ...recording, tracks: recording.tracks.map((track) => [...track]), checksum: checksumOfDay(world) };
  }
}
