import { isOnMap, type Point, sitesOfKind } from '../../../../shared/city-breaker/places';
import type { Height, Plan } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { square } from '../../../../shared/runtime/exact-math';
import { clamp } from '../../../../shared/runtime/math';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { distance, sum } from '../geometry';
import { routeOf } from './check';

const { risk: RISK, sam: SAM, flak: FLAK } = CONFIG;

/** A gun or missile site that we know of. */
export interface Threat {
  at: Point;
  reach: number;
  /** Risk for each kilometre flown within its reach. */
  weight: number;
}

export function knownThreats({ targets, sites, flak }: Briefing, height: Height): Threat[] {
  const missileSites = sitesOfKind('sam').filter((id) => isOnMap(targets[id]) && working(sites[id].health) > SAM.outBelow);
  return [
    ...missileSites.map((id) => ({ at: targets[id], reach: SAM.range, weight: RISK.missile[height] })),
    ...flak.map((at) => ({ at, reach: FLAK.range, weight: RISK.flak[height] })),
  ];
}

function metresWithin({ at, reach }: Threat, from: Point, to: Point, metres: number): number {
  const along = ((at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y)) / (metres || 1);
  const half = Math.sqrt(Math.max(0, square(reach) - square(distance(from, at)) + square(along)));
  return clamp(along + half, 0, metres) - clamp(along - half, 0, metres);
}

/** Every kilometre carries some risk, since it gives the fighters time. */
export function legRisk(threats: readonly Threat[], from: Point, to: Point): number {
  const metres = distance(from, to);
  return (metres * RISK.perKm + sum(threats, (threat) => metresWithin(threat, from, to, metres) * threat.weight)) / 1000;
}

export function routeRisk(briefing: Briefing, plan: Plan): number {
  const threats = knownThreats(briefing, plan.height);
  const path = routeOf(briefing, plan);
  return Math.round(sum(path, (to, index) => legRisk(threats, path[index - 1] ?? to, to)));
}
