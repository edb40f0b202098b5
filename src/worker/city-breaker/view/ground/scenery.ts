import { type Point, SITE_IDS, type SiteId } from '../../../../shared/city-breaker/places';
import type { TimeOfDay } from '../../../../shared/city-breaker/plan';
import type { Campaign, Crater } from '../../../../shared/city-breaker/save';
import { recordOf } from '../../../../shared/runtime/input';
import { pontoonOpen, powerAt } from '../../rules/campaign/economy';
import type { City } from '../../rules/city/city';
import { CONFIG } from '../../rules/config';
import type { Ground, Raid } from '../../rules/raid/state';

/** The ground as one picture shows it: as believed, as seen from the air, or as it was on a past day. */
export interface Scenery {
  city: City;
  ruin: readonly number[];
  craters: readonly Crater[];
  sites: Record<SiteId, { at: Point; health: number }>;
  pontoon: boolean;
  glow(place: Point): number;
}

export interface Bounds {
  west: number;
  north: number;
  east: number;
  south: number;
}

export const touches = ({ west, north, east, south }: Bounds, { x, y }: Point, margin: number) =>
  x > west - margin && x < east + margin && y > north - margin && y < south + margin;

const lamps = (city: City, sites: Ground['sites'], supply: number) => (place: Point) =>
  powerAt(city, sites, supply, place, CONFIG.economy.darkGlow);

/** Anyone can see which lamps burn. The state of each site is only believed. */
export function believedScenery(city: City, campaign: Campaign): Scenery {
  const { ruin, craters, sites, supply } = campaign;
  const believed = recordOf(SITE_IDS, (id) => ({ at: sites[id].seenAt, health: sites[id].believed }));
  return { city, ruin, craters, sites: believed, pontoon: pontoonOpen(campaign), glow: lamps(city, sites, supply) };
}

export function sceneryFromAir({ city, ground }: Raid, campaign: Campaign): Scenery {
  const { homes, sites, craters, supply } = ground;
  const all = [...campaign.craters, ...craters];
  return {
    city,
    ruin: homes.ruin,
    craters: all,
    sites,
    pontoon: pontoonOpen(campaign),
    glow: lamps(city, sites, supply),
  };
}

export function sceneryOnDay(city: City, campaign: Campaign, day: number): Scenery {
  const { health = [], supply = 1 } = campaign.history[day] ?? {};
  const sites = recordOf(SITE_IDS, (id) => ({
    ...campaign.sites[id],
    health: (health[SITE_IDS.indexOf(id)] ?? 100) / 100,
  }));
  return {
    city,
    sites,
    ruin: campaign.ruin.map((ruin, index) => ((campaign.ruinedOn[index] ?? 0) <= day ? ruin : 0)),
    craters: campaign.craters.filter((crater) => crater[3] <= day),
    pontoon: pontoonOpen({ ...campaign, day }),
    glow: lamps(city, sites, supply),
  };
}

export interface Look {
  land: string;
  water: string;
  shore: string;
  /** Contours, fields and the grid are this at low opacities. */
  lines: string;
  street: string;
  roofs: readonly string[];
  works: string;
  worksEdge: string;
  rubble: string;
  scar: string;
  /** How brightly the lamps burn. */
  lamps: number;
}

const night: Look = {
  land: '#050b0f',
  water: '#04141f',
  shore: '#5fd3ff',
  lines: '#5fd3ff',
  street: '#080b0f',
  roofs: ['#101b24', '#15232e', '#1b2c39', '#0d161e'],
  works: '#2b2115',
  worksEdge: '#ffb347',
  rubble: '#120a08',
  scar: '#b8401f',
  lamps: 1,
};

// biome-ignore format: a table
export const LOOKS: Record<TimeOfDay | 'map' | 'photo', Look> = {
  night,
  map: { ...night, land: '#03080a', street: '#070b0c', roofs: ['#1d3138', '#263f47', '#16272d', '#34525b'], works: '#6b4514', scar: '#ff4a3a', lamps: 0.75 },
  dusk: { ...night, land: '#0f0f19', water: '#141a33', street: '#15131a', roofs: ['#3a3242', '#4a3b47', '#59444a', '#2d2938'], works: '#4d3826', lamps: 0.7 },
  dawn: { ...night, land: '#0d181d', water: '#16303f', street: '#121b20', roofs: ['#31424c', '#3c4e58', '#525559', '#283740'], works: '#56452e', lamps: 0.35 },
  day: { ...night, land: '#14282a', water: '#0d3445', street: '#1b2a2e', roofs: ['#44606a', '#51717b', '#62828a', '#39525a'], works: '#7d633a', rubble: '#1c1612', lamps: 0 },
  photo: { land: '#565656', water: '#181818', shore: '#999999', lines: '#dddddd', street: '#808080', roofs: ['#a4a4a4', '#c0c0c0', '#686868', '#8f8f8f'], works: '#c9c9c9', worksEdge: '#3a3a3a', rubble: '#2c2c2c', scar: '#f4f4f4', lamps: 0 },
};
