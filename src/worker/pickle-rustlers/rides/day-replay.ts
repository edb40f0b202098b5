import { RECORDED_ACTIONS } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import type { Run } from '../../../shared/pickle-rustlers/save';
import { Playback, type Recording } from '../../../shared/runtime/recording';
import { idleRiderInput, type RiderAction } from '../rules/input';
import { startDay } from '../rules/start-of-day';
import { tick } from '../rules/tick';
import type { World } from '../rules/world';

/** One recorded day, ridden again in a world of its own. */
export class DayReplay {
  readonly world: World;
  private readonly playback: Playback<RiderAction>;
  private readonly inputs = [idleRiderInput()];

  constructor(run: Run, recording: Recording) {
    this.world = startDay(run);
    this.playback = new Playback(recording, RECORDED_ACTIONS);
  }

  get ended(): boolean {
    return this.playback.ended;
  }

  step(): void {
    this.inputs[0] = this.playback.next();
    tick(this.world, this.inputs);
  }

  finish(): World {
    while (!this.ended) this.step();
    return this.world;
  }
}
