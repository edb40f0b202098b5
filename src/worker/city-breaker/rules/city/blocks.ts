import { DISTRICT_IDS, type DistrictId, type Point, SITES } from '../../../../shared/city-breaker/places';
import { sin } from '../../../../shared/runtime/exact-math';
import { recordOf } from '../../../../shared/runtime/input';
import { length, lerp, TAU } from '../../../../shared/runtime/math';
import { between, type Rng, random } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, distanceToPath, mean, sum } from '../geometry';
import { inland, type Land } from './land';
import type { Line, Plot } from './siting';

export interface Block extends Point {
  index: number;
  corners: Point[];
  district: DistrictId;
  /** Workshops and warehouses, where few people live. */
  industrial: boolean;
  people: number;
}

// biome-ignore format: pairs of coordinates, in the order of DISTRICT_IDS
const DISTRICT_CENTRES = [
  [-400, -100], [-3500, -2200], [-300, -2150], [-3300, -400], [-3700, 1600], [-1900, 1900], [300, 2900],
  [3000, 2500], [3400, -1300], [3700, 400],
] as const;

export function placeDistricts(rng: Rng): Record<DistrictId, Point> {
  return recordOf(DISTRICT_IDS, (id) => {
    const [x, y] = DISTRICT_CENTRES[DISTRICT_IDS.indexOf(id)] ?? [0, 0];
    return { x: Math.round(x + between(rng, -200, 200)), y: Math.round(y + between(rng, -200, 200)) };
  });
}

/** Keeps the part of a convex outline where `depth` is positive. */
function clip(corners: Point[], depth: (point: Point) => number): Point[] {
  const depths = corners.map(depth);
  if (depths.every((one) => one >= 0)) return corners;
  return corners.flatMap((from, index) => {
    const next = (index + 1) % corners.length;
    const [to = from, here = 0, there = 0] = [corners[next], depths[index], depths[next]];
    const share = here / (here - there);
    const crossing = here * there < 0 ? [{ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }] : [];
    return here >= 0 ? [from, ...crossing] : crossing;
  });
}

/** How far a point stays short of a line that crosses the way from `from` to `to`, so many metres along it. */
function sideOf(from: Point, to: Point, metres: number): (point: Point) => number {
  const way = ahead(CENTRE, bearing(from, to), 1);
  return ({ x, y }) => metres - (x - from.x) * way.x - (y - from.y) * way.y;
}

function hectares(corners: Point[]): number {
  const twice = sum(corners, (from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    return from.x * to.y - to.x * from.y;
  });
  return Math.abs(twice) / 20_000;
}

/** The old town grew in rings around its market. */
function ringStreets(centre: Point, rng: Rng): Point[][] {
  const { street } = CONFIG.city;
  const outlines: Point[][] = [];
  for (let inner = 110; inner < 2200; inner += 165) {
    const count = 6 * Math.ceil(inner / 240);
    const outer = inner + 165 - street;
    for (let slice = 0; slice < count; slice++) {
      const corner = (radius: number, side: number) =>
        ahead(centre, ((slice + side) / count) * TAU + ((0.5 - side) * street) / radius, radius + between(rng, -7, 7));
      outlines.push([corner(inner, 0), corner(outer, 0), corner(outer, 1), corner(inner, 1)]);
    }
  }
  return outlines;
}

/** Every later district has a grid of its own, at its own angle. */
function gridStreets(centre: Point, rng: Rng): Point[][] {
  const { street } = CONFIG.city;
  const angle = between(rng, 0, TAU);
  const cuts = (narrow: number, wide: number) => {
    const spans: [number, number][] = [];
    for (let at = -2500; at < 2500; at = (spans.at(-1)?.[1] ?? 0) + street)
      spans.push([at, at + between(rng, narrow, wide)]);
    return spans;
  };
  const corner = (along: number, across: number) => ahead(ahead(centre, angle, along), angle + TAU / 4, across);
  const rows = cuts(105, 150);
  return cuts(140, 240).flatMap(([west, east]) =>
    rows.map(([north, south]) => [corner(west, north), corner(east, north), corner(east, south), corner(west, south)]),
  );
}

const middle = (corners: Point[]) => ({ x: mean(corners, ({ x }) => x), y: mean(corners, ({ y }) => y) });

export function buildBlocks(land: Land, districts: Record<DistrictId, Point>, plots: Plot[], lines: Line[], rng: Rng) {
  const { radiusX, radiusY, avenue, peoplePerHectare } = CONFIG.city;
  const railways = lines.filter((line) => SITES[line.from].kind !== 'station');
  const sprawl = between(rng, 0, TAU);
  const blocks: Block[] = [];
  for (const district of DISTRICT_IDS) {
    const centre = districts[district];
    const borders = Object.values(districts)
      .filter((other) => other !== centre)
      .map((other) => sideOf(centre, other, distance(centre, other) / 2 - avenue));
    for (let corners of (district === 'altstadt' ? ringStreets : gridStreets)(centre, rng)) {
      const spot = middle(corners);
      const outward = length(spot.x / radiusX, spot.y / radiusY) + 0.09 * sin(bearing(CENTRE, spot) * 7 + sprawl);
      if (outward > lerp(0.85, 1.12, random(rng)) || random(rng) < 0.025) continue;
      if (borders.some((border) => border(spot) < -150)) continue;

      for (const border of borders) corners = clip(corners, border);
      corners = clip(corners, (point) => inland(land, point) - avenue);
      for (const plot of plots) {
        if (distance(plot, spot) > plot.radius * 2 + 200) continue;
        const fence = sideOf(plot, spot, plot.radius * 1.15);
        corners = clip(corners, (point) => -fence(point));
      }
      const area = hectares(corners);
      const at = middle(corners);
      if (area < 0.35 || inland(land, at) < avenue) continue;
      if (railways.some(({ path }) => distanceToPath(at, path) < 42)) continue;

      const industrial = plots.some(
        (plot) => plot.radius > 200 && distance(plot, at) < plot.radius + 330 * random(rng) + 130,
      );
      const density = industrial ? 0.2 : lerp(1.5, 0.55, outward);
      const people = Math.round(area * peoplePerHectare * density);
      blocks.push({ x: at.x, y: at.y, index: blocks.length, corners, district, industrial, people });
    }
  }
  return blocks;
}
