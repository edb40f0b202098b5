import { describe, expect, test } from 'vitest';
import { USUAL_OUTFITS } from '../../../../src/shared/pickle-rustlers/outfits';
import { channels } from '../../../../src/shared/pickle-rustlers/protocol';
import { NO_PROGRESS } from '../../../../src/shared/pickle-rustlers/save';
import { newPosse } from '../../../../src/shared/pickle-rustlers/together/posse-save';
import { ADVICE, NEWS, POINTS_AT } from '../../../../src/shared/pickle-rustlers/together/protocol';
import { BOTS } from '../../../../src/worker/pickle-rustlers/rules/bots/roster';
import { addFoe } from '../../../../src/worker/pickle-rustlers/rules/foes/foe';
import { addPickle } from '../../../../src/worker/pickle-rustlers/rules/pickles';
import { PickleRustlersSession } from '../../../../src/worker/pickle-rustlers/session/session';
import { cleared, holding, load } from './bare-ground';

/** A seat for each argument: a bot's strength, or nothing for a person. */
const lineupOf = (...bots) => ({
  members: bots.map((bot, seat) => ({ outfit: USUAL_OUTFITS[seat], bot })),
  facing: false,
});
const TWO_PEOPLE = lineupOf(undefined, undefined);
const TWO_BOTS = lineupOf('gunslinger', 'gunslinger');

function openSession() {
  const page = { view: undefined, saves: [] };
  const hud = Object.fromEntries(channels.hud.map((name) => [name, 0]));
  const session = new PickleRustlersSession({
    hud,
    settings: {},
    cue() {},
    show: (view) => Object.assign(page, { view }),
    save: (data) => page.saves.push(data),
  });
  const run = (ticks) => {
    for (let left = ticks; left > 0; left--) session.tick(holding());
  };
  const runUntil = (screen) => {
    while (page.view.screen !== screen) run(1);
  };
  const hold = (seat, ...held) => Object.assign(session.mode.crew.seats.of(seat).held, holding(...held).held);
  const stamp = (seat) => [NEWS[hud[`news${seat}`] % NEWS.length], hud[`newsOf${seat}`]];
  return { session, page, hud, run, runUntil, hold, stamp, ...session.commands };
}

describe('each rider’s HUD', () => {
  test('names the other party to a theft, and points to the gold', () => {
    const { session, hud, run, hold, stamp, startShowdown } = openSession();
    startShowdown(TWO_PEOPLE, 'corral');
    run(181);
    const world = cleared(session.scene.world, 40, 50);
    load(world, world.riders[1], 3);
    addPickle(world, { x: 0, z: -60 }, true);
    hold(0, 'slower', 'lasso');
    hold(1, 'slower');
    run(24);
    expect([stamp(0), stamp(1)]).toEqual([
      ['rustled', 1],
      ['robbed', 0],
    ]);
    expect([hud.towing0, hud.towing1, hud.pointsAt0]).toEqual([1, 2, POINTS_AT.gold]);
  });

  test('leads a friend to whoever has fallen, and flashes only for the one who cried', () => {
    const { session, hud, run, stamp, startPosse } = openSession();
    startPosse(TWO_PEOPLE, { ...newPosse('corral'), day: 2, tears: [0, 4] });
    const world = cleared(session.scene.world, 20, 60);
    addFoe(world, 'bully', { x: 0.5, z: 60 }, 1);
    run(16);
    expect([stamp(0), hud.pointsAt0, hud.pointer0]).toEqual([['friendDown', 1], 1, expect.closeTo(0)]);
    expect([ADVICE[hud.advice0], ADVICE[hud.advice1], hud.cries0, hud.cries1]).toEqual(['rescue', 'down', 0, 1]);
  });
});

test('a Posse’s poster adds up, and riding on adds to the day that is saved', () => {
  const { page, run, runUntil, order, startPosse } = openSession();
  startPosse(TWO_BOTS, { ...newPosse('corral'), bounty: 1000 });
  runUntil('posse-end');
  const { shares, daylightBonus, bounty, posse } = page.view;
  expect(daylightBonus).toBeGreaterThan(0);
  expect(1000 + shares[0].bounty + shares[1].bounty + daylightBonus).toBe(bounty);
  expect(posse).toMatchObject({ day: 2, bounty });

  order('rideOn');
  run(1);
  expect(page.view).toMatchObject({ screen: 'posse', evening: true, posse: { day: 2 } });
  runUntil('posse-end');
  expect(page.view.posse.bounty).toBeGreaterThan(bounty);
  expect(page.view.eveningSeconds).toBe(0);
});

test('a rematch keeps the tally, and a visit to the title ends it', () => {
  const { page, runUntil, startShowdown, session } = openSession();
  const tallyAfter = (valley) => {
    startShowdown(lineupOf(undefined, 'gunslinger'), valley);
    runUntil('showdown-end');
    return [...page.view.tally];
  };
  expect([tallyAfter('one'), tallyAfter('two')]).toEqual([
    [0, 1],
    [0, 2],
  ]);
  session.commands.toTitle();
  expect(tallyAfter('three')).toEqual([0, 1]);
});

test('riding together saves nothing of the solo game, and a solo day afterwards is the same day', () => {
  const soloDay = ({ session, page, start }) => {
    const bot = BOTS.skilled(1);
    start(NO_PROGRESS, { valley: 'corral', pace: 'rodeo' });
    while (page.view.screen === 'play') session.tick(bot(session.scene.world));
    return [session.scene.world.ticks, session.scene.world.totals, page.saves.at(-1).run.day];
  };
  const shared = openSession();
  shared.startShowdown(TWO_BOTS, 'corral');
  shared.run(1500);
  shared.startPosse(TWO_BOTS, newPosse('corral'));
  shared.runUntil('posse-end');
  expect(shared.page.saves).toEqual([]);
  expect(soloDay(shared)).toEqual(soloDay(openSession()));
});
