import type { Pace, Totals } from '../../../shared/pickle-rustlers/save';
import type { Defeat, Earning, Ledger } from '../../../shared/pickle-rustlers/views';
import type { Rng } from '../../../shared/runtime/random';
import type { Body, Point } from './bodies';
import type { DayPlan } from './days';
import type { Events } from './events';
import type { ModeRules } from './mode';
import type { Trigger } from './player/trigger';
import type { Valley } from './valley';

/** One day of a run. Every `…Seconds` field counts down to 0; every `age` counts up. */
export interface World {
  valley: Valley;
  plan: DayPlan;
  pace: Pace;
  mode: ModeRules;
  rng: Rng;
  events: Events;
  ticks: number;
  /** The scenes behind the title and the victory party look like a day, but nothing is at stake. */
  phase: 'opening' | 'riding' | 'won' | Defeat | 'title' | 'party';
  openingSeconds: number;
  /** From the end of the day until its poster. */
  curtainSeconds: number;
  daylightSeconds: number;
  /** From the moment that the quota is made, also while the riders ride on. */
  won: boolean;
  rodeOn: boolean;
  /** In pickles' worth: a golden dill counts three. */
  delivered: number;
  /** For each pickle in the jar, whether it is golden. */
  jarred: boolean[];
  /** Of the whole run, today included. */
  totals: Totals;
  earlierDays: readonly number[];
  ledger: Ledger;
  /** How many things each line of the ledger paid for. For the streak, the highest price. */
  counts: Record<Earning, number>;
  riders: [Rider, ...Rider[]];
  pickles: Pickle[];
  foes: Foe[];
  shells: Shell[];
  bottles: Bottle[];
  /** A ring that is written round and round. */
  flames: Flame[];
  flamesLit: number;
  abrams: Abrams;
  train: Train | undefined;
  devils: Devil[];
  /** Until the next of each appears. */
  arrivals: { pickle: number; onion: number; onionTank: number; bottle: number; king: number };
  /** The King's layers, counted before he comes and after he falls too. */
  kingLayers: number;
}

/** Riders who ride as one hold the same streak. */
export interface Streak {
  /** The factor on what the jar pays. */
  price: number;
}

export interface Rider extends Body {
  /** Their place in `riders`. */
  seat: number;
  /** What they have earned today. */
  bounty: number;
  streak: Streak;
  /** Throws and shells that hit nothing since the last load, up to the one that spoils it. */
  misses: number;
  /** The horse waits at dawn until the player first touches the controls. */
  underway: boolean;
  speed: number;
  /** The ground's factor on their speed: above 1 on the street and along furrows, below 1 across them. */
  footing: number;
  /** -1 is hard left, 1 is hard right. */
  steer: number;
  tears: number;
  safeSeconds: number;
  leapSeconds: number;
  bumpSeconds: number;
  tankSeconds: number;
  sauceSeconds: number;
  gun: Trigger;
  lasso: Trigger;
  shells: number;
  gunSeconds: number;
  reloadSeconds: number;
  /** Where the gun or the turret points, and at whom. */
  aim: number;
  mark: Foe | undefined;
  /** The pickle inside the target ring. */
  ringed: Pickle | undefined;
  throwSeconds: number;
  thrownAt: Pickle | undefined;
  towed: Pickle[];
  /** Until the next towed pickle jumps into the jar. */
  unloadSeconds: number;
  /** The rest is for riding together. This is a mode's factor on their speed. */
  speedShare: number;
  /** The fallen friend inside the target ring, to whom the lasso flies while `throwSeconds` runs. */
  friend: Rider | undefined;
  /** The rival whom the gun points at, in place of its mark. */
  rival: Rider | undefined;
  /** The driver in whose turret they sit. Their heading is then the turret's. */
  gunnerOf: Rider | undefined;
  /** No rival can take anything from them for so long. */
  guardedSeconds: number;
}

export interface Pickle extends Body {
  golden: boolean;
  state: 'free' | 'roped' | 'stolen' | 'whirled' | 'jumping';
  /** Whose rope it is on, or jumped from. */
  owner: Rider | undefined;
  /** The streak's price when it jumped. */
  price: number;
  /** Where a golden dill from the mine lingers. */
  home: Point | undefined;
  age: number;
  afraid: boolean;
  /** Where it hops to while it is free, and how fast. */
  whim: number;
  hopSpeed: number;
  /** It lies still until it is this old. */
  dazedUntil: number;
  speedX: number;
  speedZ: number;
  ropeLength: number;
  gone: boolean;
}

export type OnionState = 'walk' | 'crouch' | 'lunge' | 'dazed' | 'flee';
export type KingState = 'entrance' | 'roar' | 'hunt' | 'windUp' | 'charge' | 'leap' | 'rest' | 'stunned';

export interface Foe extends Body {
  kind: 'thief' | 'bully' | 'guard' | 'tank' | 'king';
  /** The rider whom it is after. */
  quarry: Rider;
  /** A tank's armour counts as its layers. */
  layers: number;
  radius: number;
  state: OnionState | KingState;
  stateSeconds: number;
  age: number;
  attacks: number;
  attackSeconds: number;
  hurtSeconds: number;
  burnSeconds: number;
  /** The pickle that a thief is after or, while it flees, holds. */
  loot: Pickle | undefined;
  /** The heading that a walking onion turns to. */
  course: number;
  /** Where the King will land. */
  goal: Point;
  pushX: number;
  pushZ: number;
  gone: boolean;
}

/** In flight toward its `x` and `z`. */
export interface Shell extends Point {
  from: Point;
  /** Undefined for the onions' shells. */
  gunner: Rider | undefined;
  flight: number;
  age: number;
  gone: boolean;
}

export interface Bottle extends Point {
  gone: boolean;
}

export interface Flame extends Point {
  seconds: number;
  /** Of the rider who lit it. */
  seat: number;
}

export interface Abrams extends Point {
  heading: number;
  state: 'due' | 'falling' | 'parked' | 'driven' | 'spent';
  seconds: number;
  driver: Rider | undefined;
}

export interface Train {
  /** 1 along the railway's heading, -1 against it. */
  direction: number;
  /** Until it enters the valley. 0 while it crosses. */
  dueSeconds: number;
  /** Metres from the railway's middle in its direction of travel. It holds outside the valley too. */
  nose: number;
}

export interface Devil extends Body {
  /** Its angle round the jar, and its distance from it. */
  around: number;
  fromJar: number;
  carried: Pickle[];
}
