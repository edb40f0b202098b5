import { isOnMap, nameOf, type Point } from '../../../../shared/city-breaker/places';
import { type Plan, ROLE_IDS, ROLES, type Waypoint } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, pathLength, rounded } from '../geometry';

const { rangeKm, shortestRun } = CONFIG.wing;

export function routeOf({ targets }: Pick<Briefing, 'targets'>, { route, target }: Plan): Point[] {
  return [route.entry, route.turn, targets[target], route.exit];
}

export const routeKm = (briefing: Briefing, plan: Plan) => Math.ceil(pathLength(routeOf(briefing, plan)) / 1000);

/** The way in and the way out lie on the ring, and the turn inside it. */
export function confine(waypoint: Waypoint, wanted: Point): Point {
  const { ring } = CONFIG.land;
  const radius = waypoint === 'turn' ? Math.min(distance(CENTRE, wanted), ring - shortestRun) : ring;
  return rounded(ahead(CENTRE, bearing(CENTRE, wanted), radius));
}

/** Why a plan cannot be flown, if it cannot. */
export function problemWith(briefing: Briefing, plan: Plan): string | undefined {
  if (plan.mission === 'rest') return undefined;
  const { ready, guided, targets } = briefing;
  if (!isOnMap(targets[plan.target])) return `There is no ${nameOf(plan.target)} to strike.`;
  const length = routeKm(briefing, plan);
  if (length > rangeKm) return `The route is ${length} km and the fuel lasts ${rangeKm}. Shorten it.`;
  if (distance(plan.route.turn, targets[plan.target]) < shortestRun) {
    return `The turn is too close to ${nameOf(plan.target)}: the run needs ${shortestRun / 1000} km.`;
  }
  if (plan.mission === 'recon') return ready.recon > 0 ? undefined : 'No reconnaissance aircraft is fit to fly.';
  const short = ROLE_IDS.find((role) => role !== 'recon' && plan.aircraft[role] > ready[role]);
  if (short) return `${ROLES[short]}: only ${ready[short]} can fly today.`;
  const bombers = plan.aircraft.heavy + plan.aircraft.light;
  if (bombers === 0) return 'The package has no bombers.';
  if (plan.store === 'guided' && bombers > guided)
    return `${guided} guided bombs are left, one for each bomber. Send fewer bombers.`;
  return undefined;
}
