import { recordOf } from '../runtime/input';

/** Metres east and south of the city's centre. */
export interface Point {
  x: number;
  y: number;
}

export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}

/** Where a site is kept while it does not exist. No bomb, camera or missile reaches so far. */
export const OFF_MAP: Point = { x: 45_000, y: 45_000 };
export const isOnMap = ({ x }: Point) => x !== OFF_MAP.x;

/** The links of the chain from ship to front. Any of them can be a city's weakest. */
export const LINKS = {
  coal: 'Coal',
  ore: 'Ore',
  power: 'Power',
  steel: 'Steel',
  bearings: 'Bearings',
  assembly: 'Assembly',
  yard: 'Rail yard',
  bridges: 'Bridges',
  fuel: 'Fuel',
};
export type LinkId = keyof typeof LINKS;
export const LINK_IDS = keysOf(LINKS);

// biome-ignore format: a list of words
export type SiteKind =
  | 'docks' | 'station' | 'substation' | 'refinery' | 'tanks' | 'mill' | 'works' | 'plant' | 'yard' | 'bridge'
  | 'airfield' | 'radar' | 'sam' | 'hospital' | 'waterworks' | 'project';

const site = (name: string, kind: SiteKind, link?: LinkId) => ({ name, kind, link });

export const SITES = {
  docks: site('Coal Docks', 'docks', 'coal'),
  ore: site('Ore Terminal', 'docks', 'ore'),
  powerWest: site('West Power Station', 'station', 'power'),
  powerEast: site('East Power Station', 'station', 'power'),
  steel: site('Steel Mill', 'mill', 'steel'),
  bearings: site('Bearing Works', 'works', 'bearings'),
  plantA: site('Adler Plant', 'plant', 'assembly'),
  plantB: site('Borsen Plant', 'plant', 'assembly'),
  plantC: site('Castor Plant', 'plant', 'assembly'),
  yard: site('Marshalling Yard', 'yard', 'yard'),
  railBridge: site('Rail Bridge', 'bridge', 'bridges'),
  roadBridge: site('Road Bridge', 'bridge', 'bridges'),
  subNorth: site('North Substation', 'substation', 'power'),
  subSouth: site('South Substation', 'substation', 'power'),
  subEast: site('East Substation', 'substation', 'power'),
  refinery: site('Refinery', 'refinery', 'fuel'),
  tanks: site('Tank Farm', 'tanks', 'fuel'),
  airfield: site('Airfield', 'airfield'),
  radarCoast: site('Coast Radar', 'radar'),
  radarHill: site('Inland Radar', 'radar'),
  sam1: site('SAM Anton', 'sam'),
  sam2: site('SAM Berta', 'sam'),
  sam3: site('SAM Dora', 'sam'),
  sam4: site('SAM Emil', 'sam'),
  hospital: site('Hospital', 'hospital'),
  waterworks: site('Waterworks', 'waterworks'),
  sam5: site('SAM Fritz', 'sam'),
  sam6: site('SAM Gustav', 'sam'),
  bypass: site('Bypass Line', 'project'),
  dispersal: site('Dispersed Works', 'project'),
  decoy: site('Decoy Site', 'project'),
  belt: site('Missile Belt', 'project'),
};
export type SiteId = keyof typeof SITES;
export const SITE_IDS = keysOf(SITES);
export const PROJECT_IDS = ['bypass', 'dispersal', 'decoy', 'belt'] as const;
export type ProjectId = (typeof PROJECT_IDS)[number];
/** The sites that the city may build during a campaign. They begin off the map. */
export const LATER_SITES: readonly SiteId[] = ['sam5', 'sam6', ...PROJECT_IDS];
export const PROTECTED_SITES: readonly TargetId[] = ['hospital', 'waterworks'];
export const sitesOfKind = (kind: SiteKind) => SITE_IDS.filter((id) => SITES[id].kind === kind);
const LINKED = recordOf(LINK_IDS, (link) => SITE_IDS.filter((id) => SITES[id].link === link));
export const sitesOfLink = (link: LinkId): readonly SiteId[] => LINKED[link];

export const SUBSTATIONS = ['subNorth', 'subSouth', 'subEast'] as const;
export type Substation = (typeof SUBSTATIONS)[number];
export const PLANTS = ['plantA', 'plantB', 'plantC'] as const;

export const DISTRICTS = {
  altstadt: 'Altstadt',
  fischerort: 'Fischerort',
  nordkai: 'Nordkai',
  lindenau: 'Lindenau',
  weberfeld: 'Weberfeld',
  rosental: 'Rosental',
  sandhof: 'Sandhof',
  marienau: 'Marienau',
  osterbek: 'Osterbek',
  neustadt: 'Neustadt',
};
export type DistrictId = keyof typeof DISTRICTS;
export const DISTRICT_IDS = keysOf(DISTRICTS);

export type TargetId = SiteId | DistrictId;
export const TARGET_IDS: TargetId[] = [...SITE_IDS, ...DISTRICT_IDS];
export const isSite = (id: TargetId): id is SiteId => id in SITES;
export const nameOf = (id: TargetId) => (isSite(id) ? SITES[id].name : DISTRICTS[id]);
