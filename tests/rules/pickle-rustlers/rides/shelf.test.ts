import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GhostShelf, keptFrom } from '../../../../src/main/pickle-rustlers/rides/ghost-shelf';
import { pitch } from '../../../../src/main/pickle-rustlers/rides/race-words';
import { shareText } from '../../../../src/main/pickle-rustlers/rides/share-text';
import { StoredTable } from '../../../../src/main/runtime/saves/stored-table';
import { readValley } from '../../../../src/shared/pickle-rustlers/valley-names';

const course = (valley) => ({ valley, pace: 'rodeo' });
const known = (valley, bounty, code = `code ${bounty}`) => ({ ride: course(valley), bounty, code });
const friendsRide = (valley, code) => ({ ...keptFrom(known(valley, 1, code)), rider: { kind: 'friend', name: 'Jo' } });

function openShelf() {
  const table = new StoredTable('ghosts', undefined);
  return { table, shelf: new GhostShelf(table) };
}

describe('the shelf of ghosts', () => {
  it('stays within 65 kB, and keeps the richest ride and each kept valley’s best', () =>
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 99_999 }), fc.nat(14_000)), {
          minLength: 1,
          size: 'medium',
        }),
        (rides) => {
          const { table, shelf } = openShelf();
          for (const [valley, bounty, letters] of rides) {
            const before = shelf.bestOn(course(`v${valley}`))?.bounty ?? 0;
            shelf.offer(known(`v${valley}`, bounty, 'x'.repeat(letters)));
            expect(shelf.bestOn(course(`v${valley}`)).bounty).toBe(Math.max(before, bounty));
            shelf.race(friendsRide(`v${valley}`, 'y'.repeat(letters)));
          }
          expect(JSON.stringify(table.entries.value).length).toBeLessThan(65_000);
          expect(shelf.bests.map((best) => best.bounty)).toContain(Math.max(...rides.map(([, bounty]) => bounty)));
        },
      ),
      { numRuns: 30 },
    ));

  it('sets the player’s best against them, but never in place of a friend', () => {
    const { shelf } = openShelf();
    shelf.offer(known('gulch', 100));
    shelf.meetBest(course('gulch'));
    shelf.offer(known('gulch', 200));
    expect(shelf.rival).toMatchObject({ bounty: 100, rider: { kind: 'own' } });
    shelf.meetBest(course('gulch'));
    expect(shelf.rival.bounty).toBe(200);
    shelf.race({ ...shelf.rival, code: 'theirs', rider: { kind: 'friend', name: 'Your friend' } });
    shelf.meetBest(course('gulch'));
    expect(shelf.rival.code).toBe('theirs');
  });

  it('keeps a friend’s ride, once, when another rival takes its place', () => {
    const { shelf } = openShelf();
    for (const code of ['first', 'second', 'first']) shelf.race(friendsRide('gulch', code));
    shelf.sendRivalHome();
    shelf.offer(known('mesa', 100));
    shelf.meetBest(course('mesa'));
    expect(shelf.rival.valley).toBe('mesa');
    expect(shelf.challenges).toEqual(['first', 'second'].map((code) => friendsRide('gulch', code)));
  });

  it('drops what is damaged or from other rules, and nothing else', () => {
    const { table, shelf } = openShelf();
    shelf.offer(known('gulch', 100));
    const [good] = shelf.bests;
    table.entries.value = { bests: [null, { ...good, rules: 0 }, good], rival: 7, streak: 'long' };
    expect([shelf.bests, shelf.rival, shelf.streak(new Date(0))]).toEqual([[good], null, 0]);
  });

  it('counts days in a row, each once, and starts over after a gap', () => {
    const { shelf } = openShelf();
    const on = (date) => new Date(`${date}T12:00Z`);
    for (const date of ['2026-12-30', '2026-12-31', '2026-12-31', '2027-01-01']) shelf.countDailyRide(on(date));
    expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((date) => shelf.streak(on(date)))).toEqual([3, 3, 0]);
    shelf.countDailyRide(on('2027-01-03'));
    expect(shelf.streak(on('2027-01-03'))).toBe(1);
  });
});

it('shares the game’s name, the bounty and the link, and for the daily ride its medals and the streak', () => {
  const days = [...['gold', 'silver', 'bronze', 'none'].map((medal) => ({ won: true, medal })), { won: false }];
  const address = new URL('https://example.org/pickle-rustlers/?valley=other#ride=old');
  const daily = { ...known('daily-2027-01-04', 24_300, 'PR1-code'), days };
  expect(shareText(daily, address, { streak: 3, answers: 20_000 }).split('\n')).toEqual([
    'Pickle Rustlers: $24,300 in 5 days',
    'Valley: daily-2027-01-04',
    '🥇🥈🥉🥒🧅 🔥 3-day streak',
    'That beats your $20,000.',
    'Race my ghost: https://example.org/pickle-rustlers/#ride=PR1-code',
  ]);
  const pony = { ...daily, ride: { valley: 'wild-flats-47', pace: 'pony' } };
  expect(readValley(shareText(pony, undefined))).toEqual(pony.ride);
});

it('holds an answer against the player’s own best, and tells a newcomer what the game is', () => {
  const friend = { kind: 'friend', name: 'Your friend' };
  expect(pitch(2500, friend, 2000)).toContain('beats your best here by $500');
  expect(pitch(1700, friend, 2000)).toContain('still leads by $300');
  expect(pitch(1700, friend, undefined)).toContain('Lasso runaway pickles');
});
