import {
  isSite,
  LINK_IDS,
  type LinkId,
  type Point,
  SITES,
  sitesOfKind,
  sitesOfLink,
  type TargetId,
} from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { sin } from '../../../../shared/runtime/exact-math';
import { TAU } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import {
  ahead,
  bearing,
  CENTRE,
  distance,
  distanceToLeg,
  distanceToPath,
  least,
  pathLength,
  sortedBy,
  sum,
} from '../geometry';
import { HARD } from '../raid/impacts';
import { confine } from './check';

const { staff: STAFF, sam: SAM, land: LAND } = CONFIG;

const HEADINGS = Array.from({ length: STAFF.headings }, (_, index) => (index / STAFF.headings) * TAU);

export const likelyKeeps = ({ links }: Briefing, link: LinkId) => (links[link].keeps[0] + links[link].keeps[1]) / 2;
export const weakestFirst = (briefing: Briefing) => sortedBy(LINK_IDS, (link) => likelyKeeps(briefing, link));
export const soundestSite = (briefing: Briefing, link: LinkId) =>
  least(sitesOfLink(link), (id) => -briefing.sites[id].health);

/** How much a straight leg would expose us to the missile sites that we know of, and to the city's guns. */
function exposure(briefing: Briefing, from: Point, to: Point): number {
  const missiles = sum(sitesOfKind('sam'), (id) => {
    const nearness = Math.max(0, 1 - distanceToLeg(briefing.targets[id], from, to) / SAM.range);
    return Math.sqrt(nearness) * briefing.sites[id].health;
  });
  // Over the sea there are flak ships, and no hills to hide behind.
  const overSea = Math.min(from.y, to.y) < -CONFIG.city.radiusY ? STAFF.overSea : 0;
  return missiles + overSea + distance(from, to) / LAND.ring;
}

export function draftRoute(briefing: Briefing, target: TargetId): Plan['route'] {
  const at = briefing.targets[target];
  const gates = HEADINGS.map((heading) => confine('entry', ahead(CENTRE, heading, LAND.ring)));
  const entry = least(gates, (gate) => exposure(briefing, gate, at));
  const apart = gates.filter(
    (gate) =>
      distance(gate, entry) > LAND.ring * STAFF.gatesApart && pathLength([entry, at, gate]) > STAFF.shortestRoute,
  );
  const exit = least(apart, (gate) => exposure(briefing, at, gate));
  // A slight dogleg keeps the target in doubt until the turn.
  const side = Math.sign(sin(bearing(at, entry) - bearing(at, exit))) || 1;
  return { entry, exit, turn: confine('turn', ahead(at, bearing(at, entry) + side * STAFF.dogleg, STAFF.runIn)) };
}

export function draftStrike(briefing: Briefing, target: TargetId): Plan {
  const { ready } = briefing;
  const hard = isSite(target) && HARD.includes(SITES[target].kind);
  const heavy = Math.min(ready.heavy, STAFF.heavy);
  return {
    mission: 'strike',
    target,
    time: briefing.day % 2 ? 'night' : 'dusk',
    height: 'med',
    store: isSite(target) ? (hard ? 'fab1500' : 'fab500') : 'incendiary',
    route: draftRoute(briefing, target),
    aircraft: {
      heavy,
      light: Math.min(ready.light, STAFF.heavy + STAFF.light - heavy),
      escort: Math.min(ready.escort, STAFF.escorts),
      pathfinder: Math.min(ready.pathfinder, 1),
      jammer: Math.min(ready.jammer, 1),
      recon: 0,
    },
  };
}

/** The straight pass over a target that photographs the most of what is still in doubt. */
export function draftRecon(briefing: Briefing, target: TargetId): Plan {
  const at = briefing.targets[target];
  const passes = HEADINGS.map((heading) => ({
    entry: confine('entry', ahead(at, heading, LAND.ring)),
    turn: confine('turn', ahead(at, heading, STAFF.runIn)),
    exit: confine('exit', ahead(at, heading, -LAND.ring)),
  }));
  const route = least(passes, (pass) => -doubtAlong(briefing, [pass.entry, pass.turn, at, pass.exit]));
  return { ...draftStrike(briefing, target), mission: 'recon', time: 'day', height: 'high', route };
}

/** The width of the estimates that a path would narrow, counting only links that may yet prove weak. */
export function doubtAlong(briefing: Briefing, path: Point[]): number {
  return sum(LINK_IDS, (link) => {
    const [low, high] = briefing.links[link].keeps;
    const seen = sitesOfLink(link).some(
      (id) => distanceToPath(briefing.targets[id], path) < CONFIG.intel.reconStrip * 0.9,
    );
    return seen && low < briefing.goal ? high - low : 0;
  });
}

export const draftRest = (plan: Plan): Plan => ({ ...plan, mission: 'rest' });
