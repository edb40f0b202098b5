import { expect, test } from 'vitest';
import { channels } from '../../../src/shared/city-breaker/protocol';
import { createRng } from '../../../src/shared/runtime/random';
import { headingShare, PILOTS, recordTrial, replayTrial } from '../../../src/worker/city-breaker/rules/bots/trial';
import { endDay } from '../../../src/worker/city-breaker/rules/campaign/calendar';
import { sortedBy } from '../../../src/worker/city-breaker/rules/geometry';
import { estimate } from '../../../src/worker/city-breaker/rules/planning/estimate';
import { straightRoute } from '../../../src/worker/city-breaker/rules/planning/routes';
import { damageToTarget } from '../../../src/worker/city-breaker/rules/raid/impacts';
import { lossesOf } from '../../../src/worker/city-breaker/rules/raid/result';
import { takeOff } from '../../../src/worker/city-breaker/rules/raid/takeoff';
import { knownThreats, routeRisk } from '../../../src/worker/city-breaker/rules/raid/threats';
import { flyOut, tickRaid } from '../../../src/worker/city-breaker/rules/raid/tick';
import { keys, morning, overLuck, strikePlan } from './scenes';

const outcome = ({ rng, flight, force, ground, radio }) => ({ rng, flight, planes: force.planes, ground, radio });
const TARGETS = ['steel', 'bearings', 'yard', 'railBridge', 'docks', 'powerEast'];
const raids = Array.from({ length: 36 }, (_, index) => {
  const { city, campaign } = morning(`raid ${index % 4}`);
  campaign.day = 4 + index;
  return { city, campaign, plan: strikePlan(city, campaign, { target: TARGETS[index % 6] }) };
});
const heard = [];
const flown = (pilot) => raids.map(({ city, campaign, plan }) => PILOTS[pilot](city, campaign, plan, heard));
const byAutopilot = flown('autopilot');
const byAce = flown('ace');
const total = (all, figure) => all.reduce((sum, raid) => sum + figure(raid), 0);

test('a raid handed to the AI at once is the bunker’s raid', () => {
  const [{ city, campaign, plan }] = raids;
  const raid = takeOff(city, campaign, plan, false);
  tickRaid(raid, campaign, keys([], ['handOver']));
  while (!raid.over) tickRaid(raid, campaign, keys(['left', 'fire']));
  expect(outcome(raid)).toEqual(outcome(byAutopilot[0]));
});

test('a raid takes two to four minutes', () => {
  for (const { seconds } of byAutopilot) expect(Math.abs(seconds - 180)).toBeLessThanOrEqual(60);
});

test('a skilled pilot puts a quarter more bombs on target than the autopilot, with no more losses', () => {
  expect(total(byAce, (raid) => raid.bay.hits)).toBeGreaterThan(total(byAutopilot, (raid) => raid.bay.hits) * 1.25);
  expect(total(byAce, lossesOf)).toBeLessThanOrEqual(total(byAutopilot, lossesOf));
});

test('the plan’s ranges hold the real result about eight times in ten', () => {
  const held = raids.flatMap(({ city, campaign, plan }, index) => {
    const ranges = estimate(city, campaign, plan);
    const raid = byAutopilot[index];
    const real = {
      damage: damageToTarget(raid, campaign),
      losses: lossesOf(raid),
      deaths: raid.ground.homes.toll.dead,
    };
    return Object.entries(real).map(([name, value]) => value >= ranges[name][0] && value <= ranges[name][1]);
  });
  expect(Math.abs(held.filter(Boolean).length / held.length - 0.82)).toBeLessThan(0.11);
});

test('the bombs that were dropped are the craters of the debrief', () => {
  const { city, campaign } = morning();
  const raid = flyOut(takeOff(city, campaign, strikePlan(city, campaign), true, createRng(3)), campaign);
  endDay(city, campaign, raid);
  expect(raid.ground.craters.length).toBeGreaterThan(50);
  expect(campaign.craters).toEqual(raid.ground.craters);
  expect(campaign.report).toMatchObject({ bombs: raid.bay.dropped, hits: raid.bay.hits, toll: raid.ground.homes.toll });
});

test('heading is the only call for under 35% of a flight', () => {
  expect(headingShare(heard)).toBeGreaterThan(0.1);
  expect(headingShare(heard)).toBeLessThan(0.35);
});

test('a route’s risk tells the dear routes from the cheap ones', () => {
  const { city, campaign, plan } = raids[0];
  const threats = knownThreats(city, campaign);
  const at = campaign.sites[plan.target].at;
  const routes = Array.from({ length: 24 }, (_, step) => straightRoute(at, step * 0.13));
  const byRisk = sortedBy(routes, ({ entry, turn, exit }) => routeRisk(threats, [entry, turn, at, exit], 'med'));
  const lost = (route) =>
    overLuck(20, (luck) =>
      lossesOf(flyOut(takeOff(city, campaign, { ...plan, route }, true, createRng(luck)), campaign)),
    );
  expect(lost(byRisk[0])).toBeLessThan(lost(byRisk.at(-1)) * 0.7);
});

test('a recorded raid replays to the same state, and another input to another', () => {
  const recording = recordTrial('test');
  expect(replayTrial('test', JSON.parse(JSON.stringify(recording)))).toBe(recording.checksum);
  recording.tracks[channels.actions.indexOf('left')] = [0, 100, 1, 1, 0, recording.ticks - 101];
  expect(replayTrial('test', recording)).not.toBe(recording.checksum);
});
