import { isSite, LINK_IDS, SITE_IDS, TARGET_IDS } from '../../../../shared/city-breaker/places';
import { isBomber, ROLE_IDS } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { recordOf } from '../../../../shared/runtime/input';
import type { City } from '../city/city';
import { loadOn } from '../city/network';
import { CONFIG } from '../config';
import { mean } from '../geometry';
import { outputRange } from '../planning/worth';
import { knownThreats } from '../raid/threats';
import { warning } from './high-command';
import { estimateLink } from './intelligence';
import { isServing } from './leaders';
import { groundLostKm } from './offensive';
import { isBuilding, isLitDecoy, threatOf } from './projects';
import { offersOf } from './requisitions';
import { hardening } from './response';
import { forecast } from './weather';
import { readyIn } from './wing';

const { days: lastDay, goal, daysToHold } = CONFIG.campaign;

function leadersOf({ leaders, wing }: Campaign): Briefing['leaders'] {
  return leaders.filter(isServing).map((leader) => {
    const aircraft = wing.find(({ crew }) => crew === leader.crew);
    return { ...leader, fatigue: aircraft?.fatigue ?? 0, fit: aircraft?.mendDays === 0 };
  });
}

/** The only way from the campaign's truth to the commander's desk. */
export function brief(city: City, campaign: Campaign): Briefing {
  const { day, toll, daysBelow, directive, wing, guided, news, sites, projects, offensiveDay } = campaign;
  const { network } = city;
  const readyBombers = wing.filter((one) => isBomber(one.role) && one.mendDays === 0);
  const links = recordOf(LINK_IDS, (link) => estimateLink(city, campaign, link));
  return {
    day,
    lastDay,
    toll,
    goal,
    daysToHold,
    daysBelow,
    deliveries: campaign.history.map((record) => record.believed),
    standing: Math.ceil(campaign.standing),
    warning: warning(campaign),
    directive,
    forecast: forecast(campaign.seed, day),
    targets: recordOf(TARGET_IDS, (id) => (isSite(id) ? sites[id].seenAt : city.districts[id])),
    sites: recordOf(SITE_IDS, (id) => ({
      health: sites[id].believed,
      age: day - sites[id].seenDay,
      hardened: hardening(sites[id].strikes) > 1,
      load: loadOn(network, id),
    })),
    network,
    threats: knownThreats(city, campaign),
    projects: projects.filter(isBuilding).map((project) => ({ ...project, threat: threatOf(project) })),
    decoyed: projects.filter((project) => isLitDecoy(project, day)).map(({ serves }) => serves),
    offensive: {
      day: offensiveDay ?? Math.max(CONFIG.offensive.plannedDay, day + CONFIG.offensive.notice),
      announced: offensiveDay !== null,
      groundLostKm: groundLostKm(campaign),
    },
    links,
    output: outputRange({ links, network }, (id) => sites[id].believed),
    depotDays: Math.round(campaign.stocks.depot),
    offers: offersOf(campaign),
    leaders: leadersOf(campaign),
    ready: recordOf(ROLE_IDS, (role) => readyIn(wing, role).length),
    wing,
    fatigue: mean(readyBombers, (one) => one.fatigue),
    guided,
    news,
  };
}
