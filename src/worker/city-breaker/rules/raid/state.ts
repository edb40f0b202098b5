import type { Point, SiteId, TargetId } from '../../../../shared/city-breaker/places';
import type { Height, Plan, Store } from '../../../../shared/city-breaker/plan';
import type { Cue, FORMATIONS, RELEASE_MODES } from '../../../../shared/city-breaker/protocol';
import type { Aircraft, Crater } from '../../../../shared/city-breaker/save';
import type { Weather } from '../../../../shared/city-breaker/views';
import { length } from '../../../../shared/runtime/math';
import type { Rng } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import type { Homes } from '../city/homes';

export interface Position extends Point {
  altitude: number;
}

export interface Pose extends Position {
  heading: number;
}

/** The formation's leading point, which the pilot flies and every aircraft follows. */
export interface Flight extends Pose {
  speed: number;
  /** Each from -1 to 1. */
  bank: number;
  pitch: number;
  throttle: number;
  /** Metres along the trail. */
  flown: number;
  /** Metres over the ground. */
  clearance: number;
}

export interface Plane extends Pose {
  aircraft: Aircraft;
  cruise: number;
  back: number;
  side: number;
  hull: number;
  fuel: number;
  bombs: number;
  hung: boolean;
  /** How many of the leader's releases it has followed. */
  dropsDone: number;
  /** Seconds left until a burning engine explodes. */
  fire: number | undefined;
  bottles: number;
  deadEngines: number;
  leaking: boolean;
  hydraulics: 'sound' | 'out' | 'backup';
  lostTo: string | undefined;
}

export interface Bomb {
  store: Store;
  from: Position;
  to: Point;
  releasedAt: number;
  landsAt: number;
  /** Another wing's bombs count for nothing in our score, though they kill the same. */
  ours: boolean;
}

export interface Battery {
  id: SiteId;
  lock: number;
  reload: number;
  missiles: number;
}

export interface Missile extends Pose {
  site: Point;
  /** Undefined once the lock is broken. */
  prey: Plane | undefined;
  age: number;
  notched: number;
}

export interface Fighter extends Pose {
  prey: Plane | undefined;
  fuel: number;
  breaking: number;
  firing: boolean;
  down: boolean;
}

export interface Atoll extends Pose {
  prey: Fighter;
  age: number;
}

export interface Searchlight {
  base: Point;
  spot: Point;
  phase: number;
  lit: boolean;
  holding: boolean;
}

/** Something to see and hear. The list is emptied at the start of each tick. */
export interface RaidEvent extends Position {
  kind: Cue;
  size: number;
}

/** What no order can change. */
export interface Conditions {
  day: number;
  weather: Weather;
  /** 0 at night, 1 by day. */
  light: number;
  danger: number;
}

/** The city as the raid is leaving it. */
export interface Ground {
  sites: Record<SiteId, { at: Point; health: number; strikes: number }>;
  coal: number;
  supply: number;
  homes: Homes;
  craters: Crater[];
}

/** Where the raid is going, and where it has been. */
export interface Course {
  /** Where the briefing put each target. */
  briefed: Record<TargetId, Point>;
  target: TargetId;
  alternate: TargetId;
  aim: Point;
  /** The autopilot's misjudgement of the target, in standard deviations. */
  aimError: Point;
  leg: 'in' | 'run' | 'around' | 'home';
  height: Height;
  track: Point[];
}

/** Who has the leader's controls. */
export interface Pilot {
  auto: boolean;
  flownByHand: boolean;
  hurtAt: number;
}

/** Our aircraft. */
export interface Force {
  planes: Plane[];
  /** Those still in the air, leader first. */
  flying: Plane[];
  formation: (typeof FORMATIONS)[number];
  trail: Pose[];
}

/** The bomb bays, what has left them, and the pathfinder's markers. */
export interface Bay {
  doorsWanted: boolean;
  /** From 0, shut, to 1, open. */
  doors: number;
  mode: (typeof RELEASE_MODES)[number];
  drops: { flown: number; mode: Bay['mode']; speed: number; bank: number }[];
  /** Those in the air. */
  bombs: Bomb[];
  dropped: number;
  hits: number;
  flares: number;
  markedUntil: number;
}

/** What the raid defends itself with. */
export interface Arms {
  chaff: number;
  chaffAt: number;
  atollsLeft: number;
  atollAt: number;
  atolls: Atoll[];
  heat: number;
  jammed: boolean;
  shooting: 'nose' | 'tail' | undefined;
  shotAt: Fighter | undefined;
}

/** What the city defends itself with. */
export interface Defence {
  /** From 0, asleep, to 1. */
  alert: number;
  batteries: Battery[];
  /** SAM sites that have given themselves away. */
  emitters: Set<SiteId>;
  missiles: Missile[];
  guns: { at: Point; reload: number }[];
  shells: (Position & { from: Point; burstsAt: number })[];
  searchlights: Searchlight[];
  coned: boolean;
  fightersWaiting: number;
  fighters: Fighter[];
}

export interface Raid {
  city: City;
  plan: Plan;
  rng: Rng;
  tickSeconds: number;
  seconds: number;
  over: boolean;
  conditions: Conditions;
  ground: Ground;
  course: Course;
  pilot: Pilot;
  flight: Flight;
  force: Force;
  bay: Bay;
  arms: Arms;
  defence: Defence;
  /** Another wing's bombs, from above. */
  wave: (Point & { fallsAt: number }) | 'expected' | undefined;
  events: RaidEvent[];
  radio: { second: number; text: string }[];
}

/** `distance` sees points of every shape and is slow for it. The defences ask this of each gun and lamp, every tick. */
export const rangeFrom = ({ flight }: Raid, place: Point) => length(flight.x - place.x, flight.y - place.y);

export function emit(raid: Raid, kind: Cue, at: Point & { altitude?: number }, size = 1): void {
  raid.events.push({ kind, x: at.x, y: at.y, altitude: at.altitude ?? 0, size });
}

export function say(raid: Raid, text: string): void {
  raid.radio.push({ second: Math.floor(raid.seconds), text });
}

/** True on one tick in each period, for things too slow or too costly to do on all of them. */
export function every(raid: Raid, period: number): boolean {
  return Math.floor(raid.seconds / period + 1e-6) > Math.floor((raid.seconds - raid.tickSeconds) / period + 1e-6);
}
