import type { Order, PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import { LAST_DAY } from '../../../shared/pickle-rustlers/save';
import type { PosseRun } from '../../../shared/pickle-rustlers/together/posse-save';
import type { Link } from '../../runtime/game';
import { newRun } from '../rules/campaign';
import { type GameEvent, happened } from '../rules/events';
import type { RiderInput } from '../rules/input';
import { canRideOn, isOver, secondsLeft } from '../rules/sundown';
import { tick } from '../rules/tick';
import { planPosseDay, shareOf, sleepPosse, startPosseDay } from '../rules/together/posse';
import { victoryScene } from '../rules/victory-scene';
import type { World } from '../rules/world';
import type { Mode } from '../session/mode';
import type { Scene } from '../session/scene';
import { billOf } from '../session/views';
import type { Crew } from './crew';
import { sendSharedCues } from './cues';

/** One day of a Posse, up to its poster. The page keeps the save, from the views. */
export class PosseMode implements Mode {
  readonly scene: Scene;
  private readonly world: World;
  private readonly rescues: number[];
  private readonly riding: Pick<Scene, 'views' | 'flat'>;
  private ordered: Order | undefined;

  constructor(
    readonly crew: Crew,
    private readonly run: PosseRun,
    private readonly link: Link<PickleRustlers>,
  ) {
    const { members } = crew.lineup;
    this.world = startPosseDay(run, members.length);
    this.scene = crew.sceneOf(this.world);
    this.riding = { views: this.scene.views, flat: this.scene.flat };
    this.rescues = members.map(() => 0);
    crew.report(this.world, run.day === 1);
    this.keep();
  }

  tick(): void {
    const { world, scene } = this;
    if (scene.world !== world) {
      tick(scene.world, []);
      sendSharedCues(scene.world, 1, this.link);
      return;
    }
    const { events, ticks } = world;
    const inputs = this.crew.read(world);
    const { held } = inputs[0] as RiderInput;
    held.rideOn = this.ordered === 'rideOn';
    held.sleep = this.ordered === 'sleep';
    this.ordered = undefined;
    tick(world, inputs);
    this.crew.report(world, this.run.day === 1);
    if (world.ticks === ticks) return;

    for (let index = 0; index < events.count; index++) {
      const { name, rider } = events.slots[index] as GameEvent;
      if (name === 'revived' && rider) this.rescues[rider.seat] = (this.rescues[rider.seat] ?? 0) + 1;
    }
    const earned = world.won && (happened(events, 'dayWon') || happened(events, 'splash') || happened(events, 'cry'));
    if (earned || isOver(world) || happened(events, 'rideOn')) this.keep();
  }

  order(order: Order): void {
    this.ordered = order;
  }

  /** Shows where the Posse stands, which is also what saves it. */
  keep(): void {
    const { world, link } = this;
    const { plan, phase, riders, delivered } = world;
    const posse = world.won ? sleepPosse(world) : this.run;
    const progress = { lineup: this.crew.lineup, day: billOf(plan), posse, bounty: world.totals.bounty };
    const victory = world.won && plan.number === LAST_DAY;
    const eveningSeconds = !victory && canRideOn(world) ? secondsLeft(world) : 0;
    this.aimCameras(victory);
    if (!isOver(world)) {
      link.show({ screen: 'posse', ...progress, evening: world.rodeOn });
      return;
    }
    link.show({
      screen: 'posse-end',
      ...progress,
      outcome: phase === 'tears' || phase === 'sundown' ? phase : victory ? 'victory' : 'won',
      next: billOf(planPosseDay(posse.day, riders.length)),
      delivered,
      shares: riders.map((rider) => ({ bounty: shareOf(world, rider), rescues: this.rescues[rider.seat] ?? 0 })),
      daylightBonus: world.ledger.daylight,
      eveningSeconds,
    });
  }

  /** Behind a poster there is one picture: the day's top earner, or the party. */
  private aimCameras(party: boolean): void {
    const { scene, world } = this;
    const top = world.riders.reduce((best, rider) => (shareOf(world, rider) > shareOf(world, best) ? rider : best));
    if (scene.world !== world) return;
    if (!isOver(world)) Object.assign(scene, this.riding);
    else Object.assign(scene, { views: [party ? 0 : top.seat], flat: false });
    if (party && isOver(world)) scene.world = victoryScene(newRun({ valley: this.run.valley, pace: 'rodeo' }));
  }
}
