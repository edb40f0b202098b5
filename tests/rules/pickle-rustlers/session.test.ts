import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { ledgerLines } from '../../../src/main/pickle-rustlers/figures';
import { starsByDay, starsFor } from '../../../src/shared/pickle-rustlers/medals';
import { USUAL_OUTFITS } from '../../../src/shared/pickle-rustlers/outfits';
import { NO_PROGRESS, saveFormat } from '../../../src/shared/pickle-rustlers/save';
import { earnedOutfit, unlockedBetween } from '../../../src/shared/pickle-rustlers/unlocks';
import { unpackCode } from '../../../src/shared/runtime/save-code';
import { readSave } from '../../../src/shared/runtime/save-format';
import { BOTS } from '../../../src/worker/pickle-rustlers/rules/bots/roster';
import { PickleRustlersSession } from '../../../src/worker/pickle-rustlers/session/session';
import { ahead, dummy } from './corral';

const fixture = (name) => readFileSync(`tests/fixtures/pickle-rustlers/${name}`, 'utf8');
const idle = BOTS.idle();

function openSession(settings = { shake: true }) {
  const page = { view: undefined, saved: undefined };
  const session = new PickleRustlersSession({
    hud: {},
    settings,
    cue() {},
    show: (view) => Object.assign(page, { view }),
    // Whatever the engine saves, the page must be able to read again.
    save: (data) => Object.assign(page, { saved: v.parse(saveFormat.schema, data) }),
  });
  const rideUntil = (moment, bot = BOTS.expert(1)) => {
    do session.tick(bot(session.scene.world));
    while (!moment(session.scene.world) && page.view.screen === 'play');
  };
  const finishDay = (bot?) => rideUntil(() => false, bot);
  const at = (run, progress = NO_PROGRESS) => session.commands.resume({ ...progress, run });
  return { session, page, rideUntil, finishDay, at, ...session.commands };
}

afterEach(() => vi.useRealTimers());

describe('a session', () => {
  it('leads through five days to the victory and on into Encore, whose record stands apart', () => {
    const { page, start, order, finishDay } = openSession();
    start(NO_PROGRESS, { valley: 'sour-creek-12', pace: 'rodeo' });
    for (const day of [1, 2, 3, 4, 5]) {
      expect(page.saved.run.day).toBe(day);
      finishDay();
      expect(page.view).toMatchObject({ screen: 'day-end', next: { number: day + 1 } });
      order('nextDay');
    }
    const { screen, run } = page.view;
    const { bounty } = run.totals;
    expect([screen, run.days.reduce((sum, day) => sum + day)]).toEqual(['victory', bounty]);
    expect(page.saved).toMatchObject({
      wins: 1,
      best: { rodeo: bounty },
      bestDays: { rodeo: run.days },
      run,
      victory: run,
    });
    order('nextDay');
    finishDay();
    expect(page.view.day.name).toBe('Encore 1');
    expect(page.saved).toMatchObject({
      wins: 1,
      best: { rodeo: bounty },
      bestEncore: { rodeo: page.view.bounty },
      victory: run,
    });
  });

  it('offers a lost day again from its start, and calls no $0 a record', () => {
    const { page, at, order, finishDay } = openSession();
    const run = { ...runAt('any', 2), tears: 2 };
    at(run);
    finishDay(idle);
    expect(page.view).toMatchObject({ screen: 'lost', bounty: 0, isRecord: false });
    order('nextDay');
    expect([page.view.day.number, page.saved.run]).toEqual([2, run]);
  });

  it('saves a day in the tick that wins it, and counts the win once however the evening goes', () => {
    const { session, page, at, order, rideUntil, finishDay } = openSession();
    at(runAt('any', 5));
    rideUntil(({ won }) => won);
    expect(page.saved).toMatchObject({ wins: 1, run: { celebrating: true } });
    finishDay();
    const atQuota = page.saved.run.totals.bounty;
    order('rideOn');
    rideUntil(({ ledger, totals }) => totals.bounty > atQuota + 1000 && ledger.streak > 0);
    expect(page.view).toMatchObject({ screen: 'play', evening: true });
    session.onPause();
    expect(page.saved.run.totals.bounty).toBe(session.scene.world.totals.bounty);
    order('restartDay');
    order('sleep');
    finishDay();
    expect(page.view).toMatchObject({ screen: 'day-end', rodeOn: true, evening: undefined });
    expect(page.saved).toMatchObject({ wins: 1, victory: { totals: { bounty: page.view.bounty } } });
  });

  it('saves a tear of the evening at once, so that a reload does not dry it', () => {
    const { session, page, at, order, rideUntil, finishDay } = openSession();
    at(runAt('any', 2));
    finishDay();
    order('rideOn');
    session.tick(idle(session.scene.world));
    const { world } = session.scene;
    Object.assign(world.riders[0], { tears: 2, safeSeconds: 0, tankSeconds: 0 });
    dummy(world, ahead(world, 0.5), 1);
    rideUntil(({ riders }) => riders[0].tears === 3, idle);
    expect([session.scene.world.phase, page.saved.run.tears]).toEqual(['riding', 1]);
  });

  it('restarts a day from its start, and keeps a record that the first try set', () => {
    const { session, page, at, order, rideUntil } = openSession();
    at(runAt('any', 2));
    rideUntil(({ totals }) => totals.bounty >= 300);
    const { bounty } = session.scene.world.totals;
    order('restartDay');
    expect(session.scene.world).toMatchObject({ ticks: 0, totals: { bounty: 0 } });
    expect(page.saved).toMatchObject({ best: { rodeo: bounty }, run: runAt('any', 2) });
  });

  it('keeps a best bounty for each pace, and never lowers one', () => {
    const { session, page, at, toTitle } = openSession();
    for (const [pace, bounty] of [
      ['rodeo', 900],
      ['pony', 2000],
      ['rodeo', 100],
    ]) {
      at({ ...runAt('any', 2), pace }, page.saved);
      session.scene.world.totals.bounty = bounty;
      toTitle();
    }
    expect(page.saved).toMatchObject({ best: { rodeo: 900, pony: 2000 }, run: { day: 2, totals: { bounty: 0 } } });
  });

  it('counts only today’s ride as today’s, also past midnight', () => {
    const { session, page, at, toTitle } = openSession();
    const ride = (now, date, bounty) => {
      vi.setSystemTime(now);
      at(runAt(`daily-${date}`, 2), page.saved);
      session.scene.world.totals.bounty = bounty;
      toTitle();
      return `${page.saved.daily.valley} ${page.saved.daily.bounty}`;
    };
    expect([
      ride('2027-01-05T12:00Z', '2027-01-05', 300),
      ride('2027-01-05T13:00Z', '2027-04-01', 9000),
      ride('2027-01-05T14:00Z', '2027-01-04', 9000),
      ride('2027-01-06T00:01Z', '2027-01-05', 400),
      ride('2027-01-06T09:00Z', '2027-01-06', 100),
    ]).toEqual([...Array(3).fill('daily-2027-01-05 300'), 'daily-2027-01-05 400', 'daily-2027-01-06 100']);
  });

  it('puts the last win’s poster up again without touching the run that has gone on', () => {
    const { page, showVictory, order, toTitle } = openSession();
    const { data } = readSave(saveFormat, fixture('victory-v1.json'));
    showVictory({ ...data, run: runAt('later', 3) });
    order('nextDay');
    expect(page.view).toEqual({ screen: 'victory', run: data.run });
    toTitle();
    expect(page.saved).toBeUndefined();
  });

  it.each([
    [true, 1],
    [false, 0],
  ])('with camera sway %s, moves the title scene by %i ticks', (shake, ticks) => {
    const { session } = openSession({ shake });
    session.tick(idle());
    expect(session.scene.world.ticks).toBe(ticks);
  });

  it('takes no poster’s order in mid-day', () => {
    const { session, at, order } = openSession();
    at(runAt('any', 2));
    const { world } = session.scene;
    for (const late of ['nextDay', 'rideOn', 'sleep']) order(late);
    session.tick(idle());
    expect([session.scene.world === world, world.phase]).toEqual([true, 'riding']);
  });
});

