import {
  type LinkId,
  PLANTS,
  type Point,
  SITES,
  type SiteId,
  SUBSTATIONS,
  sitesOfKind,
} from '../../../../shared/city-breaker/places';
import type { Network, Tie } from '../../../../shared/city-breaker/views';
import { clamp, lerp } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { distance, least, mean } from '../geometry';

const { economy: ECONOMY, network: NETWORK } = CONFIG;
export const WORKS = ['steel', 'bearings', ...PLANTS] as const;

/** Who depends on whom follows from where they stand, so anyone with the map could work it out. */
export function traceNetwork(plots: Record<SiteId, Point>): Network {
  const nearest = (to: SiteId, among: readonly SiteId[]) => least(among, (id) => distance(plots[id], plots[to]));
  const stationOf = (substation: SiteId) => nearest(substation, sitesOfKind('station'));
  const substationOf = (works: SiteId) => nearest(works, SUBSTATIONS);
  const bridgeOf = (works: SiteId) => nearest(works, sitesOfKind('bridge'));
  const storeOf = (works: SiteId): SiteId =>
    distance(plots[works], plots.docks) < NETWORK.oilQuayReach ? 'docks' : 'tanks';
  const byLorry = WORKS.filter((works) => bridgeOf(works) === 'roadBridge');
  const tie = (carries: Tie['carries'], from: SiteId, to: SiteId): Tie => ({ carries, from, to });

  return {
    byLorry,
    chains: {
      coal: [['docks']],
      ore: [['ore']],
      power: WORKS.map((works) => [stationOf(substationOf(works)), substationOf(works)]),
      steel: [['steel']],
      bearings: [['bearings']],
      assembly: PLANTS.map((plant) => [plant]),
      yard: [['yard']],
      bridges: PLANTS.map((plant) => [bridgeOf(plant)]),
      fuel: byLorry.map((works) => ['refinery', storeOf(works)]),
    },
    ties: [
      ...sitesOfKind('station').map((station) => tie('goods', 'docks', station)),
      tie('goods', 'ore', 'steel'),
      ...PLANTS.flatMap((plant) => [
        tie('goods', 'steel', plant),
        tie('goods', 'bearings', plant),
        tie('goods', plant, byLorry.includes(plant) ? 'roadBridge' : 'yard'),
      ]),
      ...(PLANTS.every((plant) => byLorry.includes(plant)) ? [] : [tie('goods', 'yard', 'railBridge')]),
      ...SUBSTATIONS.map((substation) => tie('current', stationOf(substation), substation)),
      ...WORKS.map((works) => tie('current', substationOf(works), works)),
      ...[...new Set<SiteId>(['tanks', ...byLorry.map(storeOf)])].map((store) => tie('fuel', 'refinery', store)),
      ...byLorry.map((works) => tie('fuel', storeOf(works), works)),
      tie('fuel', 'tanks', 'airfield'),
    ],
  };
}

/** A site stops long before its last wall falls. */
export const working = (health: number) => clamp((health - ECONOMY.wreckedBelow) / (1 - ECONOMY.wreckedBelow), 0, 1);

/**
 * The share of a link that works. A link is one or more equal chains, each a source and perhaps a relay: a substation
 * or a fuel store. The city can partly go round a relay, and never round a source.
 */
export function linkWorking({ chains }: Network, link: LinkId, healthOf: (id: SiteId) => number): number {
  return mean(chains[link], ([source, relay]) => {
    const relayed = relay ? lerp(NETWORK.roundRelay, 1, working(healthOf(relay))) : 1;
    return working(healthOf(source)) * relayed;
  });
}

/** How much of its own link is lost with this site alone. */
export function loadOn(network: Network, id: SiteId): number {
  const { link } = SITES[id];
  return link ? 1 - linkWorking(network, link, (other) => Number(other !== id)) : 0;
}
