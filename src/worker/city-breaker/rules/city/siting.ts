import {
  LATER_SITES,
  OFF_MAP,
  PLANTS,
  type Point,
  SITE_IDS,
  SITES,
  type SiteId,
} from '../../../../shared/city-breaker/places';
import { recordOf } from '../../../../shared/runtime/input';
import { between, type Rng, shuffled } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { ahead, CENTRE, roll, rounded } from '../geometry';
import type { Land } from './land';

export interface Plot extends Point {
  angle: number;
  radius: number;
}

/** A railway, pipeline or power line. `to` is missing on the two that leave for the front. */
export interface Line {
  from: SiteId;
  to?: SiteId;
  path: Point[];
}

/** The lines that were laid before the war, and that the streets make way for. `network.ts` says which are in use. */
const LAID: Partial<Record<SiteId, readonly SiteId[]>> = {
  docks: ['powerWest', 'powerEast'],
  ore: ['steel'],
  powerWest: ['subNorth', 'subSouth'],
  powerEast: ['subEast'],
  steel: PLANTS,
  bearings: PLANTS,
  plantA: ['yard'],
  plantB: ['yard'],
  plantC: ['yard'],
  yard: ['railBridge', 'roadBridge'],
  refinery: ['tanks'],
  tanks: ['airfield'],
};

const INDUSTRY = ['steel', 'bearings', 'plantA', 'plantB', 'plantC', 'powerWest'] as const;
// biome-ignore format: pairs of coordinates
const INDUSTRIAL_PLOTS = [[-3900, -1300], [-2300, -1500], [-4000, 700], [-2500, 300], [-2900, 2200], [-1300, 2750]] as const;

/** Industry takes the west bank in a seeded order, so all that it makes must cross the river. */
export function placeSites(land: Land, rng: Rng): Record<SiteId, Plot> {
  const { jitter } = CONFIG.city;
  const near = (x: number, y: number) => ({
    x: x + between(rng, -jitter, jitter),
    y: y + between(rng, -jitter, jitter),
  });
  const onCoast = (x: number, back: number) => ({ x, y: land.coastY(x) + back });
  const byRiver = (y: number, east: number) => ({ x: land.riverX(y) + east, y });
  const quays = shuffled(rng, [-2900, -700]).map((x) => onCoast(x + between(rng, -300, 300), 170));
  const industry = shuffled(rng, INDUSTRIAL_PLOTS).map(([x, y]) => near(x, y));
  const sam = (angle: number) => ahead(CENTRE, angle + between(rng, -0.25, 0.25), roll(rng, CONFIG.response.samRing));
  const spots: Partial<Record<SiteId, Point>> = {
    ...recordOf(INDUSTRY, (id) => industry[INDUSTRY.indexOf(id)]),
    docks: quays[0],
    ore: quays[1],
    powerEast: byRiver(between(rng, -1400, -1000), 750),
    yard: near(-100, 1750),
    railBridge: byRiver(between(rng, 1700, 2200), 0),
    roadBridge: byRiver(between(rng, 0, 500), 0),
    subNorth: near(-1200, -1850),
    subSouth: near(-1500, 1300),
    subEast: near(3300, 1000),
    refinery: onCoast(between(rng, 3400, 3800), 480),
    tanks: near(4700, -1700),
    airfield: near(5700, 3000),
    radarCoast: onCoast(between(rng, -6400, -5400), 350),
    radarHill: near(-900, 5000),
    sam1: onCoast(between(rng, -5000, -4300), 420),
    sam2: sam(2.6),
    sam3: sam(1.75),
    sam4: sam(0.05),
    hospital: near(200, -1150),
    waterworks: byRiver(between(rng, 2900, 3300), 480),
  };
  return recordOf(SITE_IDS, (id) => {
    const { kind } = SITES[id];
    const { radius } = CONFIG.sites[kind];
    if (LATER_SITES.includes(id)) return { ...OFF_MAP, angle: 0, radius };
    const square = kind === 'bridge' || kind === 'docks';
    const angle = square ? 0 : between(rng, -0.5, 0.5);
    return { ...rounded(spots[id] ?? CENTRE), angle, radius };
  });
}

/** Straight, then at 45 degrees, as surveyors like it. It ends heading east or west where it can. */
export function dogleg(from: Point, to: Point): Point[] {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const diagonal = Math.min(Math.abs(east), Math.abs(south));
  return [from, { x: from.x + Math.sign(east) * diagonal, y: from.y + Math.sign(south) * diagonal }, to];
}

export function layLines(plots: Record<SiteId, Plot>): Line[] {
  const lines: Line[] = SITE_IDS.flatMap((from) =>
    (LAID[from] ?? []).map((to) => {
      const end = plots[to];
      const ramp = SITES[to].kind === 'bridge' ? [{ x: end.x - 420, y: end.y }] : [];
      return { from, to, path: [...dogleg(plots[from], ramp[0] ?? end), ...ramp.map(() => end)] };
    }),
  );
  for (const from of ['railBridge', 'roadBridge'] as const) {
    const start = plots[from];
    const front = { x: CONFIG.land.extent, y: start.y - 500 };
    lines.push({ from, path: [start, ...dogleg({ x: start.x + 2300, y: start.y }, front)] });
  }
  return lines;
}
