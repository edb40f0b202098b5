import type { RecordedRide } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import type { Run } from '../../../shared/pickle-rustlers/save';
import { newRun, sleep } from '../rules/campaign';
import type { World } from '../rules/world';
import { DayReplay } from './day-replay';

/** Starts any day of a ride. A day's start follows from those before it, which are replayed once, when first needed. */
export class RideDays {
  private readonly mornings: Run[];

  constructor(readonly ride: RecordedRide) {
    this.mornings = [newRun(ride)];
  }

  /** Undefined past the ride's last day. */
  start(day: number): DayReplay | undefined {
    const recording = this.ride.days[day - 1];
    return recording && new DayReplay(this.morningOf(day), recording);
  }

  /** Spares replaying a day that has just been played to its end. */
  noteEnd(world: World): void {
    this.mornings[world.plan.number] ??= sleep(world);
  }

  /** Past the last day, the run as the ride left it. */
  morningOf(day: number): Run {
    const index = Math.min(day - 1, this.ride.days.length);
    this.mornings[index] ??= sleep((this.start(index) as DayReplay).finish());
    return this.mornings[index];
  }
}
