import type { Settings } from '../../../shared/pickle-rustlers/protocol';
import { type Pane, panesFor } from '../../../shared/pickle-rustlers/together/panes';
import type { Frame, Painter, Viewport } from '../../runtime/game';
import type { World } from '../rules/world';
import type { Scene } from '../session/scene';
import type { Actor } from './actor';
import { cast } from './cast';
import { DrawingTools } from './tools';

/** At start-up the models are built a slice a frame, so that the title answers meanwhile. */
const LOADING = { sliceMs: 24, patienceSeconds: 1 };

/** After the first picture is up, and before a ride could stumble over a shader that has yet to draw. */
const REHEARSAL_AT_PICTURE = 6;

/** Draws a scene in one pane for each viewer, as a list of actors that each see to one thing. */
export class ValleyPainter implements Painter<Scene> {
  private readonly actors: Actor[] = [];
  private tools: DrawingTools | undefined;
  private unbuilt: Iterator<Actor> | undefined;
  private viewport: Viewport | undefined;
  private resized = false;
  private pictures = 0;
  private shown: World | undefined;

  constructor(
    private readonly canvas: OffscreenCanvas,
    private readonly settings: Settings,
  ) {
    // A worker has proved its WebGL already. On the page this is the proof, and its failure must fail the start.
    if ('document' in globalThis) this.open();
  }

  get busy(): boolean {
    return this.tools?.renderer.queue.full ?? false;
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.resized = true;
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

  draw(scene: Scene, frame: Frame): void {
    const { viewport, actors } = this;
    if (!viewport) return;
    const tools = this.tools ?? this.open();
    if (this.resized) tools.renderer.resize(viewport);
    this.resized = false;
    if (!this.shown && !this.load(tools, frame)) {
      tools.renderer.blank();
      return;
    }
    const { world, views, flat } = scene;
    tools.frame = frame;
    this.follow(world);
    for (const actor of actors) actor.update?.(world, scene);
    tools.particles.advance(frame.seconds);

    const rehearsing = ++this.pictures === REHEARSAL_AT_PICTURE;
    const panes = panesFor(views.length, flat, viewport.cssWidth, viewport.cssHeight);
    for (let index = 0; index < panes.length; index++) {
      const pane = panes[index] as Pane;
      tools.seat = views[index] ?? 0;
      tools.lens.fit(viewport, pane);
      for (const actor of actors) actor.draw?.(world, scene);
      if (rehearsing) for (const actor of actors) actor.rehearse?.();
      tools.finishPane(pane);
    }
    tools.renderer.queue.endPicture();
    if (rehearsing) tools.renderer.warmAll();
  }

  dispose(): void {
    this.tools?.renderer.dispose();
  }

  private open(): DrawingTools {
    this.tools = new DrawingTools(this.canvas, this.settings);
    this.unbuilt = cast(this.tools);
    return this.tools;
  }

  /** Returns whether all is ready to draw. A still picture gets no later frame, so it cannot wait for one. */
  private load({ renderer }: DrawingTools, { time, seconds }: Frame): boolean {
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
    this.tools?.particles.clear();
    for (const actor of this.actors) actor.enter?.(world);
  }
}
