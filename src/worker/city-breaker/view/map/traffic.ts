import { faded, INK, SUPPLY_INKS } from '../../../../shared/city-breaker/palette';
import {
  type Point,
  SITE_IDS,
  SITES,
  type SiteId,
  sitesOfKind,
  type TargetId,
} from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Tie } from '../../../../shared/city-breaker/views';
import { TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { pontoonOpen } from '../../rules/campaign/economy';
import { weatherOn } from '../../rules/campaign/weather';
import type { City } from '../../rules/city/city';
import { loadOn, working } from '../../rules/city/network';
import { dogleg } from '../../rules/city/siting';
import { distance } from '../../rules/geometry';
import { type MapView, project } from '../../session/map-camera';
import { pontoonPath } from '../ground/ground';
import { circle, fill, line, type Pen, polygon, stamp, stroke } from '../pen';
import type { Sprites } from '../sprites';
import type { Taken } from './names';

interface Stream {
  path: Point[];
  /** From 0, stopped, to 1. */
  flow: number;
  carries: Tie['carries'];
  from: SiteId;
  to?: SiteId;
}

/** All that moves on the map between raids. It is worked out once a day. */
export interface Traffic {
  streams: Stream[];
  selected: TargetId | undefined;
  plumes: Point[];
  wind: Point;
}

/** Metres between dots. */
const DOT_GAP = 230;
/** Each has a shape and a pace of its own, as well as a colour. Sizes are CSS pixels, and speeds metres a second. */
const DOTS = {
  goods: { width: 3, height: 3, speed: 260 },
  current: { width: 2, height: 2, speed: 620 },
  fuel: { width: 2, height: 4, speed: 170 },
};
const SWEEP = { radiansPerSecond: 0.5, slices: 5, sliceAngle: 0.06 };
const MOST_PLUMES = 12;

/** Goods follow the railway where there is one. Wires, pipes and roads go across town. */
function pathOf(city: City, { carries, from, to }: Tie): Point[] {
  const laid = city.lines.find((one) => one.from === from && one.to === to);
  if (laid && carries !== 'current') return laid.path;
  const start = city.plots[from];
  const end = city.plots[to];
  // Pipes share one main for as far as they can.
  if (carries === 'fuel') return [start, { x: end.x, y: start.y }, end];
  // Laid from the far end, so that a wire or a road does not lie on top of the railway.
  return dogleg(end, start).reverse();
}

function flowFrom({ made, supply, sites }: Campaign, id: SiteId, carries: Tie['carries']): number {
  const { coal, ore, steel, bearings, arms, depot, fuel } = made;
  const byLink = { coal, ore, steel, bearings, fuel, power: supply, assembly: arms, yard: depot, bridges: depot };
  const link = carries === 'fuel' ? 'fuel' : (SITES[id].link ?? 'yard');
  return Math.min(byLink[link], working(sites[id].health) * 1.4);
}

function streamsOf(city: City, campaign: Campaign): Stream[] {
  const toFront = (bridge: SiteId) => city.lines.find(({ from }) => from === bridge)?.path ?? [];
  const goods = (from: SiteId, path: Point[], flow: number): Stream => ({ from, path, flow, carries: 'goods' });
  const streams = [
    ...city.network.ties.map((tie) => ({
      ...tie,
      path: pathOf(city, tie),
      flow: flowFrom(campaign, tie.from, tie.carries),
    })),
    ...sitesOfKind('bridge').map((id) =>
      goods(id, toFront(id), flowFrom(campaign, id, 'goods') * Math.sqrt(loadOn(city.network, id))),
    ),
    ...campaign.projects
      .filter(({ link, fate }) => link && fate === 'finished')
      .map(({ at, serves }) => goods(serves, dogleg(at, city.plots[serves]), 0.6)),
  ];
  if (pontoonOpen(campaign)) {
    streams.push(goods('railBridge', [...pontoonPath(city), ...toFront('railBridge').slice(1)], campaign.made.depot));
  }
  return streams;
}

/** While a site is selected, only the lines that run to and from it are shown. */
export function trafficOf(city: City, campaign: Campaign, selected?: TargetId): Traffic {
  const streams = streamsOf(city, campaign);
  const own = streams.filter(({ from, to }) => selected && (from === selected || to === selected));
  const wrecks = SITE_IDS.map((id) => campaign.sites[id]).filter((site) => site.believed < 0.7);
  const embers = city.blocks.filter(
    ({ index }) => (campaign.ruin[index] ?? 0) > 40 && campaign.day - (campaign.ruinedOn[index] ?? 0) < 6,
  );
  const plumes = [...wrecks.map((site) => site.seenAt), ...embers.filter((_, index) => index % 4 === 0)];
  return {
    streams: own.length > 0 ? own : streams,
    selected: own.length > 0 ? selected : undefined,
    plumes: plumes.slice(0, MOST_PLUMES),
    wind: weatherOn(campaign.seed, campaign.day).wind,
  };
}

/** The lines that the dots run along. What feeds a selected site gets a diamond, and what it feeds a ring. */
export function paintSupplyLines(pen: Pen, view: MapView, { streams, selected }: Traffic): void {
  for (const { path, carries, flow, from, to } of streams) {
    const ink = SUPPLY_INKS[carries];
    const points = path.map((point) => project(view, point));
    if (selected) stroke(line(pen, ...points), INK.bg, 6);
    stroke(line(pen, ...points), faded(ink, (selected ? 2 : 1) * (flow > 0.1 ? 0.36 : 0.14)), selected ? 1.5 : 1);
    const other = from === selected ? points.at(-1) : points[0];
    if (selected && to && other) stroke(from === selected ? circle(pen, other, 9) : polygon(pen, other, 11, 4), ink, 2);
  }
}

function isUnderName(names: readonly Taken[], x: number, y: number): boolean {
  for (const name of names) {
    if (Math.abs(y - name.y) < name.halfHeight && Math.abs(x - name.x) < name.halfWidth) return true;
  }
  return false;
}

export function paintDots(pen: Pen, view: MapView, { streams }: Traffic, time: number, names: readonly Taken[]): void {
  const { scale } = view;
  // Dots thin out by halves as the map shrinks, or they would run together.
  const gap = DOT_GAP * 2 ** Math.max(0, Math.round(Math.log2(0.06 / scale)));
  for (const { path, flow, carries } of streams) {
    const { width, height, speed } = DOTS[carries];
    const travelled = time * speed;
    let dot = Math.floor(travelled / gap);
    let along = travelled % gap;
    pen.fillStyle = SUPPLY_INKS[carries];
    path.forEach((to, index) => {
      const from = path[index - 1] ?? to;
      const leg = distance(from, to);
      for (; along < leg; along += gap, dot--) {
        // The golden ratio thins a stream evenly.
        if (Math.abs(dot * 0.618) % 1 >= flow) continue;
        const x = (from.x + ((to.x - from.x) * along) / leg - view.x) * scale;
        const y = (from.y + ((to.y - from.y) * along) / leg - view.y) * scale;
        if (!isUnderName(names, x, y)) pen.fillRect(x - width / 2, y - height / 2, width, height);
      }
      along -= leg;
    });
  }
}

export function paintSmoke(pen: Pen, view: MapView, { plumes, wind }: Traffic, time: number, sprites: Sprites): void {
  const blown = Math.atan2(wind.y, wind.x);
  const scale = Math.min(view.scale, 0.12);
  plumes.forEach((source, plume) => {
    const { x, y } = project(view, source);
    stamp(pen, sprites.glow, x, y, 300 * scale, 0.55 + 0.2 * Math.sin(time * 3 + plume));
    for (let puff = 0; puff < 5; puff++) {
      const age = (time * 0.09 + puff / 5 + hash(plume)) % 1;
      const angle = blown + (hash(plume, puff) - 0.5) * 0.35;
      const reach = age * 1500 * scale;
      const radius = (120 + age * 330) * scale;
      stamp(pen, sprites.haze, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, radius, (1 - age) * 0.55);
    }
  });
  pen.globalAlpha = 1;
}

export function paintSweep(pen: Pen, centre: Point, radius: number, time: number): void {
  const { radiansPerSecond, slices, sliceAngle } = SWEEP;
  const angle = (time * radiansPerSecond) % TAU;
  for (let slice = 0; slice < slices; slice++) {
    pen.beginPath();
    pen.moveTo(centre.x, centre.y);
    pen.arc(centre.x, centre.y, radius, angle - (slice + 1) * sliceAngle, angle - slice * sliceAngle);
    fill(pen, faded(INK.cyan, 0.11 * (1 - slice / slices)));
  }
  const tip = { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
  stroke(line(pen, centre, tip), faded(INK.cyan, 0.55), 1);
}
