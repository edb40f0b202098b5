import type { Point, SiteId, TargetId } from '../../../../shared/city-breaker/places';
import type { Plan, Store } from '../../../../shared/city-breaker/plan';
import type { Cue } from '../../../../shared/city-breaker/protocol';
import type { Aircraft, Crater } from '../../../../shared/city-breaker/save';
import type { ComplicationKind, SavedRaid } from '../../../../shared/city-breaker/sortie';
import type { Threat } from '../../../../shared/city-breaker/threat';
import { length } from '../../../../shared/runtime/math';
import type { Rng } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import type { Homes } from '../city/homes';

// The plain fields of a raid are described where they are saved, in `shared/city-breaker/sortie.ts`. Here they gain
// what a save cannot hold: references, sets, and all that follows from the campaign.

/** Metres between two poses of the trail. Saved raids depend on it. */
export const TRAIL_STEP = 20;

export interface Position extends Point {
  altitude: number;
}

export interface Pose extends Position {
  heading: number;
}

/** A pose that the leader has passed. Its direction is kept too, since every aircraft needs it on every tick. */
export interface TrailStep extends Pose {
  east: number;
  south: number;
}

export type Flight = SavedRaid['flight'];
export type Complication = SavedRaid['complications'][number];
export type Barrage = Defence['barrages'][number];
export type Searchlight = Defence['searchlights'][number];
export type Plane = Omit<SavedRaid['planes'][number], 'aircraft'> & { aircraft: Aircraft; cruise: number };
export type Missile = Omit<SavedRaid['missiles'][number], 'prey'> & { prey: Plane | undefined };
export type Fighter = Omit<SavedRaid['fighters'][number], 'prey'> & { prey: Plane | undefined };
export type Atoll = Omit<SavedRaid['atolls'][number], 'prey'> & { prey: Fighter };

export interface Bomb {
  store: Store;
  from: Position;
  to: Point;
  releasedAt: number;
  landsAt: number;
  ours: boolean;
}

/** Something to see and hear. The list is emptied at the start of each tick. */
export interface RaidEvent extends Position {
  kind: Cue;
  size: number;
}

/** The city as the raid is leaving it. */
export interface Ground {
  sites: Record<SiteId, { at: Point; health: number; strikes: number }>;
  coal: number;
  supply: number;
  homes: Homes;
  craters: Crater[];
}

export type Course = SavedRaid['course'] & {
  /** Where the briefing put each target, and the defences. */
  briefed: Record<TargetId, Point>;
  threats: Threat[];
  track: Point[];
};

/** Our aircraft. */
export interface Force {
  planes: Plane[];
  /** Those still with the formation, leader first. */
  flying: Plane[];
  formation: SavedRaid['formation'];
  trail: TrailStep[];
}

export type Bay = SavedRaid['bay'] & {
  /** Those in the air. */
  bombs: Bomb[];
};

export type Arms = SavedRaid['arms'] & { atolls: Atoll[]; shotAt: Fighter | undefined };

export type Defence = SavedRaid['defence'] & {
  /** SAM sites that have given themselves away. */
  emitters: Set<SiteId>;
  missiles: Missile[];
  fighters: Fighter[];
};

export interface Raid {
  city: City;
  plan: Plan;
  rng: Rng;
  tickSeconds: number;
  seconds: number;
  over: boolean;
  conditions: SavedRaid['conditions'];
  ground: Ground;
  course: Course;
  pilot: SavedRaid['pilot'];
  flight: Flight;
  force: Force;
  bay: Bay;
  arms: Arms;
  defence: Defence;
  complications: Complication[];
  events: RaidEvent[];
  radio: SavedRaid['radio'];
}

/** The complication of this kind, while it lasts. */
export function ongoing(raid: Raid, kind: ComplicationKind): Complication | undefined {
  return raid.complications.find((one) => one.kind === kind && one.stage === 'on');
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
