import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { MODIFIERS, PLACES } from '../../../src/shared/pickle-rustlers/views';
import { checksumOf } from '../../../src/shared/runtime/checksum';
import { sleep } from '../../../src/worker/pickle-rustlers/rules/campaign';
import { hintFor } from '../../../src/worker/pickle-rustlers/rules/coach';
import { planDay } from '../../../src/worker/pickle-rustlers/rules/days';
import { startDay } from '../../../src/worker/pickle-rustlers/rules/start-of-day';
import { duskOf } from '../../../src/worker/pickle-rustlers/rules/sundown';
import { corral, play, tap } from './corral';

const days = [1, 2, 3, 4, 5].map((day) => planDay(day, 'rodeo'));

describe('the campaign', () => {
  it('has five named days with their quotas', () => {
    expect(days.map(({ name, quota }) => `${name} ${quota}`)).toEqual([
      'High Noon 6',
      'Onion Stampede 8',
      'Iron Onion 9',
      'Dust Devil 10',
      'The Onion King 8',
    ]);
  });

  it('gives each day its twist', () => {
    const [noon, stampede, iron, dust] = days;
    expect(stampede.crowd).toBeGreaterThan(noon.crowd * 2);
    expect(stampede.onionEvery).toBeLessThan(noon.onionEvery);
    expect(stampede.onionSpeed).toBeGreaterThan(noon.onionSpeed);
    expect(dust.goldenShare).toBeGreaterThan(iron.goldenShare * 2);
    expect(days.map(({ storm }) => storm)).toEqual([false, false, false, true, false]);
    expect(days.map(({ kingLayers }) => kingLayers)).toEqual([0, 0, 0, 0, 30]);
  });

  it.each([1, 2, 3, 4, 5, 6])('brings the Abrams on day %i, and an onion tank from day 3', (day) => {
    const world = startDay(runAt('any', day));
    world.riders[0].safeSeconds = 1000;
    const heard = play(world, 27);
    expect([heard.includes('tankDrop'), heard.includes('onionTank')]).toEqual([true, day >= 3]);
  });

  it('makes every Encore harder than the last', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 6, max: 10_000 }), (day) => {
        const [today, tomorrow] = [planDay(day, 'rodeo'), planDay(day + 1, 'rodeo')];
        expect(today.name).toBe(`Encore ${day - 5}`);
        expect(tomorrow.onionSpeed).toBeGreaterThan(today.onionSpeed);
        expect(tomorrow.onionEvery).toBeLessThan(today.onionEvery);
        expect(tomorrow.quota).toBeGreaterThanOrEqual(today.quota);
      }),
    );
  });

  it('has a place for each day, and mixes all of them with every named modifier in the Encores', () => {
    expect(days.map(({ place }) => place)).toEqual(Object.keys(PLACES));
    const encores = Array.from({ length: 10 }, (_, index) => planDay(6 + index, 'rodeo'));
    expect(new Set(encores.map(({ place }) => place))).toEqual(new Set(Object.keys(PLACES)));
    expect(new Set(encores.flatMap(({ modifiers }) => modifiers))).toEqual(new Set(Object.keys(MODIFIERS)));
    for (const { twist, modifiers } of encores) expect(twist).toContain(MODIFIERS[modifiers[0]]);
    expect(startDay(runAt('any', 8)).train).toBeDefined();
    expect(startDay(runAt('any', 10))).toMatchObject({ kingLayers: 30, devils: { length: 4 } });
  });

  it('gives the pony ride longer days and slower onions, for the same quota', () => {
    for (const usual of days) {
      const easy = planDay(usual.number, 'pony');
      expect([easy.daylight > usual.daylight, easy.onionSpeed < usual.onionSpeed, easy.quota]).toEqual([
        true,
        true,
        usual.quota,
      ]);
    }
  });
});

describe('the opening', () => {
  it('tips the jar over, and costs no daylight', () => {
    const world = startDay(runAt('any', 1), { opening: true });
    expect(play(world, 4.9)).toEqual(['jarTips']);
    expect([world.phase, world.ticks, world.daylightSeconds]).toEqual(['opening', 0, 75]);
    play(world, 0.2);
    expect(world.phase).toBe('riding');
  });

  it('is skipped by any control, and the day is the same however long it was watched', async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 290 }),
        fc.constantFrom('left', 'faster', 'slower', 'shoot', 'lasso'),
        (ticks, key) => {
          const [watched, plain] = [startDay(runAt('any', 1), { opening: true }), startDay(runAt('any', 1))];
          play(watched, ticks / 60);
          const [first, second] = [watched, plain].map(
            (world) => play(world, 2, key) && checksumOf({ ...world, events: 0 }),
          );
          expect(first).toBe(second);
        },
      ),
      { numRuns: 15 },
    );
  });
});

describe('a day', () => {
  it('is lost at sundown', () => {
    const world = corral();
    play(world, world.plan.daylight - 0.1);
    expect(world.phase).toBe('riding');
    play(world, 0.1);
    expect([world.phase, duskOf(world)]).toEqual(['sundown', 1]);
  });

  it('pays 10 for each second of daylight left', () => {
    const world = corral();
    play(world, 30);
    world.delivered = 6;
    play(world, 5);
    expect([world.phase, world.totals.bounty]).toEqual(['won', (world.plan.daylight - 30) * 10]);
  });

  it.each([0, 1, 2, 3, 4])('ends in a sleep that dries up to two of %i tears', (tears) => {
    const world = corral();
    world.riders[0].tears = tears;
    expect(sleep(world)).toMatchObject({ day: 2, tears: Math.max(0, tears - 2) });
  });

  it('lets a new player deliver a pickle within ten seconds by one press of the key that it shows', async () => {
    await fc.assert(
      fc.property(fc.string({ minLength: 1 }), (valley) => {
        const world = startDay(runAt(valley, 1));
        play(world, 3);
        expect(hintFor(world, world.riders[0])).toBe('lasso');
        tap(world, 'lasso');
        play(world, 7);
        expect(world.delivered).toBeGreaterThan(0);
      }),
      { numRuns: 60 },
    );
  });
});
