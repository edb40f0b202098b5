import { faded, INK } from '../../../../shared/city-breaker/palette';
import { type Point, SITE_IDS, SITES, type SiteId } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import { lerp, TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { pontoonOpen, working } from '../../rules/campaign/economy';
import { weatherOn } from '../../rules/campaign/weather';
import type { City } from '../../rules/city/city';
import { distance } from '../../rules/geometry';
import { type MapView, project } from '../../session/map-camera';
import { pontoonPath } from '../ground/ground';
import { fill, type Pen, stamp } from '../pen';
import type { Sprites } from '../sprites';

/** All that moves on the map between raids. It is worked out once a day. */
export interface Traffic {
  streams: { path: Point[]; flow: number; current: boolean }[];
  plumes: Point[];
  wind: Point;
}

const DOT_GAP = 230;
const DOT_SPEED = 260;

function outflow({ made, supply, fuelShare, sites }: Campaign, id: SiteId): number {
  const { coal, ore, steel, bearings, arms, depot, fuel } = made;
  const byLink = { coal, ore, steel, bearings, power: supply, assembly: arms, yard: depot, bridges: depot };
  const { link } = SITES[id];
  return Math.min(link ? byLink[link] : id === 'refinery' ? fuel : fuelShare, working(sites[id].health) * 1.4);
}

export function trafficOf(city: City, campaign: Campaign): Traffic {
  const streams = city.lines.map(({ from, path }) => ({
    path,
    flow: outflow(campaign, from),
    current: SITES[from].kind === 'station',
  }));
  if (pontoonOpen(campaign)) {
    const onward = city.lines.find(({ from }) => from === 'railBridge')?.path.slice(1) ?? [];
    streams.push({ path: [...pontoonPath(city), ...onward], flow: campaign.made.depot, current: false });
  }
  const wrecks = SITE_IDS.map((id) => campaign.sites[id]).filter((site) => site.believed < 0.7);
  const embers = city.blocks.filter(
    ({ index }) => (campaign.ruin[index] ?? 0) > 40 && campaign.day - (campaign.ruinedOn[index] ?? 0) < 6,
  );
  const plumes = [...wrecks.map((site) => site.seenAt), ...embers.filter((_, index) => index % 4 === 0)].slice(0, 16);
  return { streams, plumes, wind: weatherOn(campaign.seed, campaign.day).wind };
}

export function paintTraffic(pen: Pen, view: MapView, traffic: Traffic, time: number, sprites: Sprites): void {
  const size = view.scale > 0.04 ? 2.6 : 2;
  // Dots thin out by halves as the map shrinks, or they would run together.
  const gap = DOT_GAP * 2 ** Math.max(0, Math.round(Math.log2(0.05 / view.scale)));
  traffic.streams.forEach(({ path, flow, current }, stream) => {
    const travelled = time * DOT_SPEED * (current ? 2 : 1) + stream * 71;
    let dot = Math.floor(travelled / gap);
    let along = travelled % gap;
    pen.fillStyle = current ? faded(INK.cyan, 0.7) : '#ffe2a8';
    path.forEach((to, index) => {
      const from = path[index - 1] ?? to;
      const leg = distance(from, to);
      for (; along < leg; along += gap, dot--) {
        // The golden ratio thins a stream evenly.
        if (Math.abs(dot * 0.618) % 1 >= flow) continue;
        const { x, y } = project(view, { x: lerp(from.x, to.x, along / leg), y: lerp(from.y, to.y, along / leg) });
        pen.fillRect(x - size / 2, y - size / 2, current ? 2 : size, current ? 2 : size);
      }
      along -= leg;
    });
  });
  const blown = Math.atan2(traffic.wind.y, traffic.wind.x);
  traffic.plumes.forEach((source, plume) => {
    const { x, y } = project(view, source);
    const scale = Math.min(view.scale, 0.12);
    stamp(pen, sprites.glow, x, y, 300 * scale, 0.55 + 0.2 * Math.sin(time * 3 + plume));
    for (let puff = 0; puff < 6; puff++) {
      const age = (time * 0.09 + puff / 6 + hash(plume)) % 1;
      const [angle, reach] = [blown + (hash(plume, puff) - 0.5) * 0.35, age * 1500 * scale];
      stamp(
        pen,
        sprites.haze,
        x + Math.cos(angle) * reach,
        y + Math.sin(angle) * reach,
        (120 + age * 330) * scale,
        (1 - age) * 0.55,
      );
    }
  });
  pen.globalAlpha = 1;
}

export function paintSweep(pen: Pen, centre: Point, radius: number, time: number): void {
  const angle = (time * 0.5) % TAU;
  for (let slice = 0; slice < 9; slice++) {
    pen.beginPath();
    pen.moveTo(centre.x, centre.y);
    pen.arc(
      centre.x,
      centre.y,
      radius,
      angle - (slice ? slice * 0.045 : 0.004),
      angle - Math.max(0, slice - 1) * 0.045,
    );
    fill(pen, faded(INK.cyan, slice ? 0.13 - slice * 0.014 : 0.6));
  }
}
