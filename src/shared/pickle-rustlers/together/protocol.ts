import type { InputChange } from '../../runtime/input';
import type { DayBill, Defeat } from '../views';
import type { Lineup } from './lineup';
import type { PosseRun } from './posse-save';

const SEATS = [0, 1, 2, 3] as const;
// biome-ignore format: grouped by subject
const RIDER_NUMBERS = [
  'bounty', 'price', 'misses', 'tears', 'cries', 'shells', 'towing', 'tankSeconds', 'sauceSeconds',
  'advice', 'news', 'newsOf', 'pointsAt', 'pointer',
] as const;

export type RiderNumber = (typeof RIDER_NUMBERS)[number];
export type RiderHudName = `${RiderNumber}${(typeof SEATS)[number]}`;

/** For each seat, the names of its numbers in the HUD. */
export const RIDER_HUD = SEATS.map(
  (seat) => Object.fromEntries(RIDER_NUMBERS.map((name) => [name, name + seat])) as Record<RiderNumber, RiderHudName>,
);
/** `count` is the 3, 2, 1 before a round. */
export const TOGETHER_HUD = ['count' as const, ...RIDER_HUD.flatMap((names) => Object.values(names))];

/** What a rider should do now. Their `advice` number is an index into this. */
export const ADVICE = [
  'none',
  'ride',
  'lasso',
  'rustle',
  'deliver',
  'blast',
  'down',
  'rescue',
  'hopIn',
  'gunner',
] as const;
export type Advice = (typeof ADVICE)[number];

/**
 * What is stamped on one rider's pane. Their `news` number counts the stamps and names the latest, and
 * `newsOf` is the seat of the other rider in it, or -1.
 */
// biome-ignore format: grouped by subject
export const NEWS = [
  'go', 'streakUp', 'streakLost', 'spoiled', 'fullLoad', 'golden', 'thief', 'tankDrop', 'tankIn', 'sauce', 'whirled',
  'lastLight', 'rustled', 'robbed', 'winged', 'hit', 'lead', 'secondWind', 'goldRush',
  'lastTear', 'friendDown', 'rescued', 'hero', 'kingComing', 'kingDown', 'quota',
] as const;
export type News = (typeof NEWS)[number];

/** What a rider's `pointsAt` number means where it is no seat. */
export const POINTS_AT = { nothing: -1, gold: -2 };
/** Their `pointer` number is its bearing, clockwise, in this many steps. */
export const POINTER_STEPS = 16;
export const STARS_TO_WIN = 2;

/** One rider's Showdown so far. */
export interface Standing {
  /** Rounds won. */
  stars: number;
  bounty: number;
  rustled: number;
  hits: number;
  robbed: number;
}

interface Riding {
  lineup: Lineup;
  day: DayBill;
}

export interface ShowdownPlay extends Riding {
  screen: 'showdown';
  round: number;
  standings: Standing[];
  /** Seats, once the round is over. */
  roundWinners: number[];
}

export interface ShowdownEnd {
  screen: 'showdown-end';
  lineup: Lineup;
  standings: Standing[];
  winners: number[];
  /** Showdowns won by each seat, over all rematches. */
  tally: number[];
}

/** Every view of a Posse carries what to save: the dawn that it would go on from, and its bounty so far. */
interface PosseProgress extends Riding {
  posse: PosseRun;
  bounty: number;
}

export interface PossePlay extends PosseProgress {
  screen: 'posse';
  /** They have ridden on from the day's poster. */
  evening: boolean;
}

export interface PosseEnd extends PosseProgress {
  screen: 'posse-end';
  outcome: 'won' | 'victory' | Defeat;
  next: DayBill;
  delivered: number;
  /** Today's, by seat. */
  shares: { bounty: number; rescues: number }[];
  /** What the daylight at quota paid. It is nobody's share. */
  daylightBonus: number;
  /** The daylight that is left to ride on in, or 0 if they cannot. */
  eveningSeconds: number;
}

export type TogetherView = ShowdownPlay | ShowdownEnd | PossePlay | PosseEnd;

export interface TogetherCommands {
  steer(seat: number, change: InputChange): void;
  /** After another Showdown it is a rematch, and the tally goes on. */
  startShowdown(lineup: Lineup, valley: string): void;
  /** Rides the day at which a Posse stands. */
  startPosse(lineup: Lineup, run: PosseRun): void;
}
