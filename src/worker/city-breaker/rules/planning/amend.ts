import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { problemWith } from './check';
import { draftRecon, draftStrike } from './drafts';

const draftFor = (briefing: Briefing, { mission, target }: Plan) =>
  (mission === 'recon' ? draftRecon : draftStrike)(briefing, target);

const isSameRoute = (one: Plan['route'], other: Plan['route']) =>
  (['entry', 'turn', 'exit'] as const).every(
    (point) => one[point].x === other[point].x && one[point].y === other[point].y,
  );

/**
 * Changes a plan and keeps the commander's choices. The bombs and the package always stay. A time, height or route
 * that is still as the staff drafted it is drafted anew for another target or mission.
 */
export function amended(briefing: Briefing, before: Plan, change: Partial<Plan>): Plan {
  const plan = { ...before, ...change };
  if (plan.target === before.target && (plan.mission === 'recon') === (before.mission === 'recon')) return plan;
  const old = draftFor(briefing, before);
  const fresh = draftFor(briefing, plan);
  const routeStillServes = !problemWith(briefing, { ...fresh, route: plan.route });
  return {
    ...plan,
    time: plan.time === old.time ? fresh.time : plan.time,
    height: plan.height === old.height ? fresh.height : plan.height,
    route: routeStillServes && !isSameRoute(plan.route, old.route) ? plan.route : fresh.route,
  };
}
