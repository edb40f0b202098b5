import type { Run } from './save';

export const PLACES = {
  street: 'Main Street',
  fields: 'The Onion Fields',
  railway: 'Gherkin Mine',
  saltFlat: 'The Salt Flat',
  canyon: 'The King’s Canyon',
} as const;
export type Place = keyof typeof PLACES;

export const MODIFIERS = {
  goldRush: 'Gold Rush',
  dustStorm: 'Dust Storm',
  ironHorse: 'Iron Horse',
  twisters: 'Twisters',
  fiveAlarm: 'Five-Alarm',
  bigOnions: 'Bumper Crop',
  royalVisit: 'Royal Visit',
} as const;
export type Modifier = keyof typeof MODIFIERS;

/** What banners and posters say about a day. */
export interface DayBill {
  number: number;
  name: string;
  place: Place;
  twist: string;
  /** How to make the most of the place. */
  tip: string;
  /** Only an Encore has any. */
  modifiers: readonly Modifier[];
  quota: number;
  /** 0 on a day without him. */
  kingLayers: number;
  storm: boolean;
}

export const EARNINGS = ['pickles', 'golden', 'streak', 'layers', 'tanks', 'king', 'daylight'] as const;
export type Earning = (typeof EARNINGS)[number];

/** A day's bounty in dollars, by what earned it. */
export type Ledger = Record<Earning, number>;

/** A day as its poster tells it. */
export interface DayResult {
  day: DayBill;
  ledger: Ledger;
  /** How many of each line's things there were. For the streak, the highest price. */
  counts: Record<Earning, number>;
  /** Of the whole run, this day included. */
  bounty: number;
  /** In pickles' worth. */
  delivered: number;
  /** Whether the bounty beats the record that stood at the start of the day. */
  isRecord: boolean;
}

/** What a rider who rides on would start with. */
export interface Evening {
  seconds: number;
  price: number;
}

export type Defeat = 'sundown' | 'tears';

export type SoloView =
  | { screen: 'title' }
  | { screen: 'play'; day: DayBill; run: Run; evening: boolean }
  | ({
      screen: 'day-end';
      next: DayBill;
      run: Run;
      dried: number;
      /** While the rider may still ride on. */
      evening: Evening | undefined;
      rodeOn: boolean;
      /** The stars that the player had at the start of the day. */
      starsBefore: number;
    } & DayResult)
  | ({ screen: 'lost'; run: Run; cause: Defeat } & DayResult)
  | { screen: 'victory'; run: Run };
