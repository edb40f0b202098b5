import { isSameCourse, type RecordedRide } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { RIDE_DAYS } from '../../../shared/pickle-rustlers/rides/trail';
import type { Progress, Run } from '../../../shared/pickle-rustlers/save';
import type { RiderInput } from '../rules/input';
import { isOver } from '../rules/sundown';
import type { World } from '../rules/world';
import type { Scene } from '../session/scene';
import type { Companion, RideHost } from '../session/solo-mode';
import { DayRecorder } from './day-recorder';
import type { DayReplay } from './day-replay';
import { RideDays } from './ride-days';
import { SteadyHands } from './steady-hands';

interface Today {
  scene: Scene;
  run: Run;
  hands: SteadyHands;
  recorder: DayRecorder;
}

/** Records each solo day into the save, and rides a ghost beside it, which the day itself never sees. */
export class RideCompanion implements Companion {
  private today: Today | undefined;
  private rival: RideDays | undefined;
  private ghost: DayReplay | undefined;
  /** Undefined while nobody is raced. It stands still once the ghost's day, or its whole ride, is over. */
  private rivalBounty: number | undefined;

  constructor(private readonly host: Pick<RideHost, 'link'>) {}

  setGhost(ride: RecordedRide | undefined): void {
    this.rival = ride && new RideDays(ride);
    if (this.today) this.summonGhost(this.today);
  }

  dayBegan(scene: Scene, run: Run): void {
    this.today = { scene, run, hands: new SteadyHands(scene.world), recorder: new DayRecorder(scene.world) };
    this.summonGhost(this.today);
  }

  beforeTick(input: RiderInput): void {
    this.today?.hands.steady(input);
  }

  afterTick(scene: Scene, input: RiderInput): void {
    this.today?.recorder.add(input);
    this.keepPace(scene);
  }

  /** A retried day takes the place of its earlier try. A run from before rides were recorded has no trail. */
  beforeSave(progress: Progress, world: World): Progress {
    const day = world.plan.number;
    if (day > RIDE_DAYS || !this.today) return progress;
    const earlier = progress.trail.slice(0, day - 1);
    if (earlier.length < day - 1) return { ...progress, trail: [] };
    return { ...progress, trail: world.won || isOver(world) ? [...earlier, this.today.recorder.soFar] : earlier };
  }

  private summonGhost({ scene, run }: Today): void {
    const rival = run.day <= RIDE_DAYS && isSameCourse(this.rival?.ride, run) ? this.rival : undefined;
    this.ghost = rival?.start(run.day);
    this.rivalBounty = rival?.morningOf(run.day).totals.bounty;
    this.keepPace(scene);
  }

  /** A ghost that is chosen in mid-day catches up. */
  private keepPace(scene: Scene): void {
    const { ghost } = this;
    const { world } = scene;
    if (ghost) {
      while (!ghost.ended && ghost.world.ticks < world.ticks) ghost.step();
      this.rivalBounty = ghost.world.totals.bounty;
    }
    scene.ghost = ghost && !ghost.ended && !isOver(world) ? ghost.world : undefined;
    this.host.link.hud.lead = world.totals.bounty - (this.rivalBounty ?? world.totals.bounty);
  }
}
