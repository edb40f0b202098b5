import { describe, expect, test } from 'vitest';
import { LINK_IDS, SITE_IDS, SITES, sitesOfKind, sitesOfLink } from '../../../src/shared/city-breaker/places';
import { createRng } from '../../../src/shared/runtime/random';
import { endDay } from '../../../src/worker/city-breaker/rules/campaign/calendar';
import { capacity, fallback, runEconomy } from '../../../src/worker/city-breaker/rules/campaign/economy';
import { estimateLink } from '../../../src/worker/city-breaker/rules/campaign/intelligence';
import { hardening, respond } from '../../../src/worker/city-breaker/rules/campaign/response';
import { spreadFire } from '../../../src/worker/city-breaker/rules/city/homes';
import { inland } from '../../../src/worker/city-breaker/rules/city/land';
import { least, mean } from '../../../src/worker/city-breaker/rules/geometry';
import { morning, overLuck } from './scenes';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const weakest = (city) => least(LINK_IDS, (link) => city.links[link].fallback);

function withLinkCut(seed, choose, days) {
  const { city, campaign } = morning(seed);
  for (const id of sitesOfLink(choose(city))) campaign.sites[id].health = 0;
  return Array.from({ length: days }, () => runEconomy(city, campaign).deliveries);
}

describe.each(SEEDS)('the city of seed %s', (seed) => {
  test('has its homes and works on land, its bridges over water, and hills under 600 m', () => {
    const { city } = morning(seed);
    expect(city.blocks.filter((block) => inland(city.land, block) < 0)).toEqual([]);
    expect(SITE_IDS.filter((id) => inland(city.land, city.plots[id]) < 0 && SITES[id].kind !== 'sam')).toEqual(
      sitesOfLink('bridges'),
    );
    expect(Math.abs(Math.max(...city.land.heights) - 500)).toBeLessThanOrEqual(100);
  });

  test('hides a cut of its weakest link for days and then falls below the goal, but outlives its strongest', () => {
    const deliveries = withLinkCut(seed, weakest, 100);
    expect(deliveries[4]).toBeGreaterThan(0.6);
    expect(deliveries.at(-1)).toBeLessThan(0.35);
    const strongest = (city) => least(LINK_IDS, (link) => -city.links[link].fallback);
    expect(withLinkCut(seed, strongest, 60).at(-1)).toBeGreaterThan(0.35);
  });

  test('gives nothing away by the width of its first estimates, which photographs narrow around the truth', () => {
    const { city, campaign } = morning(seed);
    for (const link of LINK_IDS) {
      for (const [looks, width] of [
        [0, 0.75],
        [2, 0.14],
      ]) {
        campaign.looks[link] = looks;
        const [low, high] = estimateLink(city, campaign, link).keeps;
        expect(high - low).toBeCloseTo(width, 1);
        expect(fallback(city, campaign, link)).toSatisfy((truth) => truth >= low && truth <= high);
      }
    }
  });
});

test('the weakest link differs by seed', () => {
  expect(new Set(SEEDS.map((seed) => weakest(morning(seed).city))).size).toBeGreaterThan(2);
});

describe('the city answers', () => {
  const pass = (city, campaign, days, each = () => {}) => {
    for (let day = 0; day < days; day++) {
      each();
      endDay(city, campaign);
    }
  };

  test('three crews repair what it is shortest of', () => {
    const { city, campaign } = morning();
    const wrecked = ['hospital', 'radarHill', 'airfield', 'tanks', weakest(city) === 'steel' ? 'steel' : 'bearings'];
    for (const id of wrecked) campaign.sites[id].health = 0.2;
    endDay(city, campaign);
    const mended = wrecked.filter((id) => campaign.sites[id].health > 0.2);
    expect(mended).toHaveLength(3);
    expect(mended).toContain(wrecked.at(-1));
  });

  test('a pontoon opens some days after the bridges fall, at part capacity', () => {
    const { city, campaign } = morning();
    const fell = () => sitesOfLink('bridges').map((id) => Object.assign(campaign.sites[id], { health: 0 }));
    const carries = (days) => {
      pass(city, campaign, days, fell);
      return capacity(city, campaign, 'bridges');
    };
    const [early, late] = [carries(3), carries(4)];
    expect(late).toBeCloseTo(early + 0.1);
  });

  test('sites hit often are hardened', () => {
    expect([hardening(1), hardening(12) > 1.3]).toEqual([1, true]);
  });

  test('repairs quicken in the offensive and again on a quiet night under the line, and slow down without fuel', () => {
    const mended = (change) => {
      const { city, campaign } = morning();
      campaign.sites.yard.health = 0.1;
      respond(city, Object.assign(campaign, change));
      return campaign.sites.yard.health;
    };
    const order = [{ fuelShare: 0 }, {}, { offensiveDay: 1 }, { offensiveDay: 1, daysBelow: 1 }].map(mended);
    expect(order).toEqual([...new Set(order)].sort());
  });

  test('missile sites move toward a favoured route, unseen', () => {
    const { city, campaign } = morning();
    campaign.habit = { x: 0, y: 7000 };
    pass(city, campaign, 30);
    expect(mean(sitesOfKind('sam').slice(0, 4), (id) => campaign.sites[id].at.y)).toBeGreaterThan(4000);
    expect(campaign.sites.sam1.seenAt.y).toBeLessThan(0);
  });

  test('fire spreads with the wind, and further without water', () => {
    const { city } = morning();
    const origin = least(city.blocks, ({ x, y }) => Math.hypot(x + 400, y + 100));
    const burnt = (water, luck) => {
      const homes = { ruin: [], burning: new Set([origin]), toll: { dead: 0, injured: 0, homeless: 0 }, lethality: 1 };
      const rng = createRng(luck);
      for (let step = 0; step < 25; step++) spreadFire(city, homes, { x: 12, y: 0 }, water, rng);
      return city.blocks.filter((block) => homes.ruin[block.index] > 0);
    };
    expect(overLuck(10, (luck) => burnt(0, luck).length)).toBeGreaterThan(
      overLuck(10, (luck) => burnt(1, luck).length) * 3,
    );
    expect(overLuck(10, (luck) => mean(burnt(0, luck), ({ x }) => x - origin.x))).toBeGreaterThan(500);
  });
});
