import { describe, expect, test } from 'vitest';
import { COMPLICATIONS } from '../../../src/shared/city-breaker/sortie';
import { createRng } from '../../../src/shared/runtime/random';
import { ace } from '../../../src/worker/city-breaker/rules/bots/ace';
import { ahead } from '../../../src/worker/city-breaker/rules/geometry';
import { callout } from '../../../src/worker/city-breaker/rules/raid/callouts';
import { newComplication } from '../../../src/worker/city-breaker/rules/raid/complications/complications';
import { controlsOf } from '../../../src/worker/city-breaker/rules/raid/controls';
import { lossesOf, resultOf } from '../../../src/worker/city-breaker/rules/raid/result';
import { takeOff } from '../../../src/worker/city-breaker/rules/raid/takeoff';
import { flyOut, tickRaid } from '../../../src/worker/city-breaker/rules/raid/tick';
import { aloft, morning, overLuck, strikePlan } from './scenes';

function facing(kind, luck = 1) {
  const scene = aloft({ time: 'night' }, luck);
  scene.raid.complications = [newComplication(kind)];
  return scene;
}

function fromTheBunker(kind, answering, luck) {
  const { raid, campaign } = facing(kind, luck);
  return flyOut(raid, campaign, answering);
}

test('the first three days have none, and later raids one each way, of every kind', () => {
  const drawn = (day, luck) => {
    const { city, campaign } = morning();
    campaign.day = day;
    return takeOff(city, campaign, strikePlan(city, campaign), true, createRng(luck)).complications;
  };
  expect([1, 2, 3].flatMap((day) => drawn(day, day))).toEqual([]);
  const later = Array.from({ length: 40 }, (_, luck) => drawn(4 + luck, luck));
  expect(new Set(later.map((pair) => pair.length))).toEqual(new Set([2]));
  expect(new Set(later.flat().map(({ kind }) => kind))).toEqual(new Set(COMPLICATIONS));
});

describe.each([
  ['cloud', 'goUnder', 'bombed blind', 'went under it'],
  ['decoy', 'holdMarker', /crews? bombed them/, 'no crew bombed them'],
  ['pathfinder', 'signal', 'nobody marked', 'fetched back'],
  ['scout', 'strafe', 'ready for it', 'driven off'],
  ['straggler', 'waitForStraggler', 'left behind', 'brought home in the formation'],
])('%s', (kind, call, byTheBook, answered) => {
  test('ends one way by the book, and another on an order', () => {
    expect(resultOf(fromTheBunker(kind, false)).complication).toMatch(byTheBook);
    expect(resultOf(fromTheBunker(kind, true)).complication).toMatch(answered);
  });

  test('is called, and a pilot answers it with the controls', () => {
    const { raid, campaign } = facing(kind);
    const calls = new Set();
    while (!raid.over) {
      calls.add(callout(raid));
      tickRaid(raid, campaign, controlsOf(ace(raid)));
    }
    expect(calls).toContain(call);
    expect(resultOf(raid).complication).toMatch(answered);
  });
});

test.each(['cloud', 'decoy', 'pathfinder'])('answering %s puts more bombs on the target', (kind) => {
  const hits = (answering) => overLuck(6, (luck) => fromTheBunker(kind, answering, luck).bay.hits);
  expect(hits(true)).toBeGreaterThan(hits(false) * 1.1);
});

test('a pathfinder that goes home alone is no loss', () => {
  const raid = fromTheBunker('pathfinder', false);
  expect([raid.force.planes.length - raid.force.flying.length, lossesOf(raid)]).toEqual([1, 0]);
});

test('the autopilot carries a hung bomb clear of the city', () => {
  expect(resultOf(fromTheBunker('hung', false)).complication).toContain('clear of the city');
});

test('level wings get the photograph, and a turn spoils it', () => {
  const photographed = (...key) => {
    const { raid, bomb, hold } = aloft();
    bomb();
    hold(20, ...key);
    return resultOf(raid).steadyPhoto;
  };
  expect([photographed(), photographed('left')]).toEqual([true, false]);
});

test('a barrage hurts those who fly through it, and not those who break as the crew calls', () => {
  const harm = (obeys) =>
    overLuck(20, (luck) => {
      const { raid, hold } = aloft({}, luck);
      Object.assign(raid.defence, { heavyFlak: [ahead(raid.flight, raid.flight.heading, 500)], nextBarrage: 0 });
      hold(0.6);
      raid.defence.heavyFlak = [];
      while (raid.defence.barrages.length > 0) {
        const key = { breakLeft: 'left', breakRight: 'right' }[callout(raid)];
        hold(0.2, ...(obeys && key ? [key] : []));
      }
      return raid.force.planes.reduce((total, plane) => total + 1 - Math.max(0, plane.hull), 0);
    });
  expect(harm(false)).toBeGreaterThan(3);
  expect(harm(true)).toBeLessThan(harm(false) / 3);
});
