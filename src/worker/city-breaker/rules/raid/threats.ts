import { type Point, sitesOfKind } from '../../../../shared/city-breaker/places';
import type { Height } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Threat } from '../../../../shared/city-breaker/threat';
import { square } from '../../../../shared/runtime/exact-math';
import { clamp, TAU } from '../../../../shared/runtime/math';
import { between } from '../../../../shared/runtime/random';
import { type City, rngFor } from '../city/city';
import { working } from '../city/network';
import { CONFIG } from '../config';
import { ahead, CENTRE, distance, least, roll, rounded, sum } from '../geometry';

const { barrage: BARRAGE, risk: RISK } = CONFIG;

/** Heavy flak rings the city. Its sites stand unevenly, so that some gaps are wide and some are not. */
export function heavyFlakSites(seed: string): Point[] {
  const rng = rngFor(seed, 'heavy flak');
  const turn = between(rng, 0, TAU);
  return Array.from({ length: BARRAGE.sites }, (_, index) => {
    const place = index + between(rng, -BARRAGE.unevenness, BARRAGE.unevenness);
    return rounded(ahead(CENTRE, turn + (place / BARRAGE.sites) * TAU, roll(rng, BARRAGE.ring)));
  });
}

/** Guns cannot hide. Missile sites are where, and as sound as, intelligence last had them. */
export function knownThreats(city: City, { seed, sites }: Campaign): Threat[] {
  const guns = (kind: Threat['kind'], places: Point[], range: number) =>
    places.map((at): Threat => ({ kind, at, range, strength: 1 }));
  const missiles = sitesOfKind('sam').map((id): Threat => {
    const strength = working(sites[id].believed);
    return { kind: 'sam', at: sites[id].seenAt, range: CONFIG.sam.range, strength };
  });
  return [
    ...guns('flak', city.flak, CONFIG.flak.range),
    ...guns('heavy', heavyFlakSites(seed), BARRAGE.range),
    ...missiles.filter(
      ({ at, strength }) => strength > CONFIG.sam.outBelow && distance(CENTRE, at) < CONFIG.land.extent,
    ),
  ];
}

/** The share of its guns that a heavy site brings to bear on something so far away. */
export const weightOfFire = (metres: number) => square(Math.max(0, 1 - metres / BARRAGE.range));

/** Kilometres of a straight leg within a threat's reach. Those of heavy flak count by their weight of fire. */
function exposure({ kind, at, range }: Threat, from: Point, to: Point): number {
  const span = distance(from, to);
  if (span === 0) return 0;
  const along = ((at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y)) / span;
  const missSquared = square(distance(from, at)) - square(along);
  if (missSquared >= square(range)) return 0;
  const halfChord = Math.sqrt(square(range) - missSquared);
  const enters = clamp(along - halfChord, 0, span);
  const inside = clamp(along + halfChord, 0, span) - enters;
  if (kind !== 'heavy') return inside / 1000;
  let weight = 0;
  for (let sample = 0.5; sample < RISK.samples; sample++) {
    const past = enters + (inside * sample) / RISK.samples - along;
    weight += weightOfFire(Math.sqrt(Math.abs(missSquared) + square(past)));
  }
  return (weight / RISK.samples) * (inside / 1000);
}

/** About how many aircraft the autopilot loses from a standard package to these threats, along a path. */
export function routeRisk(threats: readonly Threat[], path: readonly Point[], height: Height): number {
  return sum(threats, (threat) => {
    const km = sum(path, (to, index) => exposure(threat, path[index - 1] ?? to, to));
    // A missile site needs time to lock on, and has only so many missiles.
    const counted = threat.kind === 'sam' ? clamp(km - RISK.lockKm, 0, RISK.spentKm) : km;
    return counted * threat.strength * RISK.perKm[threat.kind][height];
  });
}

/** The place on the ring to which the way is shortest, counting risk as distance. */
export function safestWayOut(threats: readonly Threat[], from: Point, height: Height): Point {
  const gates = Array.from({ length: RISK.gates }, (_, gate) =>
    ahead(CENTRE, (gate / RISK.gates) * TAU, CONFIG.land.ring),
  );
  return least(gates, (gate) => distance(from, gate) + routeRisk(threats, [from, gate], height) * RISK.metresPerLoss);
}
