import type { RecordedRide } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { happened } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/tuning';
import { sendCues } from '../session/cues';
import { writeHud } from '../session/hud';
import type { Mode } from '../session/mode';
import { type Scene, soloScene } from '../session/scene';
import type { RideHost } from '../session/solo-mode';
import { billOf } from '../session/views';
import type { DayReplay } from './day-replay';
import { RideDays } from './ride-days';

/** Plays a ride back, day after day. It takes no input and saves nothing. */
export class WatchMode implements Mode {
  readonly scene: Scene;
  private readonly days: RideDays;
  private replay: DayReplay;
  private speed = 1;

  constructor(
    private readonly host: Pick<RideHost, 'link' | 'outfit'>,
    ride: RecordedRide,
  ) {
    this.days = new RideDays(ride);
    this.replay = this.days.start(1) as DayReplay;
    this.scene = soloScene(this.replay.world, host.outfit);
    this.announce();
  }

  get ticksPerSecond(): number {
    return this.replay.ended ? 0 : TICKS_PER_SECOND * this.speed;
  }

  tick(): void {
    const { replay } = this;
    const { world } = replay;
    if (replay.ended) return;
    replay.step();
    writeHud(world, world.riders[0], this.host.link.hud);
    sendCues(world, world.riders[0], this.host.link);
    if (happened(world.events, 'rideOn')) this.announce();
    if (!replay.ended) return;
    this.days.noteEnd(world);
    this.jumpTo(world.plan.number + 1);
  }

  /** A day that the ride does not have changes nothing. */
  jumpTo(day: number): void {
    this.replay = this.days.start(day) ?? this.replay;
    this.scene.world = this.replay.world;
    this.announce();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.announce();
  }

  private announce(): void {
    const { world, ended } = this.replay;
    writeHud(world, world.riders[0], this.host.link.hud);
    const { valley, pace } = this.days.ride;
    const day = billOf(world.plan);
    this.host.link.show({ screen: 'watch', valley, pace, day, evening: world.rodeOn, speed: this.speed, ended });
  }
}
