import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LINK_IDS, PLANTS, SITE_IDS, sitesOfLink } from '../../../src/shared/city-breaker/places';
import { createRng } from '../../../src/shared/runtime/random';
import { brief } from '../../../src/worker/city-breaker/rules/campaign/briefing';
import { fallback, output, runEconomy } from '../../../src/worker/city-breaker/rules/campaign/economy';
import { loadOn, traceNetwork } from '../../../src/worker/city-breaker/rules/city/network';
import { placeSites } from '../../../src/worker/city-breaker/rules/city/siting';
import { distance } from '../../../src/worker/city-breaker/rules/geometry';
import { trafficOf } from '../../../src/worker/city-breaker/view/map/traffic';
import { morning } from './scenes';

const plotsOf = (luck) => placeSites(morning().city.land, createRng(luck));
const wreck = (campaign, link) => sitesOfLink(link).map((id) => Object.assign(campaign.sites[id], { health: 0 }));

test('every plant ships over its nearer bridge, and draws its current from its nearest substation', async () => {
  await fc.assert(
    fc.property(fc.nat(), (luck) => {
      const plots = plotsOf(luck);
      const { chains, ties } = traceNetwork(plots);
      PLANTS.forEach((plant, index) => {
        const far = (id) => distance(plots[id], plots[plant]);
        const substation = ties.find(({ to, carries }) => to === plant && carries === 'current').from;
        expect(far(chains.bridges[index][0])).toBe(Math.min(far('railBridge'), far('roadBridge')));
        expect(far(substation)).toBe(Math.min(...['subNorth', 'subSouth', 'subEast'].map(far)));
      });
      for (const link of LINK_IDS) expect(chains[link].length).toBeGreaterThan(0);
    }),
  );
});

test.each(['roadBridge', 'subSouth', 'tanks', 'powerWest'])('what hangs on %s differs from city to city', (id) => {
  const loads = Array.from({ length: 30 }, (_, luck) => loadOn(traceNetwork(plotsOf(luck)), id).toFixed(2));
  expect(new Set(loads).size).toBeGreaterThan(1);
});

test('cuts multiply, and deliveries settle at their product', () => {
  const { city, campaign } = morning();
  wreck(campaign, 'steel');
  wreck(campaign, 'yard');
  const both = fallback(city, campaign, 'steel') * fallback(city, campaign, 'yard');
  expect(output(city, campaign)).toBeCloseTo(both, 9);
  const deliveries = Array.from({ length: 200 }, () => runEconomy(city, campaign).deliveries);
  expect(deliveries.at(-1)).toBeCloseTo(both, 2);
});

test('more damage never raises the output, and the briefing’s range holds it when every site has been seen', async () => {
  const healths = fc.array(fc.constantFrom(0, 0.25, 1, 1), { minLength: SITE_IDS.length, maxLength: SITE_IDS.length });
  await fc.assert(
    fc.property(healths, fc.constantFrom(...SITE_IDS), (health, next) => {
      const { city, campaign } = morning();
      SITE_IDS.forEach((id, index) => {
        Object.assign(campaign.sites[id], { health: health[index], believed: health[index] });
      });
      const before = output(city, campaign);
      const [low, high] = brief(city, campaign).output;
      // The analysts do not know how much slack each link has.
      expect(before).toSatisfy((share) => share > low - 0.05 && share < high + 0.05);
      campaign.sites[next].health = 0;
      expect(output(city, campaign)).toBeLessThanOrEqual(before);
    }),
  );
});

test('with a site selected, only the lines to and from it are drawn', () => {
  const { city, campaign } = morning();
  const ends = trafficOf(city, campaign, 'steel').streams.map(({ from, to }) => (from === 'steel' ? to : from));
  expect(ends).toEqual(expect.arrayContaining(['ore', ...PLANTS]));
  expect(ends).not.toContain('bearings');
  expect(trafficOf(city, campaign, 'hospital').streams).toEqual(trafficOf(city, campaign).streams);
});

test('the dots stop on the lines from a wrecked site, and only downstream of it', () => {
  const { city, campaign } = morning();
  wreck(campaign, 'steel');
  runEconomy(city, campaign);
  const { streams } = trafficOf(city, campaign);
  const flowsFrom = (site) =>
    city.network.ties.flatMap(({ from }, index) => (from === site ? [streams[index].flow] : []));
  expect(flowsFrom('steel')).toEqual([0, 0, 0]);
  expect(flowsFrom('ore')).toEqual([1]);
});
