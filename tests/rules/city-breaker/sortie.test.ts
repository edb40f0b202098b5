import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { channels } from '../../../src/shared/city-breaker/protocol';
import { saveFormat } from '../../../src/shared/city-breaker/save';
import { idleInput } from '../../../src/shared/runtime/input';
import { readSave, writeSave } from '../../../src/shared/runtime/save-format';
import { ace } from '../../../src/worker/city-breaker/rules/bots/ace';
import { PILOTS } from '../../../src/worker/city-breaker/rules/bots/trial';
import { CONFIG } from '../../../src/worker/city-breaker/rules/config';
import { distance } from '../../../src/worker/city-breaker/rules/geometry';
import { newComplication } from '../../../src/worker/city-breaker/rules/raid/complications/complications';
import { controlsOf } from '../../../src/worker/city-breaker/rules/raid/controls';
import { lossesOf } from '../../../src/worker/city-breaker/rules/raid/result';
import { resumeRaid, saveRaid } from '../../../src/worker/city-breaker/rules/raid/sortie';
import { takeOff } from '../../../src/worker/city-breaker/rules/raid/takeoff';
import { tickRaid } from '../../../src/worker/city-breaker/rules/raid/tick';
import { CityBreakerSession } from '../../../src/worker/city-breaker/session/session';
import { createSpeedTest } from '../../../src/worker/city-breaker/session/speed-test';
import { morning, strikePlan } from './scenes';

/** A session with a store behind it, in which a reload finds only what was last saved. */
function openGame() {
  const game = { stored: undefined, hud: {}, saves: 0 };
  const save = (campaign) => {
    game.stored = writeSave(saveFormat, campaign);
    game.saves++;
  };
  game.session = new CityBreakerSession({ hud: game.hud, settings: {}, cue() {}, show() {}, save });
  return game;
}
const [game, reloaded] = [openGame(), openGame()];

function launch(seat, change = {}, day = 1) {
  const { city, campaign } = morning();
  campaign.day = day;
  game.session.open(
    'campaign',
    city,
    Object.assign(campaign, { stage: 'plan', plan: strikePlan(city, campaign, change) }),
  );
  game.session.commands.launch(seat);
  game.saves = 0;
  return game.session.scene.raid;
}

function reload(text = game.stored) {
  const { data } = readSave(saveFormat, text);
  if (data.seed === 'test') reloaded.session.open('campaign', morning().city, data);
  else reloaded.session.commands.resume(data);
  return reloaded.session.scene;
}

function tick(...actions) {
  const input = idleInput(channels.actions);
  for (const action of actions) input.held[action] = input.pressed[action] = true;
  game.session.tick(input);
}

const fixture = (name) => readFileSync(new URL(`../../fixtures/city-breaker/${name}`, import.meta.url), 'utf8');

test.each(['bunker', 'air'])('from the %s, a reload takes back no release, loss or death that was shown', (seat) => {
  const raid = launch(seat, { target: 'altstadt', store: 'incendiary', height: 'low' }, 9);
  let seen = { saves: -1 };
  while (!raid.over) {
    if (seat === 'air') game.session.tick(ace(raid));
    else tick();
    if (seen.saves !== game.saves) {
      const again = reload().raid;
      seen = { saves: game.saves, drops: again.bay.drops.length, lost: lossesOf(again), dead: reloaded.hud.dead };
    }
    expect([seen.drops, seen.lost, seen.dead]).toEqual([raid.bay.drops.length, lossesOf(raid), game.hud.dead]);
  }
  expect([seen.drops, seen.lost > 0, seen.dead > 0]).toEqual([1, true, true]);
  expect(game.saves).toBeLessThan(130);
});

test('a hung bomb that was let go is not back on board', () => {
  const raid = launch('air');
  raid.complications = [newComplication('hung')];
  while (!raid.force.flying[0].hung) game.session.tick(ace(raid));
  tick('fire');
  expect([raid, reload().raid].map(({ force }) => force.flying[0].hung)).toEqual([false, false]);
});

test.each([
  ['air', 'yard', true],
  ['bunker', 'yard', false],
  ['air', 'altstadt', false],
])('flown from the %s against %s, a debrief measures the pilot against the bunker: %s', (seat, target, measured) => {
  const raid = launch(seat, { target });
  const { city, campaign } = game.session.scene;
  const { hits } = PILOTS.autopilot(city, campaign, raid.plan).bay;
  while (game.session.scene.raid) {
    if (seat === 'air') game.session.tick(ace(raid));
    else tick();
  }
  const { findings } = reload().campaign.report;
  expect(findings.some((line) => line.includes(`would have put ${hits} on the target`))).toBe(measured);
});

test('the speed test flies the same twenty seconds each time, through flak to the bombs’ landing, and saves nothing', () => {
  const run = () => {
    const save = vi.fn();
    const { scene, tick, ticksPerSecond } = createSpeedTest({ hud: {}, settings: {}, cue() {}, show() {}, save });
    const events = [];
    for (let step = 0; step < 20 * ticksPerSecond; step++) {
      tick();
      events.push(...scene.raid.events.map(({ kind }) => kind));
    }
    expect(save).not.toHaveBeenCalled();
    return events;
  };
  const events = run();
  expect(events).toEqual(expect.arrayContaining(['flak', 'release', 'impact']));
  expect(run()).toEqual(events);
});

