import { LINK_IDS, SITE_IDS } from '../../../../shared/city-breaker/places';
import type { Difficulty } from '../../../../shared/city-breaker/plan';
import { type Campaign, GOODS } from '../../../../shared/city-breaker/save';
import { recordOf } from '../../../../shared/runtime/input';
import { type City, rngFor } from '../city/city';
import { CONFIG } from '../config';
import { CENTRE, rounded } from '../geometry';
import type { Raid } from '../raid/state';
import { takeStock } from './aftermath';
import { runEconomy } from './economy';
import { judge, outcomeOf } from './high-command';
import { ageIntelligence, percent, reportDeliveries } from './intelligence';
import { respond } from './response';
import { reinforce, tendWing } from './wing';

function record(campaign: Campaign, deliveries: number, believed: number): void {
  campaign.history.push({
    deliveries,
    believed,
    dead: campaign.toll.dead,
    lost: campaign.fallen.length,
    health: SITE_IDS.map((id) => Math.round(campaign.sites[id].health * 100)),
    supply: campaign.supply,
  });
}

export function newCampaign(city: City, seed: string, difficulty: Difficulty): Campaign {
  const campaign: Campaign = {
    seed,
    difficulty,
    rng: rngFor(seed, 'campaign'),
    day: 1,
    stage: 'hq',
    outcome: null,
    sites: recordOf(SITE_IDS, (id) => {
      const at = rounded(city.plots[id]);
      return { at, health: 1, strikes: 0, believed: 1, seenAt: at, seenDay: 0 };
    }),
    looks: recordOf(LINK_IDS, () => 0),
    stocks: { ...CONFIG.economy.reserve },
    made: recordOf(GOODS, () => 1),
    supply: 1,
    fuelShare: 1,
    pontoonDay: null,
    resolve: 0,
    ruin: city.blocks.map(() => 0),
    ruinedOn: city.blocks.map(() => 0),
    toll: { dead: 0, injured: 0, homeless: 0 },
    craters: [],
    habit: CENTRE,
    wing: [],
    guided: CONFIG.wing.guided,
    crewsNamed: 0,
    fallen: [],
    standing: CONFIG.command.start,
    warnedOn: null,
    directive: null,
    daysBelow: 0,
    history: [],
    totals: { raids: 0, bombs: 0, tonnes: 0, claimed: 0, actual: 0 },
    headlines: [],
    news: [],
    plan: null,
    sortie: null,
    report: null,
  };
  reinforce(campaign, CONFIG.wing.strength);
  record(campaign, 1, 1);
  return campaign;
}

function reportTrend(campaign: Campaign): void {
  const [before = 1, now = 1] = campaign.history.slice(-2).map((day) => day.believed);
  const { daysBelow, news } = campaign;
  if (daysBelow > 0) news.unshift(`Below the goal line: day ${daysBelow} of ${CONFIG.campaign.daysToHold}.`);
  else if (Math.abs(now - before) > CONFIG.intel.newsworthy)
    news.unshift(`Deliveries ${now < before ? 'fell' : 'rose'} to ${percent(now)}.`);
  if (campaign.supply < CONFIG.intel.powerCutsBelow) news.push('Agents report power cuts across the city.');
}

/** Ends the day, after a finished raid or with none. The order of these steps is the order of the night. */
export function endDay(city: City, campaign: Campaign, raid?: Raid): void {
  campaign.news = [];
  campaign.report = null;
  ageIntelligence(campaign);
  const { damage, losses, flew } = raid ? takeStock(city, campaign, raid) : { damage: {}, losses: 0, flew: [] };
  if (!raid) campaign.news.push('The wing stood down and the crews slept.');
  const { deliveries } = runEconomy(city, campaign);
  record(campaign, deliveries, reportDeliveries(campaign, deliveries));
  respond(city, campaign);
  tendWing(campaign, flew);
  judge(campaign, { damage, losses, deliveries });
  reportTrend(campaign);
  campaign.outcome = outcomeOf(campaign);
  campaign.plan = campaign.sortie = null;
  campaign.stage = 'debrief';
  if (!raid) nextMorning(campaign);
}

export function nextMorning(campaign: Campaign): void {
  campaign.stage = campaign.outcome ? 'end' : 'hq';
  if (!campaign.outcome) campaign.day++;
}
