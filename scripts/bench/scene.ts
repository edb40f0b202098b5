import type { Page } from '@playwright/test';
import type { OpenOptions } from '../browser/open-game';

/** One row of the benchmark. */
export interface Scene {
  name: string;
  viewport: { width: number; height: number };
  touch?: boolean;
  /** The frame rate that the scene must hold, or the multiple of the three.js baseline. */
  budget: { fps: number } | { timesBaseline: number };
  /** A save as the game itself would have written it, for a fresh seed. */
  save?(seed: number): string;
  query?(seed: number): OpenOptions['query'];
  /** From the title into the scene, through a player's inputs. */
  enter(page: Page): Promise<void>;
  /** A moment of play, a second or less. It is called again and again while frames are timed. */
  play(page: Page): Promise<void>;
  /** A key that does something visible in this scene, for timing a key to its frame. */
  key?: string;
  /** The game's own timings in milliseconds, taken after the frames. */
  timings?(page: Page): Promise<Record<string, number>>;
}

/** What `scripts/<game>/bench.ts` exports. */
export interface GameBench {
  saveKey: string;
  scenes: Scene[];
  /** Timings that need no browser, such as the cost of a tick, in milliseconds. */
  ruleTimings?(seed: number): Record<string, number>;
}
