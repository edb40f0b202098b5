import { describe, expect, test } from 'vitest';
import { isOnMap } from '../../../src/shared/city-breaker/places';
import { brief } from '../../../src/worker/city-breaker/rules/campaign/briefing';
import { conditionsFor } from '../../../src/worker/city-breaker/rules/campaign/conditions';
import { fallback } from '../../../src/worker/city-breaker/rules/campaign/economy';
import { inland } from '../../../src/worker/city-breaker/rules/city/land';
import { cautionsAbout } from '../../../src/worker/city-breaker/rules/planning/advice';
import { problemWith } from '../../../src/worker/city-breaker/rules/planning/check';
import { reckonRaid, restUntil } from './reckoned-raid';
import { morning, strikePlan } from './scenes';

/** The first morning on which a project of some kind is being built. The commander's post is safe meanwhile. */
function building(isWanted, seed) {
  const { city, campaign } = morning(seed);
  while (!campaign.projects.some(isWanted)) {
    campaign.standing = 100;
    restUntil(city, campaign, campaign.day + 1);
  }
  return { city, campaign, project: campaign.projects.find(isWanted) };
}
const isRelief = ({ link }) => link !== null;

test.each(['a', 'b', 'c'])(
  'in city %s the first days are quiet, and then every project can be seen and struck',
  (seed) => {
    const { city, campaign } = morning(seed);
    restUntil(city, campaign, 4);
    expect([campaign.projects, campaign.offers]).toEqual([[], []]);
    while (campaign.day < 59) {
      campaign.standing = 100;
      restUntil(city, campaign, campaign.day + 1);
      const briefing = brief(city, campaign);
      for (const { kind, at, begun, due } of briefing.projects) {
        expect(due - begun).toBeGreaterThanOrEqual(4);
        expect(inland(city.land, at)).toBeGreaterThan(0);
        expect(problemWith(briefing, strikePlan(city, campaign, { target: kind }))).toBeUndefined();
      }
    }
    expect(campaign.projects.length).toBeGreaterThan(7);
  },
);

describe('a bypass or a dispersal', () => {
  test('left alone, makes its link stronger for good and leaves the targets', () => {
    const { city, campaign, project } = building(isRelief);
    const before = fallback(city, campaign, project.link);
    restUntil(city, campaign, project.due);
    expect(fallback(city, campaign, project.link)).toBe(before);
    restUntil(city, campaign, project.due + 1);
    expect(fallback(city, campaign, project.link)).toBeCloseTo(before + (1 - before) / 4);
    expect(isOnMap(brief(city, campaign).targets[project.kind])).toBe(false);
  });

  test('is delayed by a light raid, and stopped by a second on its last day', () => {
    const { city, campaign, project } = building(isRelief);
    const { due } = project;
    const before = fallback(city, campaign, project.link);
    reckonRaid(city, campaign, project.kind, 0.25);
    expect([project.fate, project.due]).toEqual(['building', due + 2]);
    restUntil(city, campaign, project.due);
    reckonRaid(city, campaign, project.kind, 0.25);
    expect([project.fate, fallback(city, campaign, project.link)]).toEqual(['wrecked', before]);
  });
});

test('a finished belt is two more missile sites on the planning map', () => {
  const { city, campaign, project } = building(({ kind }) => kind === 'belt');
  const missileSites = () => brief(city, campaign).threats.filter(({ kind }) => kind === 'sam').length;
  expect(missileSites()).toBe(4);
  restUntil(city, campaign, project.due + 1);
  expect(missileSites()).toBe(6);
});

test('a finished decoy draws raids on its site in the dark only, and the plan says so', () => {
  const { city, campaign, project } = building(({ kind }) => kind === 'decoy');
  restUntil(city, campaign, project.due + 1);
  const plan = (time) => strikePlan(city, campaign, { target: project.serves, time });
  expect(['night', 'dawn'].map((time) => conditionsFor(campaign, plan(time)).decoy)).toEqual([project.at, undefined]);
  expect(cautionsAbout(brief(city, campaign), plan('night')).join()).toMatch(/decoy/);
});

describe('the offensive', () => {
  test('is announced four days ahead, opens on day 41, and then burns the depots and costs ground', () => {
    const { city, campaign } = morning();
    Object.assign(campaign, { day: 37, history: Array(37).fill(campaign.history[0]) });
    restUntil(city, campaign, 38);
    expect(brief(city, campaign).offensive).toEqual({ day: 41, announced: true, groundLostKm: 0 });
    const [eve, first, second] = [40, 41, 42].map((day) => {
      restUntil(city, campaign, day);
      return campaign.stocks.depot;
    });
    // This city is unhurt and still puts something by, so the burning shows in how much less that is.
    expect(first - eve - (second - first)).toBeCloseTo(0.45);
    restUntil(city, campaign, 44);
    expect(brief(city, campaign).offensive.groundLostKm).toBeGreaterThan(10);
  });

  test('comes sooner when the depots run low, so no campaign is won without it', () => {
    const { city, campaign } = morning();
    campaign.stocks.depot = 0;
    for (const site of Object.values(campaign.sites)) site.health = 0;
    restUntil(city, campaign, 2);
    expect(campaign.offensiveDay).toBe(5);
  });
});
