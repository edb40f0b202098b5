import { describe, expect, it } from 'vitest';
import { botRide, replayAtOnce } from '../../../../scripts/pickle-rustlers/bot-rides';
import { runAt } from '../../../../scripts/pickle-rustlers/checkpoints';
import { checkCode } from '../../../../src/shared/pickle-rustlers/rides/known-ride';
import { packRide } from '../../../../src/shared/pickle-rustlers/rides/ride-code';
import { NO_PROGRESS } from '../../../../src/shared/pickle-rustlers/save';
import { checksumOf } from '../../../../src/shared/runtime/checksum';
import { idleBot } from '../../../../src/worker/pickle-rustlers/rules/bots/bot';
import { busyHands, COURSE, EASY_COURSE, openSession, skilled } from './players';

const sent = (ride) => checkCode(packRide(ride), replayAtOnce);
const friend = botRide('skilled', EASY_COURSE, 2);

describe('the ride in a save', () => {
  it('replays to the run’s bounty after restarts, reloads and an evening that was cut short', async () => {
    let game = openSession();
    const reload = () => {
      const { saved } = game.page;
      game = openSession();
      game.resume(saved);
    };
    game.start(NO_PROGRESS, EASY_COURSE);
    for (const day of [1, 2, 3]) {
      game.play(busyHands('thumb', 2, day), ({ ticks }) => ticks > 200);
      if (day === 2) reload();
      else game.order('restartDay');
      game.play(skilled(day));
      expect(game.page.view.screen).toBe('day-end');
      const quotaAt = game.session.scene.world.ticks;
      for (let left = 30; left > 0; left--) game.session.tick(idleBot()());
      game.order('rideOn');
      game.play(skilled(day), ({ ticks }) => ticks > quotaAt + 700);
      game.session.onPause();
      expect(game.page.saved.trail.at(-1).ticks).toBeGreaterThan(quotaAt);
      const { bounty, days } = await sent(game.savedRide());
      expect([bounty, days.length]).toEqual([game.page.saved.run.totals.bounty, day]);
      reload();
    }
  });

  it('ends with a day that was lost, until that day is tried again', async () => {
    const { page, start, play, order, savedRide } = openSession();
    start(NO_PROGRESS, COURSE);
    const hands = busyHands('noise', 3, 1);
    play(() => ({ ...hands(), held: { ...hands().held, lasso: false } }));
    expect(page.view.screen).toBe('lost');
    expect(await sent(savedRide())).toMatchObject({ bounty: page.view.bounty, days: [{ won: false }] });
    order('nextDay');
    expect(page.saved.trail).toEqual([]);
  });

  it('stays empty in a run whose first days were never recorded', () => {
    const { page, resume, play } = openSession();
    resume({ ...NO_PROGRESS, run: { ...runAt(COURSE.valley, 2), pace: 'pony' } });
    play(skilled());
    expect(page.saved).toMatchObject({ run: { day: 3 }, trail: [] });
  });
});

describe('a ghost', () => {
  it('changes nothing in the day, and the lead is the gap between the two bounties', () => {
    const [alone, racing] = [undefined, friend].map((ghost) => {
      const game = openSession();
      game.setGhost(ghost);
      game.start(NO_PROGRESS, EASY_COURSE);
      const leads = new Set();
      game.play(skilled(7), (world) => {
        const { ghost } = game.session.scene;
        if (ghost)
          expect([ghost.ticks, game.page.hud.lead]).toEqual([world.ticks, world.totals.bounty - ghost.totals.bounty]);
        leads.add(game.page.hud.lead);
        return false;
      });
      return { state: checksumOf(game.session.scene.world), leads };
    });
    expect(racing.state).toBe(alone.state);
    expect([...alone.leads]).toEqual([0]);
    expect(racing.leads.size).toBeGreaterThan(2);
  });

  it('joins a later day from where its own ride stood, also in mid-day, and only in its valley', async () => {
    const { session, page, resume, start, play, setGhost } = openSession();
    resume({ ...NO_PROGRESS, run: { ...runAt(COURSE.valley, 2), pace: 'pony' } });
    play(idleBot(), ({ ticks }) => ticks === 20);
    setGhost(friend);
    expect(session.scene.ghost).toMatchObject({ ticks: 20, plan: { number: 2 } });
    expect(page.hud.lead).toBe(-(await sent(friend)).days[0].bounty);
    start(NO_PROGRESS, COURSE);
    expect([session.scene.ghost, page.hud.lead]).toEqual([undefined, 0]);
  });

  it.each(['bronze', 'silver', 'gold'])('of a bot earns %s on every day', async (medal) => {
    const { days } = await sent(await openSession().rideForMedal(COURSE, medal));
    const orBetter = ['bronze', 'silver', 'gold'].slice(['bronze', 'silver', 'gold'].indexOf(medal));
    expect(days.map((day) => orBetter.includes(day.medal))).toEqual([true, true, true, true, true]);
  });
});

it('a watched ride plays every day at any speed to its bounty, and saves nothing', async () => {
  const { session, page, watch, watchDay, setWatchSpeed } = openSession();
  watch(friend);
  setWatchSpeed(0);
  expect(session.ticksPerSecond).toBe(0);
  setWatchSpeed(4);
  expect(session.ticksPerSecond).toBe(240);
  watchDay(2);
  watchDay(3);
  expect(page.view).toMatchObject({ screen: 'watch', day: { number: 2 }, ended: false });
  watchDay(1);
  const meddling = busyHands('keys', 3, 1);
  while (!page.view.ended) session.tick(meddling());
  session.onPause();
  expect([page.view.day.number, page.hud.bounty, page.saves]).toEqual([2, (await sent(friend)).bounty, 0]);
});
