import type { PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import type { Link } from '../../runtime/game';
import { pointFrom } from '../rules/bodies';
import { emit } from '../rules/events';
import { type Showdown, startShowdown, tickShowdown } from '../rules/together/showdown';
import type { Mode } from '../session/mode';
import type { Scene } from '../session/scene';
import { billOf } from '../session/views';
import type { Crew } from './crew';

const FIREWORKS = { everyTicks: 24, most: 14, metres: 16, colours: 4 };

export class ShowdownMode implements Mode {
  readonly scene: Scene;
  private readonly showdown: Showdown;
  private ticksOver = 0;

  /** `tally` counts each seat's Showdowns won, and goes on from one rematch to the next. */
  constructor(
    readonly crew: Crew,
    valley: string,
    readonly tally: number[],
    private readonly link: Link<PickleRustlers>,
  ) {
    this.showdown = startShowdown(valley, crew.lineup.members.length);
    this.scene = crew.sceneOf(this.showdown.world);
    this.report();
    this.show();
  }

  tick(): void {
    const { showdown, scene } = this;
    const before = showdown.stage;
    tickShowdown(showdown, this.crew.read(showdown.world));
    scene.world = showdown.world;
    if (before === 'over') this.letOffFireworks();
    this.report();
    if (showdown.stage === before) return;
    if (showdown.stage === 'over') this.finish();
    else this.show();
  }

  private report(): void {
    const { world, stage, stageSeconds, round } = this.showdown;
    this.link.hud.count = stage === 'count' ? Math.ceil(stageSeconds) : 0;
    this.crew.report(world, round === 1 && this.tally.every((wins) => wins === 0));
  }

  private show(): void {
    const { world, round, standings, stage, winners } = this.showdown;
    const roundWinners = stage === 'verdict' ? winners : [];
    this.link.show({
      screen: 'showdown',
      lineup: this.crew.lineup,
      day: billOf(world.plan),
      round,
      standings,
      roundWinners,
    });
  }

  /** The winner gets the whole picture. */
  private finish(): void {
    const { standings, winners } = this.showdown;
    const { scene, tally } = this;
    for (const seat of winners) tally[seat] = (tally[seat] ?? 0) + 1;
    scene.views = winners.slice(0, 1);
    scene.flat = false;
    this.link.show({ screen: 'showdown-end', lineup: this.crew.lineup, standings, winners, tally });
  }

  private letOffFireworks(): void {
    const { world, winners } = this.showdown;
    const winner = world.riders[winners[0] ?? 0];
    const rocket = this.ticksOver++ / FIREWORKS.everyTicks;
    if (!winner || !Number.isInteger(rocket) || rocket >= FIREWORKS.most) return;
    emit(world.events, 'firework', pointFrom(winner, rocket * 2.4, FIREWORKS.metres), rocket % FIREWORKS.colours);
  }
}
