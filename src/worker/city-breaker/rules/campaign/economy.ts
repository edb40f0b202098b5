import { type LinkId, type Point, type SiteId, sitesOfLink } from '../../../../shared/city-breaker/places';
import { type Campaign, GOODS, type Good } from '../../../../shared/city-breaker/save';
import { recordOf } from '../../../../shared/runtime/input';
import { clamp, lerp } from '../../../../shared/runtime/math';
import type { City } from '../city/city';
import { CONFIG } from '../config';
import { mean, sum } from '../geometry';

const { economy: ECONOMY, response: RESPONSE } = CONFIG;
export type Sites = Record<SiteId, { health: number; strikes: number }>;

/** A site stops long before its last wall falls. */
export const working = (health: number) => clamp((health - ECONOMY.wreckedBelow) / (1 - ECONOMY.wreckedBelow), 0, 1);
export const pontoonOpen = ({ pontoonDay, day }: Campaign) => pontoonDay !== null && day >= pontoonDay;

/** What the city would keep with the link gone: outside sources, dispersed workshops, the pontoon. */
export function fallback(city: City, campaign: Campaign, link: LinkId): number {
  const strikes = mean(sitesOfLink(link), (id) => campaign.sites[id].strikes);
  const dispersed = clamp((strikes - RESPONSE.hardenAfter) * RESPONSE.disperseEach, 0, RESPONSE.disperseMost);
  const pontoon = link === 'bridges' && pontoonOpen(campaign) ? RESPONSE.pontoon : 0;
  return city.links[link].fallback + dispersed + pontoon;
}

export function capacity(city: City, campaign: Campaign, link: LinkId, sites: Sites = campaign.sites): number {
  const trucks = lerp(ECONOMY.trucksWithoutFuel, 1, campaign.fuelShare);
  const share = mean(sitesOfLink(link), (id) => working(sites[id].health) * (id === 'roadBridge' ? trucks : 1));
  return lerp(fallback(city, campaign, link), city.links[link].slack, share);
}

/** The power at a place, from 0 to 1. Works are fed across from other substations; street lamps are not. */
export function powerAt(city: City, sites: Sites, supply: number, place: Point, crossFeed: number = ECONOMY.crossFeed) {
  return supply * lerp(crossFeed, 1, working(sites[city.substationOf(place)].health));
}

/** Runs the city for a day. Returns what was taken from each stock; `campaign.made` holds what was added. */
export function runEconomy(city: City, campaign: Campaign): { deliveries: number; used: Record<Good, number> } {
  const { stocks, made, sites, toll } = campaign;
  const used = recordOf(GOODS, () => 0);
  const can = (link: LinkId) => capacity(city, campaign, link);
  const take = (good: Good, wanted: number) => {
    const taken = Math.min(stocks[good], wanted);
    stocks[good] -= taken;
    used[good] += taken;
    return taken;
  };
  /** Output is limited by the scarcest input, and by room in the stockpile. */
  const make = (good: Good, most: number, ...inputs: Good[]) => {
    const room = ECONOMY.reserve[good] + 1 - stocks[good];
    made[good] = Math.max(0, Math.min(most, room, ...inputs.map((input) => stocks[input])));
    for (const input of inputs) take(input, made[good]);
    stocks[good] += made[good];
  };

  const displaced = (toll.dead + toll.injured + toll.homeless) / sum(city.blocks, (block) => block.people);
  const workforce = 1 - displaced * ECONOMY.workforceLoss + campaign.resolve * ECONOMY.resolveBonus;
  const pace = (...ids: SiteId[]) =>
    mean(ids, (id) => powerAt(city, sites, campaign.supply, city.plots[id])) * ECONOMY.headroom * workforce;

  make('coal', can('coal'));
  make('ore', can('ore'));
  campaign.supply = take('coal', Math.min(1, can('power')));
  make('fuel', lerp(...ECONOMY.refinery, working(sites.refinery.health)) * Math.min(1, pace('refinery')));
  campaign.fuelShare = take('fuel', 1);
  // Burst tanks lose what they held.
  take('fuel', Math.max(0, stocks.fuel - ECONOMY.reserve.fuel * sites.tanks.health));
  make('steel', Math.min(can('steel'), pace('steel')), 'ore');
  make('bearings', Math.min(can('bearings'), pace('bearings')));
  make('arms', Math.min(can('assembly'), pace(...sitesOfLink('assembly'))), 'steel', 'bearings');
  make('depot', Math.min(can('yard'), can('bridges')), 'arms');
  // The quartermasters ration as the depots empty, so deliveries sag before they stop.
  const deliveries = take('depot', Math.min(1, made.depot + (stocks.depot - made.depot) / ECONOMY.rationDays));
  return { deliveries, used };
}
