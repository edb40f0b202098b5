import { SITE_IDS } from '../../../src/shared/city-breaker/places';
import { recordOf } from '../../../src/shared/runtime/input';
import { closeDay, nextMorning } from '../../../src/worker/city-breaker/rules/campaign/calendar';
import { leaderOf } from '../../../src/worker/city-breaker/rules/campaign/leaders';
import { crewsFor } from '../../../src/worker/city-breaker/rules/campaign/wing';
import { strikePlan } from './scenes';

/** Ends a day with a raid whose result is given and not flown, for tests of what the campaign makes of it. */
export function reckonRaid(city, campaign, target, damage, change = {}) {
  const plan = strikePlan(city, campaign, { target });
  closeDay(city, campaign, {
    plan,
    target,
    at: campaign.sites[target].at,
    leader: leaderOf(campaign, plan),
    flownByHand: false,
    aborted: false,
    height: plan.height,
    steadyPhoto: true,
    dropped: 60,
    hits: 20,
    damage,
    damageTo: recordOf(SITE_IDS, (id) => (id === target ? damage : 0)),
    ruin: campaign.ruin,
    toll: { dead: 0, injured: 0, homeless: 0 },
    craters: [],
    planes: crewsFor(campaign, plan).map((aircraft) => ({ aircraft, hull: 1 })),
    track: [],
    emitters: [],
    ...change,
  });
  nextMorning(campaign);
  return campaign.report;
}

/** Stands down until a morning. */
export function restUntil(city, campaign, day) {
  while (campaign.day < day && !campaign.outcome) closeDay(city, campaign);
}