describe('a poster', () => {
  it('has lines that add up to its bounty, whoever rode and however the day ended', async () => {
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 1, max: 7 }),
        fc.constantFrom('novice', 'middling', 'holder'),
        (seed, day, name) => {
          const { page, at, order, finishDay } = openSession();
          const run = runAt(`valley-${seed}`, day);
          at({ ...run, totals: { ...run.totals, bounty: seed % 9000 } });
          for (const next of ['rideOn', 'sleep']) {
            finishDay(BOTS[name](seed));
            const amounts = ledgerLines(page.view).map(([, amount]) => Number(amount.replace(/\D/g, '')));
            expect(amounts.reduce((sum, amount) => sum + amount, 0)).toBe(page.view.bounty);
            order(next);
          }
        },
      ),
      { numRuns: 12 },
    );
  });
});

describe('medals', () => {
  it('go by what a day earns by itself, at the better pace, and Encores have none', () => {
    expect([1499, 1500, 5000, 9500].map((bounty) => starsFor(1, 'rodeo', bounty))).toEqual([0, 1, 2, 3]);
    expect(starsFor(6, 'rodeo', 99_999)).toBe(0);
    const bestDays = { rodeo: [9500, 2500, 0, 0, 0], pony: [9500, 13_000, 0, 0, 0] };
    expect(starsByDay({ ...NO_PROGRESS, bestDays })).toEqual([3, 2, 0, 0, 0]);
  });

  it('unlock hats and horses, which cannot be worn before', () => {
    expect(unlockedBetween(1, 3)).toEqual(['Stovepipe', 'Pinto']);
    const wanted = { hat: 'crown', horse: 'pinto', colour: 'red' };
    expect(earnedOutfit(wanted, 2)).toEqual({ ...wanted, hat: USUAL_OUTFITS[0].hat });
    expect(earnedOutfit(wanted, 15)).toEqual(wanted);
  });
});

describe('released saves', () => {
  it.each([
    ['save-v1.json', { screen: 'play', day: { name: 'Dust Devil' } }],
    ['victory-v1.json', { screen: 'victory', run: { totals: { bounty: 12480 } } }],
    ['save-v2.json', { screen: 'play', day: { name: 'Iron Onion' } }],
  ])('%s opens whole', (name, view) => {
    const { page, resume } = openSession();
    const { data } = readSave(saveFormat, fixture(name));
    expect(data).toMatchObject(JSON.parse(fixture(name)).data);
    resume(data);
    expect(page.view).toMatchObject(view);
  });

  it('a run of format 1 can be ridden to its victory', () => {
    const { page, resume, order, finishDay } = openSession();
    resume(readSave(saveFormat, fixture('save-v1.json')).data);
    for (const _ of [4, 5]) {
      finishDay();
      order('nextDay');
    }
    expect(page.saved).toMatchObject({ wins: 1, best: { pony: 2400 }, victory: { valley: 'salty-mesa-17' } });
  });

  it('a save code still unpacks', async () => {
    expect(await unpackCode('pickle-rustlers', fixture('code-v1.txt'))).toEqual({
      ok: true,
      text: fixture('save-v1.json'),
    });
  });
});