test('a raid always moves, and its debrief asks for no frames', () => {
  launch('bunker');
  expect(game.session.still).toBe(false);
  game.session.commands.skip();
  expect(game.session.still).toBe(true);
});

test('Take over and an abort are kept', () => {
  launch('bunker');
  tick('handOver');
  expect(reload()).toMatchObject({ seat: 'air', raid: { pilot: { auto: false } } });
  tick('abort');
  expect(reload().raid.course).toMatchObject({ leg: 'home' });
});

test('a long raid with a restless stick is kept whole', () => {
  const raid = launch('air');
  for (let step = 0; raid.seconds < 330; step++) tick('left', step % 2 ? 'climb' : 'dive');
  game.session.onPause();
  const again = reload().raid;
  expect(again.seconds).toBeCloseTo(raid.seconds);
  expect(distance(again.flight, raid.flight)).toBeLessThan(1);
});

test('later tuning does not rewrite what was flown', () => {
  const raid = launch('bunker');
  while (raid.bay.hits === 0) tick();
  game.session.onPause();
  const before = saveRaid(reload().raid, reloaded.session.scene.campaign);
  const tuning = structuredClone({ flight: CONFIG.flight, bombs: CONFIG.bombs });
  try {
    CONFIG.flight.turnRate *= 2;
    CONFIG.bombs.scatter *= 3;
    expect(saveRaid(reload().raid, reloaded.session.scene.campaign)).toEqual(before);
  } finally {
    Object.assign(CONFIG.flight, tuning.flight);
    Object.assign(CONFIG.bombs, tuning.bombs);
  }
});

test('at any moment a raid survives the store, and flies on as it would have', async () => {
  const moment = fc.record({
    day: fc.integer({ min: 4, max: 60 }),
    seconds: fc.integer({ min: 1, max: 120 }),
    store: fc.constantFrom('fab250', 'fab500', 'incendiary'),
  });
  await fc.assert(
    fc.property(moment, ({ day, seconds, store }) => {
      const { city, campaign } = morning();
      campaign.day = day;
      const plan = strikePlan(city, campaign, { store });
      const raid = takeOff(city, campaign, plan, false);
      while (raid.seconds < seconds) tickRaid(raid, campaign, controlsOf(ace(raid)));
      const sortie = { flown: true, raid: saveRaid(raid, campaign) };
      const { data } = readSave(saveFormat, writeSave(saveFormat, { ...campaign, stage: 'raid', plan, sortie }));
      const again = resumeRaid(city, data, plan, data.sortie);
      expect(saveRaid(again, data)).toEqual(sortie.raid);

      for (let step = 0; step < 10; step++) {
        const controls = controlsOf(ace(raid));
        tickRaid(raid, campaign, controls);
        tickRaid(again, data, controls);
      }
      const apart = raid.force.flying.map((plane, index) => distance(plane, again.force.flying[index]));
      expect(Math.max(...apart)).toBeLessThan(3);
    }),
    { numRuns: 16 },
  );
});

test('the whole wing with all its bombs in the air adds under 25 kB to the save', () => {
  const raid = launch('bunker', { store: 'fab250', height: 'high', aircraft: CONFIG.wing.strength }, 9);
  let largest = 0;
  while (!raid.over) {
    tick();
    if (raid.bay.dropped > 0) largest = Math.max(largest, game.stored.length - game.stored.indexOf('"sortie"'));
  }
  expect(raid.bay.dropped).toBeGreaterThan(190);
  expect(largest).toBeLessThan(25_000);
});

test('a raid saved in mid-air by version 1 goes on where it was', () => {
  const { flight, bay, ground, rng } = reload(fixture('raid-v1.json')).raid;
  expect([flight.x, flight.y].map(Math.round)).toEqual([-527, 3379]);
  expect([bay.hits, ground.craters.length, ground.homes.toll.dead, rng.state]).toEqual([22, 27, 2, 3154253448]);
});

test('a raid saved in mid-air by version 2 goes on where it was, and its bombs still land', () => {
  const { raid, campaign, seat } = reload(fixture('raid-v2.json'));
  expect([seat, raid.flight.x, raid.flight.y, raid.bay.hits, raid.bay.bombs.length]).toEqual([
    'air',
    -2027,
    -1636,
    6,
    3,
  ]);
  const craters = raid.ground.craters.length;
  reloaded.session.commands.skip();
  expect(raid.ground.craters.length).toBeGreaterThanOrEqual(craters + 3);
  expect(campaign.report).toMatchObject({ day: 9, target: 'steel', flown: true });
});

test('hurrying time and opening the map change nothing in a raid', () => {
  const flown = (hurry) => {
    const raid = launch('air', {}, 5);
    while (raid.seconds < 110) {
      const input = ace(raid);
      input.pressed.time = input.pressed.map = hurry && raid.seconds % 7 < 0.05;
      game.session.tick(input);
    }
    return saveRaid(raid, game.session.scene.campaign);
  };
  expect(flown(true)).toEqual(flown(false));
});
