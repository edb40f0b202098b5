import {
  LINK_IDS,
  LINKS,
  type LinkId,
  nameOf,
  type Point,
  SITE_IDS,
  SITES,
  type SiteId,
} from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { LinkEstimate } from '../../../../shared/city-breaker/views';
import { percent } from '../../../../shared/city-breaker/wording';
import { pow } from '../../../../shared/runtime/exact-math';
import { clamp } from '../../../../shared/runtime/math';
import type { City } from '../city/city';
import { linkWorking } from '../city/network';
import { CONFIG } from '../config';
import { distance, distanceToPath, least, roll, sum } from '../geometry';
import { fallback } from './economy';

const { intel: INTEL } = CONFIG;

export const assumedMending = (id: SiteId) => CONFIG.sites[SITES[id].kind].mending * INTEL.assumedMending;

/** The range always holds the truth, but anywhere within it, and each photograph narrows it. */
export function estimateLink(city: City, campaign: Campaign, link: LinkId): LinkEstimate {
  const width = INTEL.width * pow(INTEL.narrowing, campaign.looks[link]);
  const { bias } = city.links[link];
  const truth = fallback(city, campaign, link);
  // Slid to fit and never cut short, since a narrow range would give a weak link away.
  const low = clamp(truth - (width * (1 + bias)) / 2, 0, Math.max(truth, INTEL.highest) - width);
  return {
    keeps: [Math.floor(low * 100) / 100, Math.ceil((low + width) * 100) / 100],
    working: linkWorking(city.network, link, (id) => campaign.sites[id].believed),
  };
}

/** The link that the analysts take for the weakest, once they have a whole photograph of it. */
export function suspectedLink(city: City, campaign: Campaign): LinkId | undefined {
  const suspect = least(LINK_IDS, (link) => sum(estimateLink(city, campaign, link).keeps, (end) => end));
  return campaign.looks[suspect] >= 1 ? suspect : undefined;
}

export function sitesAlong(campaign: Campaign, track: readonly Point[], strip: number): SiteId[] {
  return SITE_IDS.filter((id) => distanceToPath(campaign.sites[id].at, track) < strip);
}

export function locate(campaign: Campaign, id: SiteId): void {
  const site = campaign.sites[id];
  site.seenAt = site.at;
  site.seenDay = campaign.day;
}

/** Takes in photographs of some sites, and returns what the analysts have to say. */
export function study(city: City, campaign: Campaign, ids: SiteId[], worth: number): string[] {
  const findings: string[] = [];
  for (const id of ids) {
    const site = campaign.sites[id];
    if (distance(site.at, site.seenAt) > 0) findings.push(`${nameOf(id)} has moved.`);
    site.believed = site.health;
    locate(campaign, id);
  }
  for (const link of new Set(ids.flatMap((id) => SITES[id].link ?? []))) {
    campaign.looks[link] += worth;
    const [low, high] = estimateLink(city, campaign, link).keeps;
    findings.push(
      `${LINKS[link]}: without it the city would keep ${percent(low)} to ${percent(high)} of its deliveries.`,
    );
  }
  return findings;
}

/** Without new photographs the analysts assume one slow crew at each site, which flatters us. */
export function ageIntelligence(campaign: Campaign): void {
  for (const id of SITE_IDS) {
    const site = campaign.sites[id];
    site.believed = Math.min(1, site.believed + assumedMending(id));
  }
}

/** Agents miscount the trains, but the front itself tells us which side of the goal line we are on. */
export function reportDeliveries(campaign: Campaign, deliveries: number): number {
  const { goal } = CONFIG.campaign;
  const counted = Math.round((deliveries + roll(campaign.rng, INTEL.deliveryError)) * 100) / 100;
  return deliveries < goal ? clamp(counted, 0, goal - 0.01) : clamp(counted, goal + 0.01, 1);
}
