import type { Page } from '@playwright/test';
import type { OpenOptions } from '../browser/open-game';

/** How to get to a part of a game. */
export interface Setting {
  name: string;
  viewport: { width: number; height: number };
  touch?: boolean;
  /** The scene counts only with this many particles alive, as read from the overlay of frame times. */
  particles?: number;
  /** A save as the game itself would have written it, for a fresh seed. */
  save?(seed: number): string;
  query?(seed: number): OpenOptions['query'];
  /** From the title into the scene, through a player's inputs. */
  enter(page: Page): Promise<void>;
}

/** One row of the benchmark. */
export interface Scene extends Setting {
  /** The frame rate that the scene must hold, or the multiple of the three.js baseline. */
  budget: { fps: number } | { timesBaseline: number };
  /** A moment of play, a second or less. It is called again and again while frames are timed. */
  play(page: Page): Promise<void>;
  /** A key that does something visible in this scene, for timing a key to its frame. */
  key?: string;
  /** The game's own timings in milliseconds, taken after the frames. */
  timings?(page: Page): Promise<Record<string, number>>;
}

/** Rounds of play over which the heap must stay flat. */
export interface Endurance extends Setting {
  rounds: number;
  /** What the data may grow by, for the game's own records and the browser's. */
  growthMb: number;
  round(page: Page): Promise<void>;
}

/** What `scripts/<game>/bench.ts` exports. */
export interface GameBench {
  saveKey: string;
  scenes: Scene[];
  endurance?: Endurance;
  /** Timings that need no browser, such as the cost of a tick, in milliseconds. */
  ruleTimings?(seed: number): Record<string, number>;
}
