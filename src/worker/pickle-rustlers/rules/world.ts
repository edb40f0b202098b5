import type { Action, Defeat } from '../../../shared/pickle-rustlers/protocol';
import type { Pace, Totals } from '../../../shared/pickle-rustlers/save';
import type { Input } from '../../../shared/runtime/input';
import type { Rng } from '../../../shared/runtime/random';
import type { Body, Point } from './bodies';
import type { DayPlan } from './days';
import type { Events } from './events';
import type { Trigger } from './player/trigger';
import type { Valley } from './valley';

export type Reins = Input<Action>;

/** One day of a run. Every `…Seconds` field counts down to 0; every `age` counts up. */
export interface World {
  valley: Valley;
  plan: DayPlan;
  pace: Pace;
  rng: Rng;
  events: Events;
  ticks: number;
  /** A pageant is the title or the victory party: it looks like a day, but nothing is at stake. */
  phase: 'riding' | 'won' | Defeat | 'title' | 'party';
  /** From the end of the day until its poster. */
  curtainSeconds: number;
  daylightSeconds: number;
  /** In pickles' worth: a golden dill counts three. */
  delivered: number;
  /** For each pickle in the jar, whether it is golden. */
  jarred: boolean[];
  totals: Totals;
  rider: Rider;
  pickles: Pickle[];
  foes: Foe[];
  shells: Shell[];
  bottles: Bottle[];
  /** A ring that is written round and round. */
  flames: Flame[];
  flamesLit: number;
  abrams: Abrams;
  /** Until the next of each appears. */
  arrivals: { pickle: number; onion: number; onionTank: number; bottle: number; king: number };
  /** The King's layers, counted before he comes and after he falls too. */
  kingLayers: number;
}

export interface Rider extends Body {
  /** The horse waits at dawn until the player first touches the reins. */
  underway: boolean;
  speed: number;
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
}

export interface Pickle extends Body {
  golden: boolean;
  state: 'free' | 'roped' | 'stolen' | 'jumping';
  age: number;
  afraid: boolean;
  /** Where it strolls to. */
  whim: number;
  speedX: number;
  speedZ: number;
  ropeLength: number;
  gone: boolean;
}

export type OnionState = 'walk' | 'crouch' | 'lunge' | 'dazed' | 'flee';
export type KingState = 'entrance' | 'roar' | 'hunt' | 'windUp' | 'charge' | 'leap' | 'rest';

export interface Foe extends Body {
  kind: 'thief' | 'bully' | 'guard' | 'tank' | 'king';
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
  /** Where the King will land. */
  goal: Point;
  pushX: number;
  pushZ: number;
  gone: boolean;
}

/** In flight toward its `x` and `z`. */
export interface Shell extends Point {
  from: Point;
  friendly: boolean;
  flight: number;
  age: number;
  gone: boolean;
}

export interface Bottle extends Point {
  gone: boolean;
}

export interface Flame extends Point {
  seconds: number;
}

export interface Abrams extends Point {
  heading: number;
  state: 'due' | 'falling' | 'parked' | 'driven' | 'spent';
  seconds: number;
}
