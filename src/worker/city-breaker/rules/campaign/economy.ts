import { LINK_IDS, type LinkId, type Point, type SiteId } from '../../../../shared/city-breaker/places';
import { type Campaign, GOODS, type Good } from '../../../../shared/city-breaker/save';
import { recordOf } from '../../../../shared/runtime/input';
import { clamp, lerp } from '../../../../shared/runtime/math';
import type { City } from '../city/city';
import { linkWorking, working } from '../city/network';
import { CONFIG } from '../config';
import { product, sum } from '../geometry';
import { offensiveIsOn } from './offensive';
import { isGranted } from './requisitions';

const { economy: ECONOMY } = CONFIG;
export type Sites = Record<SiteId, { health: number }>;

export const pontoonOpen = ({ pontoonDay, day }: Campaign) => pontoonDay !== null && day >= pontoonDay;

/** What the city would have kept without a link on the first day. */
export const firstFallback = (city: City, { preparedness }: Campaign, link: LinkId) =>
  lerp(city.links[link].fallback, 1, preparedness);

/** What it would keep today, with its finished projects and its pontoon, and with our mines in its estuary. */
export function fallback(city: City, campaign: Campaign, link: LinkId): number {
  const reliefs = campaign.projects.filter((project) => project.link === link && project.fate === 'finished');
  const relieved = reliefs.reduce(
    (keeps) => lerp(keeps, 1, CONFIG.projects.relief),
    firstFallback(city, campaign, link),
  );
  const pontoon = link === 'bridges' && pontoonOpen(campaign) ? CONFIG.response.pontoon : 0;
  const mined = (link === 'coal' || link === 'ore') && isGranted(campaign, 'mines');
  return Math.min(1, relieved * (mined ? CONFIG.requisitions.mined : 1) + pontoon);
}

/** The share of the city's work that gets past a link. A whole link has some slack, so light damage costs nothing. */
export const passedBy = (keeps: number, slack: number, share: number) => Math.min(1, lerp(keeps, slack, share));

export function capacity(city: City, campaign: Campaign, link: LinkId, sites: Sites = campaign.sites): number {
  const share = linkWorking(city.network, link, (id) => sites[id].health);
  return passedBy(fallback(city, campaign, link), city.links[link].slack, share);
}

/** Cuts multiply, since every makeshift needs the same hands and wagons. Deliveries settle here once stocks are gone. */
export const output = (city: City, campaign: Campaign) => product(LINK_IDS, (link) => capacity(city, campaign, link));

/** The power at a place, from 0 to 1. Works are fed across from other substations; street lamps are not. */
export function powerAt(city: City, sites: Sites, supply: number, place: Point, crossFeed: number = ECONOMY.crossFeed) {
  const substation = city.substationOf(place);
  const station = city.network.ties.find(({ to }) => to === substation)?.from ?? substation;
  return supply * lerp(crossFeed, 1, working(Math.min(sites[substation].health, sites[station].health)));
}

/** Runs the city for a day. Returns what was taken from each stock; `campaign.made` holds what was added. */
export function runEconomy(city: City, campaign: Campaign): { deliveries: number; used: Record<Good, number> } {
  const { stocks, made, toll } = campaign;
  const used = recordOf(GOODS, () => 0);
  const can = (link: LinkId) => capacity(city, campaign, link);
  /** A stock makes up what is short, ever more meanly as it empties. With nothing short, it grows. */
  const passOn = (good: Good, supplied: number) => {
    const { most, halfAt } = ECONOMY.stocks[good];
    made[good] = supplied < 1 ? supplied : 1 + clamp(most - stocks[good], 0, ECONOMY.restocking);
    used[good] = supplied + Math.min(stocks[good], ((1 - supplied) * stocks[good]) / (stocks[good] + halfAt));
    stocks[good] = Math.max(0, stocks[good] + made[good] - used[good]);
    return used[good];
  };

  const displaced = (toll.dead + toll.injured + toll.homeless) / sum(city.blocks, (block) => block.people);
  const spare = ECONOMY.spareHands + campaign.resolve * ECONOMY.resolveBonus;
  const workforce = Math.min(1, 1 + spare - displaced * ECONOMY.workforceLoss);

  campaign.supply = passOn('coal', can('coal')) * can('power');
  const steel = passOn('steel', passOn('ore', can('ore')) * can('steel'));
  const bearings = passOn('bearings', can('bearings'));
  const arms = passOn('arms', steel * bearings * campaign.supply * can('assembly') * workforce);
  const haulage = passOn('fuel', can('fuel'));
  const deliveries = passOn('depot', arms * haulage * can('yard') * can('bridges'));

  // Horses and handcarts keep some goods moving, but they fly no fighter and drive no crane.
  const withoutFuel = fallback(city, campaign, 'fuel');
  campaign.fuelShare = clamp((haulage - withoutFuel) / (1 - withoutFuel || 1), 0, 1);
  if (offensiveIsOn(campaign)) {
    const burnt = Math.min(stocks.depot, CONFIG.offensive.burns);
    stocks.depot -= burnt;
    used.depot += burnt;
  }
  return { deliveries, used };
}
