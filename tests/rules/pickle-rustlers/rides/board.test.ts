import { describe, expect, it } from 'vitest';
import { botRide, replayAtOnce } from '../../../../scripts/pickle-rustlers/bot-rides';
import { DailyBoard } from '../../../../src/main/pickle-rustlers/rides/board/daily-board';
import { composeEntry } from '../../../../src/main/pickle-rustlers/rides/board/entries';
import { checkRide } from '../../../../src/shared/pickle-rustlers/rides/known-ride';
import { packRide } from '../../../../src/shared/pickle-rustlers/rides/ride-code';

const TODAY = { valley: 'daily-2027-01-04', pace: 'rodeo' };
const known = (course, days) => checkRide(botRide('skilled', course, days), replayAtOnce);
const [short, long] = [await known(TODAY, 1), await known(TODAY, 2)];

const entry = (pubkey, ride, postedAt, change = {}) => ({
  ...composeEntry(ride, pubkey, postedAt),
  id: `${pubkey} ${postedAt}`,
  pubkey,
  ...change,
});

/** Answers as a relay does: the newest first, and no more than were asked for. */
const relayWith = (notes, follows = [], complete = true) => ({
  follows: async () => follows,
  query: async ({ authors, until = Infinity, limit }) => ({
    complete,
    notes: notes
      .filter((note) => note.created_at <= until && (authors?.includes(note.pubkey) ?? true))
      .sort((one, other) => other.created_at - one.created_at)
      .slice(0, limit),
  }),
});

async function read(relay, viewer = '', replay = replayAtOnce) {
  const board = new DailyBoard(TODAY, viewer, relay, replay);
  await board.open();
  return board;
}
const places = (board) => board.standings.value.map(({ place, pubkey, ride }) => [place, pubkey, ride.bounty]);

describe('the daily board', () => {
  it('leaves out whatever its replay does not bear out', async () => {
    const honest = entry('x', long, 1);
    const from = (pubkey, ride) =>
      entry(pubkey, long, 2, { content: ride.code, tags: entry(pubkey, { ...long, bounty: ride.bounty }, 2).tags });
    const board = await read(
      relayWith([
        entry('honest', short, 5),
        entry('boaster', { ...long, bounty: long.bounty + 1 }, 2),
        entry('cut', { ...long, code: long.code.slice(0, -20) }, 2),
        entry('forger', { ...long, code: packRide({ ...long.ride, days: [...long.ride.days].reverse() }) }, 2),
        from('yesterday', await known({ ...TODAY, valley: 'daily-2027-01-03' }, 1)),
        from('pony', await known({ ...TODAY, pace: 'pony' }, 1)),
        { ...honest, pubkey: 'impostor' },
      ]),
    );
    expect(places(board)).toEqual([[1, 'honest', short.bounty]]);
  });

  it('counts a copy for its earliest poster, even with idle keys added', async () => {
    const [day] = short.ride.days;
    // Riding on cannot be asked for at dawn, so this changes the code and nothing in the day.
    const tracks = day.tracks.with(6, [1, 5, 0, day.ticks - 5]);
    const disguised = await checkRide({ ...short.ride, days: [{ ...day, tracks }] }, replayAtOnce);
    expect(disguised.code).not.toBe(short.code);
    const notes = [entry('copier', short, 20), entry('first', short, 10), entry('sly', disguised, 30)];
    expect(places(await read(relayWith(notes), 'copier'))).toEqual([[1, 'first', short.bounty]]);
  });

  it('takes each rider’s latest entry', async () => {
    const board = await read(relayWith([entry('jane', short, 10), entry('jane', long, 20), entry('joe', short, 30)]));
    expect(places(board)).toEqual([
      [1, 'jane', long.bounty],
      [2, 'joe', short.bounty],
    ]);
  });

  it('finds the best of 250 on the oldest page, and replays the viewer, the top, the followed, then the rest', async () => {
    const claims = Array.from({ length: 250 }, (_, index) => 1000 - index);
    const rideOf = (bounty) => ({ ...TODAY, days: [{ ...short.ride.days[0], checksum: bounty }] });
    const notes = claims.map((bounty, index) =>
      entry(`rider ${bounty}`, { ...short, bounty, code: packRide(rideOf(bounty)) }, index >> 1),
    );
    const order = [];
    const board = await read(relayWith(notes, ['rider 800']), 'rider 900', async ({ days: [{ checksum: bounty }] }) => {
      order.push(bounty);
      return { bounty, days: [], fingerprint: `${bounty}` };
    });
    expect(order.slice(0, 13)).toEqual([900, ...claims.slice(0, 10), 800, 990]);
    expect(places(board)).toEqual(claims.map((bounty, index) => [index + 1, `rider ${bounty}`, bounty]));
    expect(board.complete.value).toBe(true);
  });

  it('does not take a failed reading for an empty board', async () => {
    const board = await read(relayWith([], [], false), 'jane');
    expect([board.complete.value, board.knowsOwnEntry.value]).toEqual([false, false]);
  });

  it('is whole for an account with no relay list, for which a shell calls a query by author incomplete', async () => {
    const relay = { follows: async () => ['joe'], query: async ({ authors }) => ({ notes: [], complete: !authors }) };
    const board = await read(relay, 'jane');
    expect([board.complete.value, board.knowsOwnEntry.value]).toEqual([true, true]);
  });

  it('stops replaying once it is closed', async () => {
    const board = new DailyBoard(TODAY, '', relayWith([entry('a', short, 1), entry('b', long, 2)]), (ride) => {
      board.close();
      return replayAtOnce(ride);
    });
    await board.open();
    expect(board.verdicts.value.size).toBe(1);
  });
});
