import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { REQUISITION_IDS, saveFormat } from '../../../src/shared/city-breaker/save';
import { readSave, writeSave } from '../../../src/shared/runtime/save-format';
import { brief } from '../../../src/worker/city-breaker/rules/campaign/briefing';
import { conditionsFor } from '../../../src/worker/city-breaker/rules/campaign/conditions';
import { fallback } from '../../../src/worker/city-breaker/rules/campaign/economy';
import { epilogue, familyOf } from '../../../src/worker/city-breaker/rules/campaign/family';
import { requisition } from '../../../src/worker/city-breaker/rules/campaign/requisitions';
import { respond } from '../../../src/worker/city-breaker/rules/campaign/response';
import { crewsFor } from '../../../src/worker/city-breaker/rules/campaign/wing';
import { reckonRaid, restUntil } from './reckoned-raid';
import { morning, strikePlan } from './scenes';

describe('requisitions', () => {
  test('come once a week, priced in standing, time and crews, and lapse with the day', () => {
    const { city, campaign } = morning();
    const days = [];
    while (campaign.day < 21) {
      restUntil(city, campaign, campaign.day + 1);
      const prices = brief(city, campaign).offers.map(({ price }) => price.match(/standing|flying|crews/)[0]);
      if (prices.length === 0) continue;
      days.push(campaign.day);
      expect(prices.sort()).toEqual(['crews', 'flying', 'standing']);
    }
    expect(days).toEqual([6, 13, 20]);
  });

  const fitToFly = ({ wing }) => wing.filter(({ mendDays }) => mendDays === 0).length;
  const conditions = (city, campaign) => conditionsFor(campaign, { ...strikePlan(city, campaign), leader: undefined });
  /** For each, a figure that it must raise. */
  const GAINS = {
    guided: (_, { guided }) => guided,
    agent: (city, campaign) => brief(city, campaign).links.steel.keeps.reduce((low, high) => low - high),
    squadron: (_, { wing }) => wing.length,
    saboteurs: (_, { projects }) => projects[0].due,
    leaflets: (...state) => -conditions(...state).lethality,
    sights: (...state) => -conditions(...state).aimError,
    armour: (...state) => -conditions(...state).danger,
    leave: (_, { wing }) => wing[0].skill,
    mines: (city, campaign) => -fallback(city, campaign, 'ore'),
    loan: (_, { standing }) => standing,
    fuses(city, campaign) {
      campaign.sites.yard.health = 0;
      respond(city, campaign);
      return -campaign.sites.yard.health;
    },
  };

  test.each(REQUISITION_IDS)('%s gives what it promises, has its price, and cannot be signed twice', (id) => {
    const { city, campaign } = morning();
    restUntil(city, campaign, 6);
    campaign.offers = [id];
    const before = { gain: GAINS[id](city, campaign), standing: campaign.standing, fit: fitToFly(campaign) };
    requisition(campaign, id);
    requisition(campaign, id);
    expect(GAINS[id](city, campaign)).toBeGreaterThan(before.gain);
    expect(campaign.standing < before.standing || fitToFly(campaign) < before.fit).toBe(true);
    expect(campaign.granted).toEqual([{ id, day: 6 }]);
  });

  test('whatever is signed, the save stays valid', async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(3), { minLength: 5, maxLength: 5 }), (choices) => {
        const { city, campaign } = morning();
        choices.forEach((choice, week) => {
          restUntil(city, campaign, 6 + week * 7);
          requisition(campaign, campaign.offers[choice]);
          expect(readSave(saveFormat, writeSave(saveFormat, campaign)).ok).toBe(true);
        });
      }),
      { numRuns: 10 },
    );
  });
});

