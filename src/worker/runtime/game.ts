import type { Input } from '../../shared/runtime/input';
import type { ActionOf, CueOf, HudOf, Protocol, Tier } from '../../shared/runtime/protocol';

/** What a game hands to `runEngine`. `Scene` is the state that its session keeps and its painter reads. */
export interface EngineSpec<P extends Protocol, Scene> {
  channels: P['channels'];
  context: 'webgl2' | '2d';
  /** The most canvas pixels per CSS pixel on the low, medium and high tier. */
  pixelRatios: readonly [number, number, number];
  createSession(link: Link<P>): Session<P, Scene>;
  /** A fixed, busy scene that plays itself. Nothing that it sends through its link reaches the page. */
  createSpeedTest(link: Link<P>): Simulation<P, Scene>;
  /** Called again with a new canvas after a lost context, so a painter holds nothing that play depends on. */
  createPainter(canvas: OffscreenCanvas, settings: P['settings']): Painter<Scene>;
}

/** The session's way to the page. */
export interface Link<P extends Protocol> {
  /** Write numbers here at any time; those that changed reach the page after the frame. */
  readonly hud: Record<HudOf<P>, number>;
  /** Always the current values. */
  readonly settings: P['settings'];
  /** `pan` and `metres` say where it is heard from. */
  cue(name: CueOf<P>, value?: number, pan?: number, metres?: number): void;
  /** Sends a view model. Call it when something changed, never once a frame. */
  show(view: P['view']): void;
  /** Save first and show after, so that a reload never takes back what the player has seen. */
  save(data: P['save']): void;
}

/** What the frame loop drives. */
export interface Simulation<P extends Protocol, Scene> {
  readonly scene: Scene;
  /** Read every frame, so a game speeds up time by raising it. */
  readonly ticksPerSecond: number;
  /** While nothing moves. No frame follows until a command, an input or a change of size. */
  readonly still?: boolean;
  tick(input: Input<ActionOf<P>>): void;
}

/** Joins a game's rules to the page: it takes commands and ticks, and sends views, cues and saves. */
export interface Session<P extends Protocol, Scene> extends Simulation<P, Scene> {
  readonly commands: P['commands'];
  /** The last sure moment to save: a phone may close a hidden page without warning. */
  onPause?(): void;
}

/** Draws a scene and never changes it. */
export interface Painter<Scene> {
  /** Called before the first draw and after each change of size or tier. The canvas already has the new size. */
  resize(viewport: Viewport): void;
  /** Called after every tick, since a frame may hold several, to see the events that the tick left in the scene. */
  react?(scene: Scene): void;
  draw(scene: Scene, frame: Frame): void;
  /** While earlier pictures still wait for the GPU. Frames are left out, and quality control sees the gap. */
  readonly busy?: boolean;
  /** How many are alive, for the overlay of frame times. */
  readonly particles?: number | undefined;
  dispose?(): void;
}

export interface Viewport {
  cssWidth: number;
  cssHeight: number;
  /** The canvas, in its own pixels. Automatic quality moves these in small steps, also in play. */
  width: number;
  height: number;
  pixelRatio: number;
  tier: Tier;
}

export interface Frame {
  /** How far the moment to draw lies between the previous tick (0) and the latest (1). */
  alpha: number;
  /** Since the previous frame; 0 when a still picture is redrawn. */
  seconds: number;
  /** Unpaused seconds since the engine started. */
  time: number;
}
