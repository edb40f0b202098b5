import type { View } from '../../../shared/city-breaker/views';
import { endReport } from '../rules/campaign/briefing';
import { problemWith, routeKm } from '../rules/planning/check';
import { estimate } from '../rules/planning/estimate';
import { propose } from '../rules/planning/staff';
import { raidView } from './raid-view';
import type { Scene } from './scene';

export function viewOf(scene: Scene): View {
  const { purpose, city, campaign, briefing, selected, held, raid } = scene;
  const { stage, plan, report, day, toll } = campaign;
  if (purpose === 'demonstration') return { screen: 'title' };
  if (raid) return raidView(scene, raid);
  if (stage === 'end') return endReport(city, campaign);
  if (stage === 'debrief' && report) return { screen: 'debrief', day, toll, report, practice: purpose === 'practice' };
  if (stage !== 'plan' || !plan) return { screen: 'hq', day, toll, briefing, selected };
  const problem = problemWith(briefing, plan);
  return {
    screen: 'plan',
    day,
    toll,
    briefing,
    plan,
    problem,
    held,
    advice: propose(briefing).advice,
    estimate: problem || plan.mission === 'rest' ? undefined : estimate(city, campaign, plan),
    routeKm: routeKm(briefing, plan),
  };
}