describe('leaders', () => {
  test('the chosen one flies at the front and lends the raid a trait, unless the aircraft is being mended', () => {
    const { city, campaign } = morning();
    const leader = Object.assign(campaign.leaders[2], { trait: 'owl' });
    const plan = strikePlan(city, campaign, { leader: leader.crew, time: 'night' });
    const [first] = crewsFor(campaign, plan);
    expect([first.crew, conditionsFor(campaign, plan).aimError]).toEqual([leader.crew, 0.75]);
    first.mendDays = 2;
    expect(conditionsFor(campaign, plan).aimError).toBe(1);
  });

  test('those who do not lead stay at home while other crews can fly', () => {
    const { city, campaign } = morning();
    const plan = strikePlan(city, campaign);
    const flying = crewsFor(campaign, plan).map(({ crew }) => crew);
    expect(campaign.leaders.map(({ crew }) => crew).filter((crew) => flying.includes(crew))).toEqual([plan.leader]);
  });

  test('one who is shot down may walk home by the end of the week, and is then no longer among the fallen', () => {
    const fates = Array.from({ length: 12 }, (_, luck) => {
      const { city, campaign } = morning();
      campaign.rng.state = luck;
      const [aircraft] = crewsFor(campaign, strikePlan(city, campaign));
      reckonRaid(city, campaign, 'steel', 0.4, { planes: [{ aircraft, hull: 0, lostTo: 'hit by flak' }] });
      restUntil(city, campaign, 8);
      const isBack = brief(city, campaign).leaders.some(({ crew, fit }) => crew === aircraft.crew && fit);
      expect(campaign.fallen).toEqual(isBack ? [] : [aircraft.crew]);
      expect(new Set(campaign.leaders.map(({ trait }) => trait)).size).toBe(isBack ? 3 : 4);
      return isBack;
    });
    expect(new Set(fates)).toEqual(new Set([true, false]));
  });

  test('one who is lost keeps a history, and has a successor at the end of the week', () => {
    const { city, campaign } = morning();
    const [aircraft, wingman] = crewsFor(campaign, strikePlan(city, campaign));
    reckonRaid(city, campaign, 'steel', 0.4, {
      planes: [
        { aircraft, hull: 0, lostTo: 'hit by flak' },
        { aircraft: wingman, hull: 1 },
      ],
    });
    expect(campaign.leaders.find(({ crew }) => crew === aircraft.crew)).toMatchObject({
      raids: 1,
      lostOn: 1,
      best: { day: 1, target: 'steel', damage: 0.4 },
    });
    expect(brief(city, campaign).leaders).toHaveLength(2);
    restUntil(city, campaign, 8);
    expect(new Set(brief(city, campaign).leaders.map(({ trait }) => trait)).size).toBe(3);
  });
});

describe('the family', () => {
  function bombHome(ruin) {
    const { city, campaign } = morning();
    const { home, workplace } = familyOf(city, campaign.seed);
    const raid = () =>
      reckonRaid(city, campaign, workplace, 0.2, {
        ruin: campaign.ruin.map((_, index) => (index === home.index ? ruin : 0)),
        craters: ruin > 0 ? [[home.x, home.y, 20, campaign.day]] : [],
        toll: { dead: ruin > 0 ? 2 : 0, injured: 0, homeless: 0 },
      }).paper.column?.text;
    return { story: Array.from({ length: 6 }, raid).join(' '), ending: epilogue(city, campaign) };
  }

  test('writes of the works and keeps its house while the bombs fall true', () => {
    const { story, ending } = bombHome(0);
    expect(story).toMatch(/They came for the/);
    expect(story).not.toMatch(/ceiling|gymnasium|buried/);
    expect(ending).toMatch(/never hit/);
  });

  test('is bombed out by a miss on its block, and bereaved by a direct hit', () => {
    expect(bombHome(50).story).toMatch(/all alive.*gymnasium/);
    const { story, ending } = bombHome(100);
    expect(story).toMatch(/The house is gone.*We buried Opa/);
    expect(story).not.toMatch(/Opa keeps pigeons|all alive/);
    expect(ending).toMatch(/is gone\. Opa died/);
  });
});
