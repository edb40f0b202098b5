import { LATER_SITES, SITE_IDS, SITES, sitesOfKind } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { clamp, lerp } from '../../../../shared/runtime/math';
import { between, chance } from '../../../../shared/runtime/random';
import type { City } from '../city/city';
import { inland } from '../city/land';
import { linkWorking, loadOn } from '../city/network';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, roll, rounded, sortedBy } from '../geometry';
import { capacity } from './economy';
import { offensiveIsOn } from './offensive';
import { isGranted } from './requisitions';

const { response: RESPONSE } = CONFIG;

/** The factor by which blast walls and sandbags divide damage. */
export const hardening = (strikes: number) =>
  1 + clamp((strikes - RESPONSE.hardenAfter + 1) * RESPONSE.hardenEach, 0, RESPONSE.hardenMost);

/** Nights running without a bomb since the city declared its emergency. On those, repairs go on under floodlights. */
function quietNights({ history, daysBelow }: Campaign): number {
  const emergency = history.slice(history.length - daysBelow).reverse();
  const lastRaid = emergency.findIndex(({ struck }) => struck);
  return lastRaid < 0 ? emergency.length : lastRaid;
}

/** How hard the repair crews work, as a factor on each site's mending. */
function effortOf(campaign: Campaign): number {
  return (
    CONFIG.difficulty[campaign.difficulty].repair *
    lerp(RESPONSE.withoutFuel, 1, campaign.fuelShare) *
    (1 + campaign.resolve * RESPONSE.resolveBonus) *
    (offensiveIsOn(campaign) ? CONFIG.offensive.repair : 1) *
    (1 + quietNights(campaign) * RESPONSE.emergencyPerQuietNight) *
    (isGranted(campaign, 'fuses') ? CONFIG.requisitions.fused : 1)
  );
}

/** The few crews go where the city is shortest. With few sites to mend, a second crew helps a little at each. */
function repair(city: City, campaign: Campaign): void {
  const { sites } = campaign;
  const damaged = SITE_IDS.filter((id) => sites[id].health < 1 && SITES[id].kind !== 'project');
  const queue = sortedBy(damaged, (id) => {
    const { link } = SITES[id];
    const shortage = link ? (1 - capacity(city, campaign, link)) * Math.sign(loadOn(city.network, id)) : 0;
    return sites[id].health - shortage * RESPONSE.linkPriority;
  });
  const crews = RESPONSE.crews + (offensiveIsOn(campaign) ? CONFIG.offensive.crews : 0);
  const effort = effortOf(campaign);
  [...queue, ...queue].slice(0, crews).forEach((id, crew) => {
    const share = crew < queue.length ? 1 : RESPONSE.secondCrew;
    sites[id].health = Math.min(1, sites[id].health + CONFIG.sites[SITES[id].kind].mending * effort * share);
  });
}

function bridgeRiver(city: City, campaign: Campaign): void {
  const standing = linkWorking(city.network, 'bridges', (id) => campaign.sites[id].health);
  if (standing < RESPONSE.bridgesDownBelow) campaign.pontoonDay ??= campaign.day + RESPONSE.pontoonAfter;
  if (campaign.pontoonDay === campaign.day + 1) campaign.news.push('A pontoon bridge has opened across the river.');
}

function moveMissiles(city: City, campaign: Campaign): void {
  const { rng, habit } = campaign;
  if (habit.x === 0 && habit.y === 0) return;
  for (const id of sitesOfKind('sam')) {
    if (LATER_SITES.includes(id) || !chance(rng, RESPONSE.samMoveChance)) continue;
    const direction = bearing(CENTRE, habit) + between(rng, -RESPONSE.samScatter, RESPONSE.samScatter);
    const spot = ahead(CENTRE, direction, roll(rng, RESPONSE.samRing));
    spot.y = Math.max(spot.y, city.land.coastY(spot.x) + 300);
    if (inland(city.land, spot) > 150) campaign.sites[id].at = rounded(spot);
  }
}

/** What the city does overnight about the raids so far. */
export function respond(city: City, campaign: Campaign): void {
  repair(city, campaign);
  bridgeRiver(city, campaign);
  moveMissiles(city, campaign);
  campaign.resolve = Math.min(1, campaign.toll.dead / CONFIG.people.deathsForFullResolve);
}
