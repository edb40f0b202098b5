import type { InputChange } from './input';

export const QUALITY_TIERS = ['low', 'medium', 'high'] as const;
export type Tier = 0 | 1 | 2;

/** The settings that the runtime acts on, where a game declares them. */
export interface RuntimeSettings {
  sound?: boolean;
  music?: boolean;
  /** 0 to 100. */
  volume?: number;
  quality?: 'auto' | (typeof QUALITY_TIERS)[number];
  profiling?: boolean;
  leftHanded?: boolean;
  vibration?: boolean;
}

/** How much the engine should do: real-time play, a menu in use, a menu left alone, or nothing. */
export type Activity = 'playing' | 'browsing' | 'resting' | 'paused';

/** What automatic quality has found out about a device. The page keeps it for the next start. */
export interface LearnedQuality {
  tier: Tier;
  pixelRatio: number;
  /** The high tier was too slow in play, however well it may run behind a title. */
  highTierFailed: boolean;
}

export interface SpeedTestResult {
  frameMs: number[];
  tier: Tier;
  /** The canvas, in its own pixels. */
  width: number;
  height: number;
}

/** The names that both threads of a game agree on. */
export interface Channels {
  actions: readonly string[];
  /** Numbers that change during real-time play. */
  hud: readonly string[];
  /** One-off events, mostly sounds. */
  cues: readonly string[];
}

/** Everything that crosses one game's link. Each game extends this in `src/shared/<game>/`. */
export interface Protocol {
  channels: Channels;
  commands: { toTitle(): void };
  view: unknown;
  save: unknown;
  settings: RuntimeSettings;
}

export type ActionOf<P extends Protocol> = P['channels']['actions'][number];
export type HudOf<P extends Protocol> = P['channels']['hud'][number];
export type CueOf<P extends Protocol> = P['channels']['cues'][number];

export interface CanvasSize {
  cssWidth: number;
  cssHeight: number;
  devicePixelRatio: number;
}

/** What the page offers the engine. */
export interface PageApi {
  /** Reads a snapshot and hands its buffer back for the next one. */
  snapshot(buffer: ArrayBuffer): ArrayBuffer;
  show(view: unknown): void;
  save(data: unknown): void;
  learned(quality: LearnedQuality): void;
  contextLost(): void;
  crashed(reason: string): void;
}

/** What the engine offers the page. */
export interface EngineApi {
  /** Whether this thread can really draw the game. Asked before the one-way canvas transfer. */
  canDraw(): boolean;
  start(page: PageApi, settings: RuntimeSettings): void;
  /** Draws on a new canvas from now on. Without one, the canvas comes from the handover. */
  attach(size: CanvasSize, canvas?: OffscreenCanvas): void;
  resize(size: CanvasSize): void;
  configure(settings: RuntimeSettings): void;
  setActivity(activity: Activity): void;
  recall(quality: LearnedQuality): void;
  input(change: InputChange): void;
  /** Answers only once the page has taken every view and save that the engine sent before. */
  command(name: string, args: unknown[]): Promise<unknown>;
  startSpeedTest(): void;
  endSpeedTest(): SpeedTestResult;
  photograph(size?: CanvasSize): Promise<ImageBitmap>;
  ping(): void;
  stop(): void;
}

/** The id of the script with the code that both threads use, and the name of the function that it defines. */
export const SHARED_CODE = 'pocketArcadeShared';

/** An ordinary canvas cannot cross a port, so an engine on the page finds it under this global. */
export const HANDOVER = 'pocketArcadeHandover';

export interface Handover {
  port: MessagePort;
  canvas?: unknown;
}
