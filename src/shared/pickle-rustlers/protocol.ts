import type { Protocol, RuntimeSettings } from '../runtime/protocol';
import type { Progress, Ride, Run } from './save';

// biome-ignore format: grouped by subject
export const channels = {
  actions: ['left', 'right', 'faster', 'slower', 'shoot', 'lasso', 'pause'],
  hud: [
    'bounty', 'delivered', 'daylight', 'dusk', 'tears', 'shells', 'towing',
    'tankSeconds', 'sauceSeconds', 'kingLayers', 'hint',
  ],
  cues: [
    'hoof', 'leap', 'land', 'bump', 'cry',
    'throw', 'miss', 'ropesFull', 'roped', 'squeak', 'splash', 'stolen', 'rescued', 'escaped',
    'shotgun', 'click', 'reloaded', 'peel', 'pop', 'split', 'flatten', 'snarl',
    'tankDrop', 'tankIn', 'tankOut', 'cannon', 'blast', 'sauce',
    'onionTank', 'lob', 'clang', 'wreck',
    'kingComing', 'kingRoar', 'kingStomp', 'summon', 'kingDown',
    'paid', 'quota', 'lastLight', 'dayWon', 'dayLost', 'firework',
  ],
} as const;

/** Limits that the HUD draws as rows of icons. */
export const ROPES = 3;
export const SHELLS = 2;

export type Action = (typeof channels.actions)[number];
export type Cue = (typeof channels.cues)[number];

/** What a new player should do next. The `hint` number of the HUD is an index into this. */
export const HINTS = ['none', 'ride', 'lasso', 'deliver', 'shoot'] as const;
export type Hint = (typeof HINTS)[number];

/** What banners and posters say about a day. */
export interface DayBill {
  number: number;
  name: string;
  twist: string;
  quota: number;
  /** 0 on a day without him. */
  kingLayers: number;
  storm: boolean;
}

export type Defeat = 'sundown' | 'tears';

export type View =
  | { screen: 'title' }
  | { screen: 'play'; day: DayBill }
  | { screen: 'day-end'; day: DayBill; next: DayBill; run: Run; secondsLeft: number; bonus: number; dried: number }
  | { screen: 'lost'; day: DayBill; run: Run; cause: Defeat; delivered: number; bounty: number }
  | { screen: 'victory'; run: Run };

export interface Settings extends RuntimeSettings {
  shake: boolean;
  flashes: boolean;
}

export interface PickleRustlers extends Protocol {
  channels: typeof channels;
  commands: {
    toTitle(): void;
    /** Starts over on day 1. */
    start(progress: Progress, ride: Ride): void;
    /** Goes to where the saved run stands: its dawn, or its victory poster. */
    resume(progress: Progress): void;
    /** From a poster into the saved run's day, be that the next one or the one just lost. */
    rideOn(): void;
  };
  view: View;
  save: Progress;
  settings: Settings;
}
