import { LINK_IDS, type LinkId, SITES, type SiteId, sitesOfLink } from '../../../../shared/city-breaker/places';
import type { Briefing, Range } from '../../../../shared/city-breaker/views';
import { clamp } from '../../../../shared/runtime/math';
import { passedBy } from '../campaign/economy';
import { assumedMending } from '../campaign/intelligence';
import { linkWorking } from '../city/network';
import { CONFIG } from '../config';
import { least, product, sortedBy } from '../geometry';

const { staff: STAFF, intel: INTEL } = CONFIG;
type HealthOf = (id: SiteId) => number;

export const likelyKeeps = ({ links }: Briefing, link: LinkId) => (links[link].keeps[0] + links[link].keeps[1]) / 2;
export const weakestFirst = (briefing: Briefing) => sortedBy(LINK_IDS, (link) => likelyKeeps(briefing, link));

/** What the city makes, on our estimates, if its sites stand so. */
export function outputRange({ links, network }: Pick<Briefing, 'links' | 'network'>, healthOf: HealthOf): Range {
  const at = (end: 0 | 1) =>
    product(LINK_IDS, (link) =>
      passedBy(links[link].keeps[end], INTEL.assumedSlack, linkWorking(network, link, healthOf)),
    );
  return [at(0), at(1)];
}

/** The sites as they would stand after a good raid on one of them. */
export function afterRaidOn({ sites }: Briefing, struck: SiteId): HealthOf {
  const damage = STAFF.raidPower / CONFIG.sites[SITES[struck].kind].toughness;
  return (id) => Math.max(0, sites[id].health - (id === struck ? damage : 0));
}

/** The share of today's output that a raid would take away, once a few days' repairs are allowed for. */
export function worthOfRaid(briefing: Briefing, target: SiteId): number {
  const { link } = SITES[target];
  if (!link) return 0;
  const passed = (healthOf: HealthOf) => {
    const mended = (id: SiteId) => clamp(healthOf(id) + assumedMending(id) * STAFF.horizon, 0, 1);
    // No slack is allowed for, or the first raid on a link of many sites would seem to be worth nothing.
    return passedBy(likelyKeeps(briefing, link), 1, linkWorking(briefing.network, link, mended));
  };
  return 1 - passed(afterRaidOn(briefing, target)) / passed((id) => briefing.sites[id].health);
}

export const bestSiteOf = (briefing: Briefing, links: readonly LinkId[]) =>
  least(links.flatMap(sitesOfLink), (id) => -worthOfRaid(briefing, id));
