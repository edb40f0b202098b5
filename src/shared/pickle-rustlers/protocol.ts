import type { Protocol, RuntimeSettings } from '../runtime/protocol';
import type { Outfit } from './outfits';
import type { RideCommands, WatchView } from './rides/protocol';
import type { Progress, Ride } from './save';
import { TOGETHER_HUD, type TogetherCommands, type TogetherView } from './together/protocol';
import type { SoloView } from './views';

// biome-ignore format: grouped by subject
export const channels = {
  actions: ['left', 'right', 'faster', 'slower', 'shoot', 'lasso', 'pause'],
  hud: [
    'bounty', 'dayBounty', 'delivered', 'golden', 'daylight', 'dusk', 'tears', 'shells', 'towing',
    'price', 'misses', 'threatened', 'opening', 'won',
    'tankSeconds', 'sauceSeconds', 'kingLayers', 'trainSeconds', 'hint', 'lead',
    ...TOGETHER_HUD,
  ],
  cues: [
    'hoof', 'leap', 'land', 'bump', 'cry',
    'throw', 'miss', 'ropesFull', 'roped', 'squeak', 'splash', 'stolen', 'rescued', 'escaped',
    'streakUp', 'streakHeld', 'streakLost', 'wasted', 'spoiled',
    'shotgun', 'click', 'reloaded', 'peel', 'pop', 'split', 'flatten', 'snarl',
    'tankDrop', 'tankIn', 'tankOut', 'cannon', 'blast', 'sauce',
    'onionTank', 'lob', 'clang', 'wreck',
    'smash', 'whistle', 'trainHit', 'mineGold', 'whirled',
    'kingComing', 'kingRoar', 'kingStomp', 'kingStunned', 'summon', 'kingDown',
    'jarTips', 'paid', 'quota', 'lastLight', 'dayWon', 'rideOn', 'sleep', 'dayLost', 'firework',
    'count', 'rustled', 'winged', 'lead', 'secondWind', 'herd', 'riderDown', 'revived',
  ],
} as const;

/** Limits that the HUD draws as rows of icons. */
export const ROPES = 3;
export const SHELLS = 2;
/** A load is clean with at most this many throws and shots that hit nothing. */
export const SPARE_MISSES = 2;
/** This tear ends the evening of a rider who rode on. */
export const EVENING_TEARS = 4;

export type Action = (typeof channels.actions)[number];
export type Cue = (typeof channels.cues)[number];

/** What a new player should do next. The `hint` number of the HUD is an index into this. */
export const HINTS = ['none', 'ride', 'lasso', 'deliver', 'shoot', 'fillRopes', 'cashIn', 'aim', 'board'] as const;
export type Hint = (typeof HINTS)[number];

/** What a poster or Pause asks of whichever ride is under way. */
export type Order = 'nextDay' | 'rideOn' | 'sleep' | 'restartDay';

export type View = WatchView | SoloView | TogetherView;

export interface Settings extends RuntimeSettings {
  shake: boolean;
  flashes: boolean;
}

export interface SoloCommands {
  toTitle(): void;
  /** Starts over on day 1. */
  start(progress: Progress, ride: Ride): void;
  /** Goes to where the saved run stands: the start of its day, or its victory poster. */
  resume(progress: Progress): void;
  /** Puts the poster of the latest run that was won up again. */
  showVictory(progress: Progress): void;
  order(order: Order): void;
  wear(outfit: Outfit): void;
}

export interface PickleRustlers extends Protocol {
  channels: typeof channels;
  commands: RideCommands & SoloCommands & TogetherCommands;
  view: View;
  save: Progress;
  settings: Settings;
}
