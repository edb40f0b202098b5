import type { Point, TargetId } from '../../../../shared/city-breaker/places';
import type { Height, Plan } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { sin } from '../../../../shared/runtime/exact-math';
import { TAU } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, least, pathLength } from '../geometry';
import { routeRisk } from '../raid/threats';
import { confine } from './check';

const { staff: STAFF, land: LAND } = CONFIG;
type Route = Plan['route'];

export const HEADINGS = Array.from({ length: STAFF.headings }, (_, index) => (index / STAFF.headings) * TAU);
const GATES = HEADINGS.map((heading) => confine('entry', ahead(CENTRE, heading, LAND.ring)));

/** Every kilometre counts for something, since it gives the fighters time and costs fuel. */
const costOf = ({ threats }: Briefing, height: Height, ...path: Point[]) =>
  routeRisk(threats, path, height) + pathLength(path) * STAFF.riskPerMetre;

/** By the book: straight in by the safest gate, and out by quite another. */
export function staffRoute(briefing: Briefing, target: TargetId): Route {
  const at = briefing.targets[target];
  const entry = least(GATES, (gate) => costOf(briefing, 'med', gate, at));
  const apart = GATES.filter(
    (gate) =>
      distance(gate, entry) > LAND.ring * STAFF.gatesApart && pathLength([entry, at, gate]) > STAFF.shortestRoute,
  );
  const exit = least(apart, (gate) => costOf(briefing, 'med', at, gate));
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
  const cost = (...path: Point[]) => costOf(briefing, height, ...path);
  const approaches = HEADINGS.map((heading) => {
    const turn = confine('turn', ahead(at, heading, STAFF.runIn));
    const entry = least(GATES, (gate) => cost(gate, turn));
    const tooShort = distance(turn, at) < CONFIG.wing.shortestRun;
    return { entry, turn, risk: tooShort ? Infinity : cost(entry, turn, at) };
  });
  const { entry, turn } = least(approaches, ({ risk }) => risk);
  return { entry, turn, exit: least(GATES, (gate) => cost(at, gate)) };
}
