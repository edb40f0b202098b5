import { medalFor } from '../../../shared/pickle-rustlers/medals';
import type { DaySummary, RideSummary } from '../../../shared/pickle-rustlers/rides/protocol';
import type { RecordedRide } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { RULES_VERSION } from '../../../shared/pickle-rustlers/rides/trail';
import { dayBounty } from '../rules/bounty';
import { newRun, sleep } from '../rules/campaign';
import type { World } from '../rules/world';
import { checksumOfDay } from './day-recorder';
import { DayReplay } from './day-replay';
import { TICKS_A_STEP, type Work } from './slices';

export interface Replayed {
  summary: RideSummary;
  /** As the ride's last tick left it. */
  world: World;
}

/** Rides every day again. Undefined unless each ends as recorded, and each but the last was won. */
export function* replayRide(ride: RecordedRide): Work<Replayed | undefined> {
  const days: DaySummary[] = [];
  const marks: number[] = [];
  let world: World | undefined;
  for (const recording of ride.days) {
    if (recording.rules !== RULES_VERSION || (world && !world.won)) return undefined;
    const replay = new DayReplay(world ? sleep(world) : newRun(ride), recording);
    world = replay.world;
    let mark: number | undefined;
    for (let ticks = 1; !replay.ended; ticks++) {
      replay.step();
      // Taken as the day is decided, since a copy could cut or pad what follows.
      if (world.phase !== 'riding') mark ??= checksumOfDay(world);
      if (ticks % TICKS_A_STEP === 0) yield;
    }
    if (mark === undefined || checksumOfDay(world) !== recording.checksum) return undefined;
    const { won, plan, pace } = world;
    const bounty = dayBounty(world);
    days.push({ won, bounty, medal: won ? medalFor(plan.number, pace, bounty) : 'none' });
    if (bounty > 0) marks.push(mark, bounty);
  }
  return world && { summary: { bounty: world.totals.bounty, days, fingerprint: marks.join() }, world };
}
