import { signal } from '@preact/signals';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { decide } from '../../../src/main/runtime/saves/decision';
import { Saves } from '../../../src/main/runtime/saves/saves';
import { StoredTable } from '../../../src/main/runtime/saves/stored-table';
import { connect, emptyStores, pass, tabs, worldSteps } from './store-model';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A save lists every move that led to it, so it shows what it contains and whose moves those were. */
const format = { key: 'game', version: 1, schema: v.array(v.string()) };
const movesIn = (text) => (text === null ? [] : JSON.parse(text).data);
const contains = (moves, others) => others.every((move) => moves.includes(move));

const playerSteps = ['move', 'move', 'move', 'toTitle', 'keepMine', 'takeStored'].map((name) =>
  fc.record({ do: fc.constant(name), tab: tabs }),
);

/**
 * Plays the steps in two tabs. Steps of one tab overlap freely with its own calls. The other tab's calls are let
 * finish first: a person is in one tab at a time, and no shell offers a lock to do better.
 */
async function playOut(steps, open, act) {
  const stores = emptyStores();
  const both = [open(stores, 'alice'), open(stores, 'alice')];
  let current = 0;
  const leave = async () => {
    both[current].line.fault = 'none';
    await pass(20_000);
  };
  for (const step of steps) {
    if ((step.tab ?? current) !== current || step.do === 'reload') await leave();
    current = step.tab ?? current;
    const tab = both[current];
    if (step.do === 'fault') tab.line.fault = step.fault;
    else if (step.do === 'wait') await pass(step.ms);
    else if (step.do === 'look') void tab.kept.refresh();
    else if (step.do === 'reload') {
      tab.line.open = false;
      both[current] = open(stores, tab.line.account);
    } else if (step.do !== 'signIn') await act(tab, step);
    else if (step.account !== tab.line.account) {
      tab.line.account = step.account;
      tab.kept.onAccountChange();
      tab.onSignIn?.();
    }
  }
  for (current = 0; current < 2; current++) {
    void both[current].kept.refresh();
    await leave();
  }
  for (const { kept } of both) void kept.refresh();
  await pass(20_000);
  vi.clearAllTimers();
  return { stores, both };
}

const runsOf = (steps) => fc.array(fc.oneof(...steps), { maxLength: 40, size: 'max' });

test('no progress is lost or crosses accounts without the player’s word, and the status is true', () =>
  fc.assert(
    fc.property(runsOf([...worldSteps, ...playerSteps]), async (steps) => {
      const faults = [];
      /** Stored progress that a player has seen described and chosen to replace, and moves taken to another account. */
      const givenUp = [];
      const welcome = { alice: new Set(), bob: new Set() };
      let moveCount = 0;

      const open = (stores, account) => {
        const line = connect(stores, account, ({ owner, key, text, before }) => {
          if (key !== 'game') return;
          const ownLateWrite =
            contains(movesIn(before), movesIn(text)) && contains(kept.data.value ?? [], movesIn(before));
          const kin = contains(movesIn(text), movesIn(before)) || ownLateWrite;
          if (!kin && !givenUp.some((moves) => contains(moves, movesIn(before))))
            faults.push(`${before} lost to ${text}`);
          if (!movesIn(text).every((move) => welcome[owner].has(move))) faults.push(`${text} crossed to ${owner}`);
        });
        const whereabouts = signal('title');
        const kept = new Saves(format, line, whereabouts);
        kept.status.subscribe((status) => {
          const stored = movesIn(stores[line.account].get('game') ?? null);
          if (status === 'saved' && `${stored}` !== `${kept.data.peek()}`) faults.push(`"saved" over ${stored}`);
        });
        return { line, kept, whereabouts };
      };

      const { stores, both } = await playOut(steps, open, async ({ line, kept, whereabouts }, step) => {
        const leaveGame = async () => {
          whereabouts.value = 'title';
          kept.onMove();
        };
        if (step.do === 'toTitle') await leaveGame();
        else if (step.do === 'takeStored') await kept.takeStored(leaveGame);
        else if (step.do === 'keepMine' && kept.status.value === 'conflict') {
          givenUp.push(kept.rival.value ?? []);
          for (const move of kept.data.value) welcome[line.account].add(move);
          kept.keepMine();
        } else if (step.do === 'move' && !(whereabouts.value === 'title' && kept.status.value === 'loading')) {
          whereabouts.value = 'game';
          const move = `move ${moveCount++}`;
          const before = kept.data.value ?? [];
          for (const owner of Object.keys(welcome)) {
            const owns = before.length > 0 ? before.every((old) => welcome[owner].has(old)) : owner === line.account;
            if (owns) welcome[owner].add(move);
          }
          kept.write([...before, move]);
        }
      });

      expect(faults).toEqual([]);
      for (const { line, kept } of both) {
        const stored = movesIn(stores[line.account].get('game') ?? null);
        const agrees = kept.data.value === null || `${stored}` === `${kept.data.value}`;
        expect(agrees ? ['saved', 'ready'] : ['conflict']).toContain(kept.status.value);
        if (!agrees) expect(kept.rival.value ?? []).toEqual(stored);
      }
    }),
    { numRuns: 600 },
  ));

test('each change of a preference touches only itself, and every tab ends up with what is stored', () => {
  const change = fc.record({ do: fc.constant('set'), tab: tabs });
  return fc.assert(
    fc.property(runsOf([...worldSteps, change, change]), async (steps) => {
      const expected = { alice: [], bob: [] };
      let count = 0;
      const open = (stores, account) => {
        const line = connect(stores, account);
        const tab = { line, kept: new StoredTable('preferences', line), unsure: [] };
        // A change that is still on its way when the account changes is dropped rather than given to a stranger.
        tab.onSignIn = () => {
          for (const entry of tab.unsure.splice(0)) entry.certain = false;
        };
        return tab;
      };
      const { stores, both } = await playOut(steps, open, (tab) => {
        const entry = { name: `choice ${count++}`, certain: true };
        expected[tab.line.account].push(entry);
        tab.unsure.push(entry);
        void tab.kept
          .change((entries) => ({ ...entries, [entry.name]: true }))
          .then((taken) => {
            if (taken) tab.unsure = tab.unsure.filter((other) => other !== entry);
          });
      });
      const storedFor = (account) => JSON.parse(stores[account].get('preferences') ?? '{}');
      for (const [account, entries] of Object.entries(expected)) {
        const names = Object.keys(storedFor(account));
        expect(names).toEqual(expect.arrayContaining(entries.filter(({ certain }) => certain).map(({ name }) => name)));
        expect(entries.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
      }
      for (const { line, kept } of both) expect(kept.entries.value).toEqual(storedFor(line.account));
    }),
    { numRuns: 300 },
  );
});

test('the decision writes only over an ancestor, and adopts only on the title with nothing unsaved', async () => {
  const text = fc.constantFrom(null, 'a', 'b', 'c');
  const holding = fc.record({ text, unsaved: fc.boolean(), ancestors: fc.array(text), fromOtherAccount: fc.boolean() });
  await fc.assert(
    fc.property(holding, text, fc.boolean(), (mine, stored, atTitle) => {
      const decision = decide(mine, stored, atTitle);
      expect(decision === 'agree').toBe(stored === mine.text);
      if (decision === 'write') expect(mine.ancestors).toContain(stored);
      if (decision === 'adopt') expect([atTitle, mine.unsaved]).toEqual([true, false]);
    }),
  );
});
