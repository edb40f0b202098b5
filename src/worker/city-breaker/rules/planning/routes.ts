import type { Point, TargetId } from '../../../../shared/city-breaker/places';
import type { Height, Plan } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { sin } from '../../../../shared/runtime/exact-math';
import { TAU } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, distanceToLeg, least, pathLength, sum } from '../geometry';
import { routeRisk } from '../raid/threats';
import { confine } from './check';

const { staff: STAFF, land: LAND } = CONFIG;
type Route = Plan['route'];

export const HEADINGS = Array.from({ length: STAFF.headings }, (_, index) => (index / STAFF.headings) * TAU);
const GATES = HEADINGS.map((heading) => confine('entry', ahead(CENTRE, heading, LAND.ring)));

/** The staff's rule of thumb for a straight leg. It keeps away from missiles, heavy flak and the sea alike. */
function roughExposure(briefing: Briefing, from: Point, to: Point): number {
  const worst = briefing.threats.filter(({ kind }) => kind !== 'flak');
  const missiles = sum(worst, ({ at, range, strength }) => {
    const nearness = Math.max(0, 1 - distanceToLeg(at, from, to) / range);
    return Math.sqrt(nearness) * strength;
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
  // Every kilometre gives the fighters time, and costs fuel.
  const cost = (...path: Point[]) => routeRisk(briefing.threats, path, height) + pathLength(path) * STAFF.riskPerMetre;
  const approaches = HEADINGS.map((heading) => {
    const turn = confine('turn', ahead(at, heading, STAFF.runIn));
    const entry = least(GATES, (gate) => cost(gate, turn));
    const tooShort = distance(turn, at) < CONFIG.wing.shortestRun;
    return { entry, turn, risk: tooShort ? Infinity : cost(entry, turn, at) };
  });
  const { entry, turn } = least(approaches, ({ risk }) => risk);
  return { entry, turn, exit: least(GATES, (gate) => cost(at, gate)) };
}
