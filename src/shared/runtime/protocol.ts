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
  setPaused(paused: boolean): void;
  input(change: InputChange): void;
  command(name: string, args: unknown[]): unknown;
  photograph(size?: CanvasSize): Promise<ImageBitmap>;
  ping(): void;
  stop(): void;
}

/** An ordinary canvas cannot cross a port, so an engine on the page finds it under this global. */
export const HANDOVER = 'pocketArcadeHandover';

export interface Handover {
  port: MessagePort;
  canvas?: unknown;
}
