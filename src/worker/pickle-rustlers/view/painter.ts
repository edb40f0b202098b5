import type { Settings } from '../../../shared/pickle-rustlers/protocol';
import type { Frame, Painter, Viewport } from '../../runtime/game';
import type { World } from '../rules/world';
import { Abrams } from './actors/abrams';
import { Cowboy } from './actors/cowboy';
import { Jar } from './actors/jar';
import { King } from './actors/king';
import { Onions } from './actors/onions';
import { Pickles } from './actors/pickles';
import { Ropes } from './actors/ropes';
import { Sauce } from './actors/sauce';
import { Scenery } from './actors/scenery';
import { Director } from './director';
import { Bursts } from './effects/bursts';
import { Markers } from './effects/markers';
import { Pointers } from './effects/pointers';
import { Weather } from './effects/weather';
import { type Actor, Stage } from './stage';

/** Draws whichever world is current, as a list of actors that each see to one thing. */
export class ValleyPainter implements Painter {
  private readonly stage: Stage;
  private readonly actors: Actor[];
  private shown: World | undefined;

  constructor(
    canvas: OffscreenCanvas,
    settings: Settings,
    private readonly current: () => World,
  ) {
    const stage = new Stage(canvas, settings);
    const cowboy = new Cowboy(stage);
    const pickles = new Pickles(stage);
    this.stage = stage;
    this.actors = [
      new Director(stage),
      cowboy,
      new Abrams(stage),
      pickles,
      new Ropes(stage, cowboy),
      new Onions(stage),
      new King(stage),
      new Jar(stage),
      new Sauce(stage),
      new Scenery(stage),
      new Weather(stage),
      new Bursts(stage),
      new Markers(stage),
      new Pointers(stage),
    ];
  }

  resize(viewport: Viewport): void {
    this.stage.renderer.resize(viewport);
    this.stage.lens.resize(viewport);
  }

  /** Called after every tick, since a frame may hold several. */
  react(): void {
    const world = this.follow();
    const { slots, count } = world.events;
    for (let index = 0; index < count; index++) {
      const event = slots[index];
      if (event) for (const actor of this.actors) actor.react?.(event, world);
    }
  }

  draw(frame: Frame): void {
    const world = this.follow();
    this.stage.frame = frame;
    for (const actor of this.actors) actor.draw(world);
    this.stage.finish();
  }

  dispose(): void {
    this.stage.renderer.dispose();
  }

  private follow(): World {
    const world = this.current();
    if (world === this.shown) return world;
    this.shown = world;
    this.stage.particles.clear();
    for (const actor of this.actors) actor.enter?.(world);
    return world;
  }
}
