import { isOnMap, type Point, sitesOfKind, type TargetId } from '../../../../shared/city-breaker/places';
import type { Height, Plan } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { sin } from '../../../../shared/runtime/exact-math';
import { TAU } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, distanceToLeg, least, pathLength, sum } from '../geometry';
import { confine } from './check';
import { knownThreats, legRisk } from './risk';

const { staff: STAFF, sam: SAM, land: LAND } = CONFIG;
type Route = Plan['route'];

export const HEADINGS = Array.from({ length: STAFF.headings }, (_, index) => (index / STAFF.headings) * TAU);
const GATES = HEADINGS.map((heading) => confine('entry', ahead(CENTRE, heading, LAND.ring)));

/** The staff's rule of thumb for a straight leg. It minds the missile sites and the sea, and forgets the flak. */
function roughExposure(briefing: Briefing, from: Point, to: Point): number {
  const missileSites = sitesOfKind('sam').filter((id) => isOnMap(briefing.targets[id]));
  const missiles = sum(missileSites, (id) => {
    const nearness = Math.max(0, 1 - distanceToLeg(briefing.targets[id], from, to) / SAM.range);
    return Math.sqrt(nearness) * briefing.sites[id].health;
  });
  // Over the sea there are flak ships, and no hills to hide behind.
  const overSea = Math.min(from.y, to.y) < -CONFIG.city.radiusY ? STAFF.overSea : 0;
  return missiles + overSea + distance(from, to) / LAND.ring;
}

/** By the book: in one way and out another. */
export function staffRoute(briefing: Briefing, target: TargetId): Route {
  const at = briefing.targets[target];
  const entry = least(GATES, (gate) => roughExposure(briefing, gate, at));
  const apart = GATES.filter(
    (gate) =>
      distance(gate, entry) > LAND.ring * STAFF.gatesApart && pathLength([entry, at, gate]) > STAFF.shortestRoute,
  );
  const exit = least(apart, (gate) => roughExposure(briefing, at, gate));
  // A slight dogleg keeps the target in doubt until the turn.
  const side = Math.sign(sin(bearing(at, entry) - bearing(at, exit))) || 1;
  return { entry, exit, turn: confine('turn', ahead(at, bearing(at, entry) + side * STAFF.dogleg, STAFF.runIn)) };
}

/** From one side of the ring to the other, over the target. */
export function straightRoute(at: Point, heading: number): Route {
  return {
    entry: confine('entry', ahead(at, heading, LAND.ring)),
    turn: confine('turn', ahead(at, heading, STAFF.runIn)),
    exit: confine('exit', ahead(at, heading, -LAND.ring)),
  };
}

/** What a player finds who drags each waypoint until the risk is lowest. */
export function carefulRoute(briefing: Briefing, target: TargetId, height: Height): Route {
  const at = briefing.targets[target];
  const threats = knownThreats(briefing, height);
  const approaches = HEADINGS.map((heading) => {
    const turn = confine('turn', ahead(at, heading, STAFF.runIn));
    const entry = least(GATES, (gate) => legRisk(threats, gate, turn));
    const tooShort = distance(turn, at) < CONFIG.wing.shortestRun;
    return { entry, turn, risk: tooShort ? Infinity : legRisk(threats, entry, turn) + legRisk(threats, turn, at) };
  });
  const { entry, turn } = least(approaches, ({ risk }) => risk);
  return { entry, turn, exit: least(GATES, (gate) => legRisk(threats, at, gate)) };
}
