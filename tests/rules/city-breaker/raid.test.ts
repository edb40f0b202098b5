import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { channels } from '../../../src/shared/city-breaker/protocol';
import { saveFormat } from '../../../src/shared/city-breaker/save';
import { idleInput } from '../../../src/shared/runtime/input';
import { createRng } from '../../../src/shared/runtime/random';
import { readSave } from '../../../src/shared/runtime/save-format';
import { PILOTS } from '../../../src/worker/city-breaker/rules/bots/trial';
import { endDay } from '../../../src/worker/city-breaker/rules/campaign/calendar';
import { createCity } from '../../../src/worker/city-breaker/rules/city/city';
import { estimate } from '../../../src/worker/city-breaker/rules/planning/estimate';
import { damageToTarget } from '../../../src/worker/city-breaker/rules/raid/impacts';
import { replay } from '../../../src/worker/city-breaker/rules/raid/sortie';
import { takeOff } from '../../../src/worker/city-breaker/rules/raid/takeoff';
import { flyOut, tickRaid } from '../../../src/worker/city-breaker/rules/raid/tick';
import { tickSortie } from '../../../src/worker/city-breaker/session/cockpit';
import { CityBreakerSession } from '../../../src/worker/city-breaker/session/session';
import { keys, morning, strikePlan } from './scenes';

const outcome = ({ rng, flight, force, ground, radio }) => ({ rng, flight, planes: force.planes, ground, radio });
const TARGETS = ['steel', 'bearings', 'yard', 'railBridge', 'docks', 'powerEast'];
const raids = Array.from({ length: 36 }, (_, index) => {
  const { city, campaign } = morning(`raid ${index % 4}`);
  campaign.day = 4 + index;
  return { city, campaign, plan: strikePlan(city, campaign, { target: TARGETS[index % 6] }) };
});
const flown = (pilot) => raids.map(({ city, campaign, plan }) => PILOTS[pilot](city, campaign, plan));
const byAutopilot = flown('autopilot');
const losses = (raid) => raid.force.planes.length - raid.force.flying.length;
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
  const byAce = flown('ace');
  expect(total(byAce, (raid) => raid.bay.hits)).toBeGreaterThan(total(byAutopilot, (raid) => raid.bay.hits) * 1.25);
  expect(total(byAce, losses)).toBeLessThanOrEqual(total(byAutopilot, losses));
});

test('the plan’s ranges hold the real result about eight times in ten', () => {
  const held = raids.flatMap(({ city, campaign, plan }, index) => {
    const ranges = estimate(city, campaign, plan);
    const raid = byAutopilot[index];
    const real = { damage: damageToTarget(raid, campaign), losses: losses(raid), deaths: raid.ground.homes.toll.dead };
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

test('the same inputs give the same raid at any time scale, and again from the save', () => {
  const burst = fc.record({
    held: fc.subarray(['left', 'right', 'climb', 'dive', 'faster', 'turret']),
    tap: fc.constantFrom('fire', 'doors', 'chaff', 'handOver', 'mode', 'tight'),
  });
  const session = new CityBreakerSession({ hud: {}, cue() {}, show() {}, save() {} });
  const fly = (bursts, hurry) => {
    const { city, campaign } = morning();
    session.open('campaign', city, Object.assign(campaign, { stage: 'plan', plan: strikePlan(city, campaign) }));
    session.commands.launch('air');
    const { raid } = session.scene;
    for (const { held, tap } of bursts) {
      for (let tick = 0; tick < 50 && !raid.over; tick++) {
        const input = idleInput(channels.actions);
        for (const action of held) input.held[action] = true;
        input.pressed[tap] = tick === 0;
        input.pressed.time = input.pressed.map = hurry && tick === 7;
        tickSortie(session, raid, input);
      }
    }
    return { city, campaign, raid };
  };
  fc.assert(
    fc.property(fc.array(burst, { minLength: 5, maxLength: 25 }), (bursts) => {
      const { city, campaign, raid } = fly(bursts, false);
      expect(outcome(fly(bursts, true).raid)).toEqual(outcome(raid));
      const saved = JSON.parse(JSON.stringify(campaign));
      expect(outcome(replay(city, saved, saved.plan, saved.sortie))).toEqual(outcome(raid));
    }),
    { numRuns: 6 },
  );
});

// A raid is saved as its controls, so a change to its rules would rewrite what a released save has already flown.
test('a raid saved in mid-air by version 1 goes on where it was', () => {
  const text = readFileSync(new URL('../../fixtures/city-breaker/raid-v1.json', import.meta.url), 'utf8');
  const { data } = readSave(saveFormat, text);
  const { flight, bay, ground, rng } = replay(createCity(data.seed), data, data.plan, data.sortie);
  expect([flight.x, flight.y].map(Math.round)).toEqual([-527, 3379]);
  expect([bay.hits, ground.craters.length, ground.homes.toll.dead, rng.state]).toEqual([22, 27, 2, 3154253448]);
});
