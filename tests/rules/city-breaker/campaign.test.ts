import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { repeatedShare } from '../../../scripts/city-breaker/balance';
import { isOnMap, keysOf, LINK_IDS, SITE_IDS, TARGET_IDS } from '../../../src/shared/city-breaker/places';
import { HEIGHTS, MISSIONS, STORES, TIMES } from '../../../src/shared/city-breaker/plan';
import { GOODS, saveFormat } from '../../../src/shared/city-breaker/save';
import { unpackCode } from '../../../src/shared/runtime/save-code';
import { readSave, writeSave } from '../../../src/shared/runtime/save-format';
import { COMMANDERS, commandDay, playCampaign } from '../../../src/worker/city-breaker/rules/bots/commanders';
import { brief } from '../../../src/worker/city-breaker/rules/campaign/briefing';
import { runEconomy } from '../../../src/worker/city-breaker/rules/campaign/economy';
import { endReport } from '../../../src/worker/city-breaker/rules/campaign/end-report';
import { createCity } from '../../../src/worker/city-breaker/rules/city/city';
import { housed } from '../../../src/worker/city-breaker/rules/city/homes';
import { sum } from '../../../src/worker/city-breaker/rules/geometry';
import { confine, problemWith } from '../../../src/worker/city-breaker/rules/planning/check';
import { draftRecon, draftStrike } from '../../../src/worker/city-breaker/rules/planning/drafts';
import { estimate } from '../../../src/worker/city-breaker/rules/planning/estimate';
import { carefulRoute } from '../../../src/worker/city-breaker/rules/planning/routes';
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

test('whatever is planned, people are conserved, the save stays valid and small, headlines stay fresh, and it ends', async () => {
  await fc.assert(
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
        if (campaign.report?.day !== day) continue;
        const { headline, story, aside, column } = campaign.report.paper;
        expect(campaign.report.claimed).toBeGreaterThanOrEqual(campaign.report.confirmed ?? 0);
        expect(day - (printed.get(headline) ?? -7)).toBeGreaterThanOrEqual(7);
        expect(headline + story + aside + (column?.text ?? '') + campaign.news.join()).not.toMatch(/undefined|NaN|\{/);
        printed.set(headline, day);
      }
      expect(endReport(city, campaign).diagnosis.join()).not.toMatch(/undefined|NaN|-1/);
      expect(writeSave(saveFormat, campaign).length).toBeLessThan(100_000);
    }),
    { numRuns: 2 },
  );
});

test('goods are conserved and stocks never go negative, however the city is damaged', async () => {
  const healths = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), {
    minLength: SITE_IDS.length,
    maxLength: SITE_IDS.length,
  });
  await fc.assert(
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
        // No stage passes on more than it was given, beyond what it puts by when nothing is short.
        expect(Math.min(1, made.steel)).toBeLessThanOrEqual(used.ore);
        expect(Math.min(1, made.arms)).toBeLessThanOrEqual(Math.min(used.steel, used.bearings, used.coal));
        expect(Math.min(1, made.depot)).toBeLessThanOrEqual(Math.min(used.arms, used.fuel));
        expect(deliveries).toBe(used.depot);
      }
    }),
    { numRuns: 20 },
  );
});

test('a save and reload on any day gives the same future', async () => {
  await fc.assert(
    fc.property(seed, whims, fc.integer({ min: 1, max: 16 }), (name, list, day) => {
      const { city, campaign } = morning(name);
      const play = (state, until) => {
        while (!state.outcome && state.day < until) commandDay(city, state, whimsical(list));
        return state;
      };
      const copy = reloaded(play(campaign, day));
      expect(reloaded(play(copy, day + 6))).toEqual(reloaded(play(campaign, day + 6)));
    }),
    { numRuns: 3 },
  );
});

test('neither the briefing nor the estimate changes with what the player has not seen', async () => {
  await fc.assert(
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
    const drafts = TARGET_IDS.filter((id) => isOnMap(briefing.targets[id])).flatMap((id) => [
      draftStrike(briefing, id),
      draftRecon(briefing, id),
    ]);
    expect(drafts.flatMap((plan) => problemWith(briefing, plan) ?? [])).toEqual([]);
  });

  test.each([
    [() => ({ target: 'bypass' }), /no Bypass Line/],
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
  test('the staff’s proposal can always be flown, a win is seven days under the line, and stories seldom repeat', () => {
    // On Cadet, so that a small change of tuning does not turn this one campaign into a loss.
    const { city, campaign } = playCampaign('a', COMMANDERS.idle, 1, 'cadet');
    const stories = [];
    const columns = [];
    const checked = (briefing) => {
      expect(problemWith(briefing, COMMANDERS.staff(briefing))).toBeUndefined();
      return COMMANDERS.bottleneck(briefing);
    };
    while (!campaign.outcome) {
      const { day } = campaign;
      commandDay(city, campaign, checked);
      if (campaign.report?.day !== day) continue;
      const { story, column } = campaign.report.paper;
      stories.push(story);
      if (column) columns.push(column.text);
    }
    expect(campaign.outcome).toBe('won');
    expect(campaign.history.slice(-8).map((day) => day.deliveries < 0.35)).toEqual([false, ...Array(7).fill(true)]);
    expect(campaign.offensiveDay).toBeLessThan(campaign.day);
    expect(repeatedShare(stories)).toBeLessThan(0.15);
    expect(new Set(columns).size).toBe(columns.length);
    expect(columns.length).toBeGreaterThan(10);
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

describe('released saves', () => {
  const fixture = (name) => readFileSync(new URL(`../../fixtures/city-breaker/${name}`, import.meta.url), 'utf8');

  test('a save and a save code from version 1 open with all that they held', async () => {
    const code = await unpackCode('city-breaker', fixture('code-v1.txt'));
    for (const text of [fixture('save-v1.json'), code.text]) {
      const { headlines, ...kept } = JSON.parse(text).data;
      const { data } = readSave(saveFormat, text);
      expect(data).toMatchObject(kept);
      expect(data.ruin).toHaveLength(createCity(data.seed).blocks.length);
    }
  });

  test('a campaign from version 1 gains leaders, meets projects and the offensive, and can still be won', () => {
    const { data } = readSave(saveFormat, fixture('save-v1.json'));
    const city = createCity(data.seed);
    // Its depots are empty and its steel mill is down, so the plan that won the first release must still win.
    const keepSteelCut = (briefing) => ({
      ...draftStrike(briefing, 'steel'),
      route: carefulRoute(briefing, 'steel', 'med'),
    });
    while (!data.outcome) commandDay(city, data, keepSteelCut);
    expect(data.outcome).toBe('won');
    expect(data.leaders.length).toBeGreaterThanOrEqual(3);
    expect(data.projects.length).toBeGreaterThan(0);
    expect(data.offensiveDay).toBeGreaterThan(24);
  });

  test('a save from version 2 opens unchanged and plays on', () => {
    const text = fixture('save-v2.json');
    const { data } = readSave(saveFormat, text);
    expect(data).toMatchObject(JSON.parse(text).data);
    commandDay(createCity(data.seed), data, COMMANDERS.staff);
    expect([data.day, data.history.length]).toEqual([21, 21]);
  });
});
