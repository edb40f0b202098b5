import { SITE_IDS, SITES, sitesOfKind, sitesOfLink } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { clamp, lerp } from '../../../../shared/runtime/math';
import { between, chance } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import { inland } from '../city/land';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, mean, roll, rounded, sortedBy } from '../geometry';
import { capacity, working } from './economy';

const { response: RESPONSE } = CONFIG;

/** The factor by which blast walls and sandbags divide damage. */
export const hardening = (strikes: number) =>
  1 + clamp((strikes - RESPONSE.hardenAfter + 1) * RESPONSE.hardenEach, 0, RESPONSE.hardenMost);

/** The few crews go where the city is shortest. */
function repair(city: City, campaign: Campaign): void {
  const { sites } = campaign;
  const damaged = SITE_IDS.filter((id) => sites[id].health < 1);
  const queue = sortedBy(damaged, (id) => {
    const { link } = SITES[id];
    const shortage = link ? Math.max(0, 1 - capacity(city, campaign, link)) : 0;
    return sites[id].health - shortage * RESPONSE.linkPriority;
  });
  const effort =
    CONFIG.difficulty[campaign.difficulty].repair *
    lerp(RESPONSE.withoutFuel, 1, campaign.fuelShare) *
    (1 + campaign.resolve * RESPONSE.resolveBonus);
  for (const id of queue.slice(0, RESPONSE.crews)) {
    sites[id].health = Math.min(1, sites[id].health + CONFIG.sites[SITES[id].kind].mending * effort);
  }
}

function bridgeRiver(campaign: Campaign): void {
  const standing = mean(sitesOfLink('bridges'), (id) => working(campaign.sites[id].health));
  if (standing < RESPONSE.bridgesDownBelow) campaign.pontoonDay ??= campaign.day + RESPONSE.pontoonAfter;
  if (campaign.pontoonDay === campaign.day + 1) campaign.news.push('A pontoon bridge has opened across the river.');
}

function moveMissiles(city: City, campaign: Campaign): void {
  const { rng, habit } = campaign;
  if (habit.x === 0 && habit.y === 0) return;
  for (const id of sitesOfKind('sam')) {
    if (!chance(rng, RESPONSE.samMoveChance)) continue;
    const direction = bearing(CENTRE, habit) + between(rng, -RESPONSE.samScatter, RESPONSE.samScatter);
    const spot = ahead(CENTRE, direction, roll(rng, RESPONSE.samRing));
    spot.y = Math.max(spot.y, city.land.coastY(spot.x) + 300);
    if (inland(city.land, spot) > 150) campaign.sites[id].at = rounded(spot);
  }
}

/** What the city does overnight about the raids so far. */
export function respond(city: City, campaign: Campaign): void {
  repair(city, campaign);
  bridgeRiver(campaign);
  moveMissiles(city, campaign);
  campaign.resolve = Math.min(1, campaign.toll.dead / CONFIG.people.deathsForFullResolve);
}
