import {
  isSite,
  LINK_IDS,
  type Point,
  SITES,
  sitesOfLink,
  type TargetId,
} from '../../../../shared/city-breaker/places';
import type { Plan, Store } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { CONFIG } from '../config';
import { distanceToPath, least, sortedBy, sum } from '../geometry';
import { HARD } from '../raid/impacts';
import { HEADINGS, staffRoute, straightRoute } from './routes';

const { staff: STAFF } = CONFIG;

export function storeFor(target: TargetId): Store {
  if (!isSite(target)) return 'incendiary';
  return HARD.includes(SITES[target].kind) ? 'fab1500' : 'fab500';
}

function timeFor({ day, decoyed }: Briefing, target: TargetId): Plan['time'] {
  if (isSite(target) && decoyed.includes(target)) return 'dawn';
  return day % 2 ? 'night' : 'dusk';
}

export function draftStrike(briefing: Briefing, target: TargetId): Plan {
  const { ready, leaders } = briefing;
  const heavy = Math.min(ready.heavy, STAFF.heavy);
  const fitLeaders = leaders.filter(({ fit }) => fit);
  const [leader] = sortedBy(fitLeaders, ({ fatigue }) => fatigue);
  return {
    mission: 'strike',
    target,
    time: timeFor(briefing, target),
    height: 'med',
    store: storeFor(target),
    route: staffRoute(briefing, target),
    aircraft: {
      heavy,
      light: Math.min(ready.light, STAFF.heavy + STAFF.light - heavy),
      escort: Math.min(ready.escort, STAFF.escorts),
      pathfinder: Math.min(ready.pathfinder, 1),
      jammer: Math.min(ready.jammer, 1),
      recon: 0,
    },
    ...(leader && { leader: leader.crew }),
  };
}

/** The straight pass over a target that photographs the most of what is still in doubt. */
export function draftRecon(briefing: Briefing, target: TargetId): Plan {
  const at = briefing.targets[target];
  const passes = HEADINGS.map((heading) => straightRoute(at, heading));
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
    return seen && low < STAFF.mayBeWeakBelow ? high - low : 0;
  });
}

export const draftRest = (plan: Plan): Plan => ({ ...plan, mission: 'rest' });
