import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { NO_PROGRESS, saveFormat } from '../../../src/shared/pickle-rustlers/save';
import { unpackCode } from '../../../src/shared/runtime/save-code';
import { readSave } from '../../../src/shared/runtime/save-format';
import { createBot, idleBot, SKILLS } from '../../../src/worker/pickle-rustlers/rules/bots/bot';
import { Session } from '../../../src/worker/pickle-rustlers/session/session';

const fixture = (name) => readFileSync(`tests/fixtures/pickle-rustlers/${name}`, 'utf8');

function openSession(settings = { shake: true }) {
  const page = { view: undefined, saved: undefined };
  const session = new Session({
    hud: {},
    settings,
    cue() {},
    show: (view) => Object.assign(page, { view }),
    // Whatever the engine saves, the page must be able to read again.
    save: (data) => Object.assign(page, { saved: v.parse(saveFormat.schema, data) }),
  });
  const finishDay = (bot = createBot({ ...SKILLS.skilled, thinkEvery: 6, dodges: 1 }, 1)) => {
    while (page.view.screen === 'play') session.tick(bot(session.world));
  };
  return { session, page, finishDay, ...session.commands };
}

describe('a session', () => {
  it('leads through five days to the victory and on into Encore, with a checkpoint at each dawn', () => {
    const { page, start, rideOn, finishDay } = openSession();
    start(NO_PROGRESS, { valley: 'sour-creek-12', pace: 'rodeo' });
    for (const day of [1, 2, 3, 4]) {
      expect(page.saved.run.day).toBe(day);
      finishDay();
      expect(page.view).toMatchObject({ screen: 'day-end', next: { number: day + 1 } });
      rideOn();
    }
    finishDay();
    expect(page.view.screen).toBe('victory');
    expect(page.saved).toMatchObject({
      wins: 1,
      best: { rodeo: page.view.run.totals.bounty },
      run: { celebrating: true },
    });
    rideOn();
    expect(page.view.day.name).toBe('Encore 1');
    expect(page.saved).toMatchObject({ wins: 1, run: { day: 6, celebrating: false } });
  });

  it('offers a lost day again from its dawn', () => {
    const { page, resume, rideOn, finishDay } = openSession();
    const run = { ...runAt('any', 3), tears: 2 };
    resume({ ...NO_PROGRESS, run });
    finishDay(idleBot());
    expect(page.view.screen).toBe('lost');
    rideOn();
    expect([page.view.day.number, page.saved.run]).toEqual([3, run]);
  });

  it('keeps a win, once, if the game is paused or left before the poster goes up', () => {
    const { session, page, resume, finishDay } = openSession();
    resume({ ...NO_PROGRESS, run: runAt('any', 5) });
    Object.assign(session.world, { delivered: 8, kingLayers: 0 });
    session.tick(idleBot()());
    session.keepRecords();
    expect(page.saved).toMatchObject({ wins: 1, run: { celebrating: true } });
    finishDay();
    expect(page.saved.wins).toBe(1);
  });

  it('keeps a record set in a day that is abandoned', () => {
    const { session, page, resume, toTitle } = openSession();
    resume({ ...NO_PROGRESS, run: runAt('any', 2) });
    session.world.totals.bounty = 450;
    toTitle();
    expect(page.saved).toMatchObject({ best: { rodeo: 450 }, run: { day: 2, totals: { bounty: 0 } } });
  });

  it.each([
    [true, 1],
    [false, 0],
  ])('with camera sway %s, moves the title scene by %i ticks', (shake, ticks) => {
    const { session } = openSession({ shake });
    session.tick(idleBot()());
    expect(session.world.ticks).toBe(ticks);
  });

  it('does not restart a day when the poster is pressed twice', () => {
    const { session, resume, rideOn } = openSession();
    resume({ ...NO_PROGRESS, run: runAt('any', 2) });
    const { world } = session;
    rideOn();
    expect(session.world).toBe(world);
  });
});

describe('saves of version 1', () => {
  it.each([
    ['save-v1.json', { screen: 'play', day: { name: 'Dust Devil' } }],
    ['victory-v1.json', { screen: 'victory', run: { totals: { bounty: 12480 } } }],
  ])('%s still opens', (name, view) => {
    const { page, resume } = openSession();
    resume(readSave(saveFormat, fixture(name)).data);
    expect(page.view).toMatchObject(view);
  });

  it('a save code still unpacks', async () => {
    expect(await unpackCode('pickle-rustlers', fixture('code-v1.txt'))).toEqual({
      ok: true,
      text: fixture('save-v1.json'),
    });
  });
});
