import {
  FEEDS,
  isSite,
  LINK_IDS,
  SITE_IDS,
  SITES,
  type SiteId,
  TARGET_IDS,
} from '../../../../shared/city-breaker/places';
import { isBomber, ROLE_IDS } from '../../../../shared/city-breaker/plan';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Briefing, EndView } from '../../../../shared/city-breaker/views';
import { recordOf } from '../../../../shared/runtime/input';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { mean, sortedBy } from '../geometry';
import { fallback } from './economy';
import { warning } from './high-command';
import { estimateLink } from './intelligence';
import { hardening } from './response';
import { forecast } from './weather';
import { readyIn } from './wing';

const { days: lastDay, goal, daysToHold } = CONFIG.campaign;
const POWERED = ['mill', 'works', 'plant', 'refinery', 'radar', 'waterworks'];

function feeds(city: City, id: SiteId): SiteId[] {
  const wired = SITE_IDS.filter(
    (other) => POWERED.includes(SITES[other].kind) && city.substationOf(city.plots[other]) === id,
  );
  return [...(FEEDS[id] ?? []), ...wired];
}

/** The only way from the campaign's truth to the commander's desk. */
export function brief(city: City, campaign: Campaign): Briefing {
  const { day, toll, daysBelow, directive, wing, guided, news, sites } = campaign;
  const readyBombers = wing.filter((one) => isBomber(one.role) && one.mendDays === 0);
  return {
    ...{ day, toll, daysBelow, directive, wing, guided, news, lastDay, goal, daysToHold },
    deliveries: campaign.history.map((record) => record.believed),
    standing: Math.ceil(campaign.standing),
    warning: warning(campaign),
    forecast: forecast(campaign.seed, day),
    targets: recordOf(TARGET_IDS, (id) => (isSite(id) ? sites[id].seenAt : city.districts[id])),
    sites: recordOf(SITE_IDS, (id) => ({
      health: sites[id].believed,
      age: day - sites[id].seenDay,
      hardened: hardening(sites[id].strikes) > 1,
      feeds: feeds(city, id),
      fedBy: SITE_IDS.filter((other) => feeds(city, other).includes(id)),
    })),
    links: recordOf(LINK_IDS, (link) => estimateLink(city, campaign, link)),
    ready: recordOf(ROLE_IDS, (role) => readyIn(wing, role).length),
    fatigue: mean(readyBombers, (one) => one.fatigue),
  };
}

/** With the campaign over, the truth may be told. */
export function endReport(city: City, campaign: Campaign): EndView {
  const { day, toll, seed, difficulty, totals, fallen, history } = campaign;
  const links = LINK_IDS.map((link) => ({
    link,
    believed: estimateLink(city, campaign, link).keeps,
    truth: fallback(city, campaign, link),
  }));
  return {
    ...{ day, toll, seed, difficulty, totals, fallen, goal, lastDay },
    screen: 'end',
    outcome: campaign.outcome ?? 'time',
    deliveries: history.map((record) => record.deliveries),
    believed: history.map((record) => record.believed),
    dead: history.map((record) => record.dead),
    links: sortedBy(links, (one) => one.truth),
  };
}
