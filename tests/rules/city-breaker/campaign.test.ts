import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keysOf, LINK_IDS, SITE_IDS, TARGET_IDS } from '../../../src/shared/city-breaker/places';
import { HEIGHTS, MISSIONS, STORES, TIMES } from '../../../src/shared/city-breaker/plan';
import { GOODS, saveFormat } from '../../../src/shared/city-breaker/save';
import { unpackCode } from '../../../src/shared/runtime/save-code';
import { readSave, writeSave } from '../../../src/shared/runtime/save-format';
import { COMMANDERS, commandDay, playCampaign } from '../../../src/worker/city-breaker/rules/bots/commanders';
import { brief } from '../../../src/worker/city-breaker/rules/campaign/briefing';
import { runEconomy } from '../../../src/worker/city-breaker/rules/campaign/economy';
import { createCity } from '../../../src/worker/city-breaker/rules/city/city';
import { housed } from '../../../src/worker/city-breaker/rules/city/homes';
import { CONFIG } from '../../../src/worker/city-breaker/rules/config';
import { sum } from '../../../src/worker/city-breaker/rules/geometry';
import { confine, problemWith } from '../../../src/worker/city-breaker/rules/planning/check';
import { draftRecon, draftStrike } from '../../../src/worker/city-breaker/rules/planning/drafts';
import { estimate } from '../../../src/worker/city-breaker/rules/planning/estimate';
import { morning, strikePlan } from './scenes';

const seed = fc.constantFrom('a', 'b', 'c', 'd');
const anyOf = (table) => fc.constantFrom(...keysOf(table));
const point = fc.record({ x: fc.integer({ min: -20_000, max: 20_000 }), y: fc.integer({ min: -20_000, max: 20_000 }) });
const whim = fc.record({
  mission: anyOf(MISSIONS),
  target: fc.constantFrom(...TARGET_IDS),
  time: anyOf(TIMES),
  height: anyOf(HEIGHTS),
  store: anyOf(STORES),
  turn: fc.option(point),
});
const whims = fc.array(whim, { minLength: 6, maxLength: 12 });

/** A commander who goes round a list of arbitrary plans. */
const whimsical = (list) => (briefing) => {
  const { turn, ...change } = list[briefing.day % list.length];
  const plan = { ...draftStrike(briefing, change.target), ...change };
  return turn ? { ...plan, route: { ...plan.route, turn: confine('turn', turn) } } : plan;
};
const reloaded = (campaign) => readSave(saveFormat, writeSave(saveFormat, campaign)).data;

test('whatever is planned, people are conserved, the save stays valid and small, headlines stay fresh, and it ends', () => {
  fc.assert(
    fc.property(seed, whims, (name, list) => {
      const { city, campaign } = morning(name);
      const population = sum(city.blocks, (block) => block.people);
      const printed = new Map();
      for (let day = 1; !campaign.outcome; day++) {
        expect(day).toBeLessThanOrEqual(60);
        commandDay(city, campaign, whimsical(list));
        const { dead, injured, homeless } = campaign.toll;
        expect(sum(city.blocks, (block) => housed(block, campaign.ruin[block.index])) + dead + injured + homeless).toBe(
          population,
        );
        expect(readSave(saveFormat, writeSave(saveFormat, campaign)).ok).toBe(true);
        if (!campaign.report) continue;
        const { headline, story, aside } = campaign.report.paper;
        expect(day - (printed.get(headline) ?? -7)).toBeGreaterThanOrEqual(7);
        expect(headline + story + aside).not.toMatch(/undefined|NaN|\{/);
        printed.set(headline, day);
      }
      campaign.sortie = {
        flown: true,
        log: Array(CONFIG.campaign.logKept)
          .fill(0)
          .map((_, index) => (index % 2 ? 1 : 2 ** 33)),
      };
      expect(writeSave(saveFormat, campaign).length).toBeLessThan(100_000);
    }),
    { numRuns: 4 },
  );
});

test('goods are conserved and stocks never go negative, however the city is damaged', () => {
  const healths = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), {
    minLength: SITE_IDS.length,
    maxLength: SITE_IDS.length,
  });
  fc.assert(
    fc.property(seed, healths, (name, health) => {
      const { city, campaign } = morning(name);
      for (const [index, id] of SITE_IDS.entries()) campaign.sites[id].health = health[index];
      for (let day = 0; day < 25; day++) {
        const before = { ...campaign.stocks };
        const { used, deliveries } = runEconomy(city, campaign);
        const { stocks, made } = campaign;
        for (const good of GOODS) {
          expect(stocks[good]).toBeGreaterThanOrEqual(0);
          expect(stocks[good]).toBeCloseTo(before[good] + made[good] - used[good], 9);
        }
        expect([used.ore, used.steel, used.bearings, used.arms, used.depot]).toEqual([
          made.steel,
          made.arms,
          made.arms,
          made.depot,
          deliveries,
        ]);
      }
    }),
    { numRuns: 20 },
  );
});

