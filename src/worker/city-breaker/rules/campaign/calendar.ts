import { TRAITS } from '../../../../shared/city-breaker/people';
import { LINK_IDS, SITE_IDS, type TargetId } from '../../../../shared/city-breaker/places';
import type { Difficulty } from '../../../../shared/city-breaker/plan';
import { type Campaign, GOODS } from '../../../../shared/city-breaker/save';
import { percent } from '../../../../shared/city-breaker/wording';
import { recordOf } from '../../../../shared/runtime/input';
import { type City, rngFor } from '../city/city';
import { CONFIG } from '../config';
import { CENTRE, rounded } from '../geometry';
import type { Raid } from '../raid/state';
import { takeStock } from './aftermath';
import { runEconomy } from './economy';
import { judge, outcomeOf } from './high-command';
import { ageIntelligence, reportDeliveries, suspectedLink } from './intelligence';
import { appointLeaders, awaitMissingLeaders } from './leaders';
import { prepareOffensive } from './offensive';
import { pursueProjects, siteAt } from './projects';
import { accountOf, type RaidAccount } from './raid-account';
import { drawOffers } from './requisitions';
import { respond } from './response';
import { reinforce, tendWing } from './wing';

function record(city: City, campaign: Campaign, deliveries: number, believed: number, struck?: TargetId): void {
  const suspect = suspectedLink(city, campaign);
  campaign.history.push({
    deliveries,
    believed,
    dead: campaign.toll.dead,
    lost: campaign.fallen.length,
    health: SITE_IDS.map((id) => Math.round(campaign.sites[id].health * 100)),
    supply: campaign.supply,
    ...(struck && { struck }),
    ...(suspect && { suspect }),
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
    preparedness: CONFIG.difficulty[difficulty].preparedness,
    sites: recordOf(SITE_IDS, (id) => siteAt(rounded(city.plots[id]))),
    projects: [],
    offensiveDay: null,
    looks: recordOf(LINK_IDS, () => 0),
    stocks: recordOf(GOODS, (good) => CONFIG.economy.stocks[good].first),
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
    leaders: [],
    offers: [],
    granted: [],
    guided: CONFIG.wing.guided,
    crewsNamed: 0,
    fallen: [],
    standing: CONFIG.command.start,
    warnedOn: null,
    directive: null,
    daysBelow: 0,
    history: [],
    totals: { raids: 0, bombs: 0, tonnes: 0, claimed: 0, actual: 0 },
    printed: [],
    news: [],
    plan: null,
    sortie: null,
    report: null,
  };
  reinforce(campaign, CONFIG.wing.strength);
  appointLeaders(campaign);
  record(city, campaign, 1, 1);
  return campaign;
}

function reportTrend(campaign: Campaign): void {
  const [before = 1, now = 1] = campaign.history.slice(-2).map((day) => day.believed);
  const { daysBelow, news } = campaign;
  const { goal, daysToHold } = CONFIG.campaign;
  if (daysBelow === 1)
    news.unshift('The city has declared an emergency. Each night without a raid now quickens its repairs.');
  if (daysBelow > 0) news.unshift(`Below the goal line: day ${daysBelow} of ${daysToHold}.`);
  else if (before < goal) news.unshift('Deliveries are back above the line. The count starts again.');
  else if (Math.abs(now - before) > CONFIG.intel.newsworthy)
    news.unshift(`Deliveries ${now < before ? 'fell' : 'rose'} to ${percent(now)}.`);
  const [wasDark, isDark] = campaign.history.slice(-2).map(({ supply }) => supply < CONFIG.intel.powerCutsBelow);
  if (isDark && !wasDark) news.push('Agents report power cuts across the city.');
}

function tendCrews(campaign: Campaign, raid: RaidAccount | undefined): void {
  const names = raid?.planes.map(({ aircraft }) => aircraft.crew) ?? [];
  const flew = campaign.wing.filter(({ crew }) => names.includes(crew));
  tendWing(campaign, flew, raid?.leader ? CONFIG.leaders.traits[raid.leader.trait].tiring : 1);
  // A lost leader's place stays empty until the week's replacements come.
  if (campaign.day % 7 !== 0 && campaign.leaders.length > 0) return;
  awaitMissingLeaders(campaign);
  for (const { crew, trait } of appointLeaders(campaign)) {
    campaign.news.push(`${crew} is made a leader: ${TRAITS[trait].effect}.`);
  }
}

/** Ends the day, after a raid or with none. The order of these steps is the order of the night. */
export function closeDay(city: City, campaign: Campaign, raid?: RaidAccount): void {
  campaign.news = [];
  campaign.offers = [];
  if (raid) takeStock(city, campaign, raid);
  else campaign.news.push('The wing stood down and the crews slept.');
  const damage = raid?.damageTo ?? {};
  const { deliveries } = runEconomy(city, campaign);
  record(city, campaign, deliveries, reportDeliveries(campaign, deliveries), raid?.dropped ? raid.target : undefined);
  respond(city, campaign);
  ageIntelligence(campaign);
  pursueProjects(city, campaign, damage);
  tendCrews(campaign, raid);
  judge(campaign, { damage, deliveries, losses: raid?.planes.filter((plane) => plane.lostTo).length ?? 0 });
  reportTrend(campaign);
  prepareOffensive(campaign, deliveries);
  campaign.outcome = outcomeOf(campaign);
  campaign.plan = null;
  campaign.sortie = null;
  campaign.stage = 'debrief';
  if (!raid) nextMorning(campaign);
}

export function endDay(city: City, campaign: Campaign, raid?: Raid): void {
  closeDay(city, campaign, raid && accountOf(raid, campaign));
}

export function nextMorning(campaign: Campaign): void {
  campaign.stage = campaign.outcome ? 'end' : 'hq';
  if (campaign.outcome) return;
  campaign.day++;
  drawOffers(campaign);
}
