import {
  type DistrictId,
  isOnMap,
  isSite,
  LINK_IDS,
  type LinkId,
  type Point,
  SITE_IDS,
  SITES,
  type SiteId,
  SUBSTATIONS,
  type Substation,
  type TargetId,
} from '../../../../shared/city-breaker/places';
import type { Network } from '../../../../shared/city-breaker/views';
import { cos, sin } from '../../../../shared/runtime/exact-math';
import { recordOf } from '../../../../shared/runtime/input';
import { between, createRng, type Rng, shuffled } from '../../../../shared/runtime/random';
import { seedFromText } from '../../../../shared/runtime/seed-text';
import { CONFIG } from '../config';
import { ahead, CENTRE, distance, least, roll } from '../geometry';
import { type Block, buildBlocks, placeDistricts } from './blocks';
import { createLand, inland, type Land } from './land';
import { traceNetwork } from './network';
import { type Line, layLines, type Plot, placeSites } from './siting';

export interface LinkTruth {
  slack: number;
  fallback: number;
  /** Which way the analysts err about this link, from -1 to 1. */
  bias: number;
}

/** All that follows from the seed and never changes, and so is never saved. */
export interface City {
  land: Land;
  plots: Record<SiteId, Plot>;
  districts: Record<DistrictId, Point>;
  lines: Line[];
  blocks: Block[];
  network: Network;
  links: Record<LinkId, LinkTruth>;
  flak: Point[];
  searchlights: Point[];
  blocksNear(point: Point, reach: number): Block[];
  substationOf(point: Point): Substation;
}

/** A generator for one purpose, so that no roll depends on how often another was made. */
export const rngFor = (seed: string, purpose: string, day = 0) => createRng(seedFromText(`${purpose} ${day} ${seed}`));

function weighLinks(rng: Rng, { byLorry }: Network): Record<LinkId, LinkTruth> {
  const { weakest, second, others, slack, spareAssembly, assemblyAtMost, withoutFuel, eachLorryWorks } = CONFIG.economy;
  const order: LinkId[] = shuffled(
    rng,
    LINK_IDS.filter((link) => link !== 'fuel'),
  );
  const links = recordOf(LINK_IDS, (link) => ({
    slack: roll(rng, slack),
    fallback: roll(rng, [weakest, second][order.indexOf(link)] ?? others),
    bias: between(rng, -1, 1),
  }));
  // Nothing replaces the plants themselves, but there are three of them and they have room to spare.
  links.assembly.slack += spareAssembly;
  links.assembly.fallback = Math.min(links.assembly.fallback, roll(rng, assemblyAtMost));
  // What fuel is worth follows from the map: from how many works have only the road.
  links.fuel.fallback = roll(rng, withoutFuel) - byLorry.length * eachLorryWorks;
  return links;
}

function indexBlocks(blocks: Block[]): City['blocksNear'] {
  const cellOf = (metres: number) => Math.floor(metres / CONFIG.city.lookupCell);
  const cells = new Map<number, Block[]>();
  for (const block of blocks) {
    const key = cellOf(block.x) * 1000 + cellOf(block.y);
    cells.set(key, [...(cells.get(key) ?? []), block]);
  }
  return (point, reach) => {
    const found: Block[] = [];
    for (let column = cellOf(point.x - reach); column <= cellOf(point.x + reach); column++) {
      for (let row = cellOf(point.y - reach); row <= cellOf(point.y + reach); row++) {
        for (const block of cells.get(column * 1000 + row) ?? [])
          if (distance(block, point) <= reach) found.push(block);
      }
    }
    return found;
  };
}

/** Guns and lights stand evenly over the city, on a sunflower's spiral. */
function emplace(land: Land, rng: Rng, count: number): Point[] {
  const turn = between(rng, 0, 7);
  return Array.from({ length: count }, (_, index) => {
    const outward = Math.sqrt((index + 0.5) / count);
    const x = cos(turn + index * 2.4) * outward * CONFIG.city.radiusX;
    const y = Math.max(land.coastY(x) + 200, sin(turn + index * 2.4) * outward * CONFIG.city.radiusY);
    return { x: inland(land, { x, y }) < 40 ? land.riverX(y) - land.riverHalfWidth(y) - 90 : x, y };
  });
}

function anchorFlakShips(rng: Rng): Point[] {
  const { ships } = CONFIG.flak;
  return Array.from({ length: ships }, (_, ship) =>
    ahead(CENTRE, -Math.PI * (0.22 + (0.56 * ship) / (ships - 1)), between(rng, 7800, 9500)),
  );
}

export function createCity(seed: string): City {
  const rng = rngFor(seed, 'city');
  const land = createLand(rng);
  const plots = placeSites(land, rng);
  const districts = placeDistricts(rng);
  const lines = layLines(plots);
  const fixed = SITE_IDS.filter((id) => SITES[id].kind !== 'sam' && isOnMap(plots[id])).map((id) => plots[id]);
  const blocks = buildBlocks(land, districts, fixed, lines, rng);
  const network = traceNetwork(plots);
  return {
    land,
    plots,
    districts,
    lines,
    blocks,
    network,
    links: weighLinks(rngFor(seed, 'links'), network),
    flak: [...emplace(land, rng, CONFIG.flak.batteries), ...anchorFlakShips(rng)],
    searchlights: emplace(land, rng, CONFIG.searchlights.count),
    blocksNear: indexBlocks(blocks),
    substationOf: (point) => least(SUBSTATIONS, (id) => distance(plots[id], point)),
  };
}

export const targetRadius = (id: TargetId) =>
  isSite(id) ? CONFIG.sites[SITES[id].kind].radius : CONFIG.bombs.districtRadius;
