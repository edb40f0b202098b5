import type { Action, Order } from '../../../shared/pickle-rustlers/protocol';
import type { Progress, Run } from '../../../shared/pickle-rustlers/save';
import { dailyValley } from '../../../shared/pickle-rustlers/valley-names';
import type { Input } from '../../../shared/runtime/input';
import { sleep } from '../rules/campaign';
import { happened } from '../rules/events';
import { idleRiderInput, type RiderInput, takeControls } from '../rules/input';
import { isFilling } from '../rules/jar';
import { startDay } from '../rules/start-of-day';
import { canRideOn, isOver } from '../rules/sundown';
import { tick } from '../rules/tick';
import { victoryScene } from '../rules/victory-scene';
import type { World } from '../rules/world';
import { sendCues } from './cues';
import { writeHud } from './hud';
import type { Mode } from './mode';
import { withDay } from './records';
import { type Scene, soloScene } from './scene';
import type { PickleRustlersSession } from './session';
import { billOf, posterFor } from './views';

/** What a solo ride needs of the session. A ride that must leave the player's own run alone brings another. */
export type RideHost = Pick<PickleRustlersSession, 'link' | 'outfit' | 'progress' | 'save'>;

/** Follows a solo ride without deciding anything in it, as a recorder or a ghost does. */
export interface Companion {
  /** A day starts, or starts again. */
  dayBegan?(scene: Scene, run: Run): void;
  /** May round the stick before the rules see it. */
  beforeTick?(input: RiderInput): void;
  /** After each tick of a day that counts, with the input that the rules saw. */
  afterTick?(scene: Scene, input: RiderInput): void;
  /** Adds its own part to each save of a day. */
  beforeSave?(progress: Progress, world: World): Progress;
}

/** Leads one rider through the days and their posters, and saves on the way. */
export class SoloMode implements Mode {
  readonly scene: Scene;
  private readonly input = idleRiderInput();
  private readonly inputs = [this.input];
  /** The progress at the start of the day, which its poster compares with. */
  private morning: Progress;

  constructor(
    private readonly host: RideHost,
    private run: Run,
    private readonly companion: Companion = {},
  ) {
    this.morning = host.progress;
    this.scene = soloScene(
      run.celebrating ? victoryScene(run) : startDay(run, { opening: run.day === 1 }),
      host.outfit,
    );
    this.announce();
  }

  tick(controls: Input<Action>): void {
    const { scene, input, companion } = this;
    const { world } = scene;
    const { ticks } = world;
    takeControls(controls, input);
    companion.beforeTick?.(input);
    tick(world, this.inputs);
    const counted = world.ticks > ticks && world.phase !== 'party';
    if (counted) companion.afterTick?.(scene, input);
    input.held.rideOn = input.held.sleep = false;
    writeHud(world, world.riders[0], this.host.link.hud);
    sendCues(world, world.riders[0], this.host.link);
    if (counted) this.followDay(world);
  }

  order(order: Order): void {
    const { world } = this.scene;
    if (order === 'rideOn') this.input.held.rideOn = canRideOn(world);
    else if (order === 'sleep') this.input.held.sleep = world.won && world.phase === 'riding';
    else if (order === 'restartDay' && !world.won && world.phase !== 'party') this.begin(this.run);
    else if (order === 'nextDay' && isOver(world)) this.begin(world.won ? sleep(world) : this.run);
    // The poster of an earlier win leads nowhere: the saved run has moved on.
    else if (order === 'nextDay' && world.phase === 'party' && this.host.progress.run?.celebrating) {
      this.begin({ ...this.run, celebrating: false });
    }
  }

  keep(): void {
    const { world } = this.scene;
    if (world.phase !== 'party' && !isOver(world)) this.save(world);
  }

  private save(world: World): void {
    const progress = withDay(this.host.progress, world, dailyValley(new Date()));
    this.host.save(this.companion.beforeSave?.(progress, world) ?? progress);
  }

  /** A day is saved the moment that it is won, and again with each load and each tear of the evening. */
  private followDay(world: World): void {
    const { events } = world;
    const { link } = this.host;
    const landed = happened(events, 'splash') && !isFilling(world);
    if (isOver(world) || (world.won && (landed || happened(events, 'dayWon') || happened(events, 'cry'))))
      this.save(world);
    if (isOver(world)) link.show(posterFor(world, this.run, this.morning));
    else if (happened(events, 'rideOn'))
      link.show({ screen: 'play', day: billOf(world.plan), run: this.run, evening: true });
  }

  private begin(run: Run): void {
    this.keep();
    this.run = run;
    this.morning = this.host.progress;
    this.scene.world = run.celebrating ? victoryScene(run) : startDay(run);
    this.announce();
  }

  private announce(): void {
    const { host, run, scene } = this;
    const { world } = scene;
    if (run.celebrating) {
      scene.ghost = undefined;
      host.link.show({ screen: 'victory', run });
      return;
    }
    host.progress = { ...host.progress, run };
    this.companion.dayBegan?.(scene, run);
    this.keep();
    writeHud(world, world.riders[0], host.link.hud);
    host.link.show({ screen: 'play', day: billOf(world.plan), run, evening: false });
  }
}
