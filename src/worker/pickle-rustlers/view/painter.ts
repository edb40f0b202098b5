import type { Settings } from '../../../shared/pickle-rustlers/protocol';
import type { Frame, Painter, Viewport } from '../../runtime/game';
import type { World } from '../rules/world';
import type { Scene } from '../session/scene';
import { cast } from './cast';
import { type Actor, Stage } from './stage';

/** At start-up the models are built a slice a frame, so that the title answers meanwhile. */
const LOADING = { sliceMs: 24, patienceSeconds: 1 };

/** Draws whichever world is current, as a list of actors that each see to one thing. */
export class ValleyPainter implements Painter<Scene> {
  private readonly actors: Actor[] = [];
  private stage: Stage | undefined;
  private unbuilt: Iterator<Actor> | undefined;
  private viewport: Viewport | undefined;
  private shown: World | undefined;

  constructor(
    private readonly canvas: OffscreenCanvas,
    private readonly settings: Settings,
  ) {
    // A worker has proved its WebGL already. On the page this is the proof, and its failure must fail the start.
    if ('document' in globalThis) this.open();
  }

  get busy(): boolean {
    return this.stage?.renderer.queue.full ?? false;
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
  }

  react({ world }: Scene): void {
    if (!this.shown) return;
    this.follow(world);
    const { slots, count } = world.events;
    for (let index = 0; index < count; index++) {
      const event = slots[index];
      if (event) for (const actor of this.actors) actor.react?.(event, world);
    }
  }

  draw({ world }: Scene, frame: Frame): void {
    const stage = this.stage ?? this.open();
    if (this.viewport) stage.resize(this.viewport);
    this.viewport = undefined;
    if (!this.shown && !this.load(stage, frame)) {
      stage.renderer.blank();
      return;
    }
    this.follow(world);
    stage.frame = frame;
    for (const actor of this.actors) actor.draw(world);
    stage.finish();
  }

  dispose(): void {
    this.stage?.renderer.dispose();
  }

  private open(): Stage {
    this.stage = new Stage(this.canvas, this.settings);
    this.unbuilt = cast(this.stage);
    return this.stage;
  }

  /** Returns whether all is ready to draw. A still picture gets no later frame, so it cannot wait for one. */
  private load({ renderer }: Stage, { time, seconds }: Frame): boolean {
    // Photographs are taken on the high tier, and may be asked for before any frame has run.
    const still = seconds === 0 && (time > 0 || renderer.mapsShadows);
    const patient = !still && time < LOADING.patienceSeconds;
    // On the page, the very first frame would otherwise hold up the news that the engine has started.
    const deadline = performance.now() + (time > 0 ? LOADING.sliceMs : 0);
    while (this.unbuilt && (!patient || performance.now() < deadline)) {
      const next = this.unbuilt.next();
      if (next.done) this.unbuilt = undefined;
      else this.actors.push(next.value);
      // The driver links each actor's shaders while the next one is being built.
      renderer.warmUp();
    }
    return !this.unbuilt;
  }

  private follow(world: World): void {
    if (world === this.shown) return;
    this.shown = world;
    this.stage?.particles.clear();
    for (const actor of this.actors) actor.enter?.(world);
  }
}