test('a save and reload on any day gives the same future', () => {
  fc.assert(
    fc.property(seed, whims, fc.integer({ min: 1, max: 25 }), (name, list, day) => {
      const { city, campaign } = morning(name);
      const play = (state, until) => {
        while (!state.outcome && state.day < until) commandDay(city, state, whimsical(list));
        return state;
      };
      const copy = reloaded(play(campaign, day));
      expect(reloaded(play(copy, day + 6))).toEqual(reloaded(play(campaign, day + 6)));
    }),
    { numRuns: 4 },
  );
});

test('neither the briefing nor the estimate changes with what the player has not seen', () => {
  fc.assert(
    fc.property(
      seed,
      fc.constantFrom(...SITE_IDS),
      fc.double({ min: 0, max: 0.9, noNaN: true }),
      point,
      (name, id, health, at) => {
        const { city, campaign } = morning(name);
        const plan = strikePlan(city, campaign);
        const known = () => structuredClone([brief(city, campaign), estimate(city, campaign, plan)]);
        const before = known();
        campaign.sites[id].health = health;
        campaign.sites.sam2.at = at;
        campaign.history[0].deliveries = health;
        campaign.fuelShare = health;
        expect(known()).toEqual(before);
      },
    ),
    { numRuns: 5 },
  );
});

describe('plans', () => {
  test('every draft can be flown', () => {
    const { city, campaign } = morning();
    const briefing = brief(city, campaign);
    const drafts = TARGET_IDS.flatMap((id) => [draftStrike(briefing, id), draftRecon(briefing, id)]);
    expect(drafts.flatMap((plan) => problemWith(briefing, plan) ?? [])).toEqual([]);
  });

  test.each([
    [() => ({ store: 'guided' }), /8 guided bombs are left/],
    [({ aircraft }) => ({ aircraft: { ...aircraft, heavy: 0, light: 0 } }), /no bombers/],
    [({ aircraft }) => ({ aircraft: { ...aircraft, escort: 7 } }), /Escorts: only 6/],
    [({ route }) => ({ route: { ...route, turn: { x: 0, y: 1700 } } }), /too close/],
    [
      ({ route }) => ({ route: { ...route, turn: confine('turn', { x: -route.entry.x, y: -route.entry.y }) } }),
      /fuel lasts/,
    ],
  ])('one that cannot be flown says why (%#)', (spoil, reason) => {
    const { city, campaign } = morning();
    const plan = strikePlan(city, campaign);
    expect(problemWith(brief(city, campaign), { ...plan, ...spoil(plan) })).toMatch(reason);
  });

  test('reconnaissance narrows the estimates of the links under its track, and only those', () => {
    const { city, campaign } = morning();
    commandDay(city, campaign, (briefing) => draftRecon(briefing, 'steel'));
    expect(campaign.looks.steel).toBe(1);
    expect(LINK_IDS.some((link) => campaign.looks[link] === 0)).toBe(true);
  });
});

describe('endings', () => {
  test('the staff’s proposal can always be flown, and a win is seven days running below the goal', () => {
    const checked = (briefing) => {
      const plan = COMMANDERS.staff(briefing);
      expect(problemWith(briefing, plan)).toBeUndefined();
      return briefing.day > 20 ? COMMANDERS.bottleneck(briefing) : plan;
    };
    const wins = ['a', 'b', 'c']
      .map((name) => playCampaign(name, checked).campaign)
      .filter(({ outcome }) => outcome === 'won');
    expect(wins.length).toBeGreaterThan(0);
    for (const { history } of wins)
      expect(history.slice(-8).map((day) => day.deliveries < 0.35)).toEqual([false, ...Array(7).fill(true)]);
  });

  test.each([
    ['relieved', (campaign) => Object.assign(campaign, { standing: 1 })],
    ['grounded', (campaign) => Object.assign(campaign, { wing: campaign.wing.slice(0, 3) })],
  ])('being %s comes after days of warning', (outcome, ruin) => {
    const { city, campaign } = morning();
    ruin(campaign);
    const warnings = [];
    while (!campaign.outcome) {
      warnings.push(brief(city, campaign).warning);
      commandDay(city, campaign, COMMANDERS.idle);
    }
    expect(campaign.outcome).toBe(outcome);
    expect(warnings.filter(Boolean).length).toBeGreaterThanOrEqual(3);
  });
});

test('a save and a save code from version 1 open and play on', async () => {
  const fixture = (name) => readFileSync(new URL(`../../fixtures/city-breaker/${name}`, import.meta.url), 'utf8');
  const code = await unpackCode('city-breaker', fixture('code-v1.txt'));
  for (const text of [fixture('save-v1.json'), code.text]) {
    const { data } = readSave(saveFormat, text);
    const city = createCity(data.seed);
    expect(data.ruin).toHaveLength(city.blocks.length);
    commandDay(city, data, COMMANDERS.staff);
    expect([data.day, data.history.length]).toEqual([25, 25]);
  }
});
