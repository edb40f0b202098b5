import type { PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import { NO_PROGRESS, type Progress, type Run } from '../../../shared/pickle-rustlers/save';
import type { Link } from '../../runtime/game';
import { afterDay, newRun, withRecords } from '../rules/campaign';
import { dawn } from '../rules/dawn';
import { partyPageant, titlePageant } from '../rules/pageants';
import { tick } from '../rules/tick';
import { TICKS_PER_SECOND } from '../rules/tuning';
import type { Reins, World } from '../rules/world';
import { billOf, posterFor, report } from './reports';

/** Leads from the title through the days to the posters, and saves on the way. It needs no canvas. */
export class Session {
  readonly ticksPerSecond = TICKS_PER_SECOND;
  world: World = titlePageant();
  private progress: Progress = NO_PROGRESS;
  /** Whether `world` is a day whose poster has yet to go up. */
  private open = false;

  readonly commands: PickleRustlers['commands'] = {
    toTitle: () => {
      this.keepRecords();
      this.open = false;
      this.world = titlePageant();
      this.link.show({ screen: 'title' });
    },
    start: (progress, ride) => {
      this.progress = progress;
      this.begin(newRun(ride));
    },
    resume: (progress) => {
      this.progress = progress;
      if (progress.run?.celebrating) this.celebrate(progress.run);
      else if (progress.run) this.begin(progress.run);
    },
    rideOn: () => {
      if (this.progress.run && !this.open) this.begin({ ...this.progress.run, celebrating: false });
    },
  };

  constructor(private readonly link: Link<PickleRustlers>) {}

  get scene(): World {
    return this.world;
  }

  onPause(): void {
    this.keepRecords();
  }

  tick(reins: Reins): void {
    const { world } = this;
    // The title's camera circles with the horse, so for a player who wants no sway the scene stands still.
    if (world.phase === 'title' && !this.link.settings.shake) {
      if (world.ticks > 0) this.world = titlePageant();
      return;
    }
    tick(world, reins);
    report(world, this.link);
    if (this.open && world.phase !== 'riding' && world.curtainSeconds === 0) this.putUpPoster();
  }

  /** Saves what a player who never comes back should keep: a record set today, or a day just won. */
  keepRecords(): void {
    if (!this.open) return;
    const { progress, world } = this;
    // Not kept in `progress`, where the poster would count the same win again.
    this.link.save(world.phase === 'riding' ? withRecords(progress, world) : afterDay(progress, world));
  }

  private begin(run: Run): void {
    this.save({ ...this.progress, run });
    this.world = dawn(run);
    this.open = true;
    report(this.world, this.link);
    this.link.show({ screen: 'play', day: billOf(this.world.plan) });
  }

  private putUpPoster(): void {
    const { world } = this;
    this.open = false;
    this.save(afterDay(this.progress, world));
    const { run } = this.progress;
    if (run?.celebrating) this.celebrate(run);
    else if (run) this.link.show(posterFor(world, run));
  }

  private celebrate(run: Run): void {
    this.world = partyPageant(run);
    this.link.show({ screen: 'victory', run });
  }

  private save(progress: Progress): void {
    this.progress = progress;
    this.link.save(progress);
  }
}
