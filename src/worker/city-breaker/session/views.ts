import { isSite, SITES } from '../../../shared/city-breaker/places';
import type { Plan } from '../../../shared/city-breaker/plan';
import type { HqView, PlanView, View } from '../../../shared/city-breaker/views';
import { endReport } from '../rules/campaign/end-report';
import { adviceOn, cautionsAbout } from '../rules/planning/advice';
import { problemWith, routeKm, routeOf } from '../rules/planning/check';
import { estimate } from '../rules/planning/estimate';
import { staffChoice } from '../rules/planning/staff';
import { afterRaidOn, outputRange } from '../rules/planning/worth';
import { routeRisk } from '../rules/raid/threats';
import { raidView } from './raid-view';
import type { Scene } from './scene';

function hqView({ campaign, briefing, selected }: Scene): HqView {
  const isLinked = selected && isSite(selected) && SITES[selected].link;
  return {
    screen: 'hq',
    day: campaign.day,
    toll: campaign.toll,
    briefing,
    selected,
    afterRaid: isLinked ? outputRange(briefing, afterRaidOn(briefing, selected)) : undefined,
    staffChoice: staffChoice(briefing),
    hasDebrief: campaign.report !== null,
    hasDraft: campaign.plan !== null,
  };
}

function planView({ city, campaign, briefing, held, selected }: Scene, plan: Plan): PlanView {
  const problem = problemWith(briefing, plan);
  return {
    screen: 'plan',
    day: campaign.day,
    toll: campaign.toll,
    briefing,
    plan,
    problem,
    held,
    selected: selected === plan.target ? undefined : selected,
    advice: adviceOn(briefing, plan),
    cautions: cautionsAbout(briefing, plan),
    estimate: problem || plan.mission === 'rest' ? undefined : estimate(city, campaign, plan),
    routeKm: routeKm(briefing, plan),
    risk: routeRisk(briefing.threats, routeOf(briefing, plan), plan.height),
  };
}

export function viewOf(scene: Scene): View {
  const { purpose, city, campaign, raid, reviewing } = scene;
  const { stage, plan, report, toll } = campaign;
  if (purpose === 'demonstration') return { screen: 'title' };
  if (raid) return raidView(scene, raid);
  if (report && (stage === 'debrief' || reviewing)) {
    return { screen: 'debrief', day: report.day, toll, report, practice: purpose === 'practice', reopened: reviewing };
  }
  if (stage === 'end') return endReport(city, campaign);
  return stage === 'plan' && plan ? planView(scene, plan) : hqView(scene);
}
