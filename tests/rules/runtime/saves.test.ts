import { signal } from '@preact/signals';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Saves } from '../../../src/main/runtime/saves/saves';
import { readSave, writeSave } from '../../../src/shared/runtime/save-format';

const format = { key: 'game', version: 1, schema: v.object({ day: v.number() }) };
const stored = (day) => writeSave(format, { day });
const settle = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);

/** A store that can be slow, refuse, or write and then fail to say so. */
function createStore(entries = {}) {
  const texts = new Map(Object.entries(entries));
  const store = { texts, restMs: 0, delayMs: 1, refusing: false, losingReplies: false };
  const call = async (work) => {
    await new Promise((resolve) => setTimeout(resolve, store.delayMs));
    if (store.refusing) throw new Error('denied');
    return work();
  };
  return Object.assign(store, {
    read: (key) => call(() => texts.get(key) ?? null),
    remove: (key) => call(() => void texts.delete(key)),
    write: (key, text) =>
      call(() => {
        texts.set(key, text);
        if (store.losingReplies) throw new Error('timed out');
      }),
  });
}

/** Opens on the title, and leaves it if asked. */
async function open(store, playing = false) {
  const whereabouts = signal('title');
  const saves = new Saves(format, store, whereabouts);
  await settle();
  whereabouts.value = playing ? 'game' : 'title';
  return saves;
}

async function play(saves, day) {
  saves.write({ day });
  await settle();
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('the format', () => {
  test('migrations run in order', () => {
    const migrations = { 1: ({ day }) => ({ days: [day] }), 2: ({ days }) => ({ day: days[0] + 1 }) };
    expect(readSave({ ...format, version: 3, migrations }, stored(4))).toEqual({ ok: true, data: { day: 5 } });
  });

  test('any cut or foreign text reads as damaged', () =>
    fc.assert(
      fc.property(fc.nat({ max: stored(7).length - 1 }), fc.json(), (cut, json) => {
        for (const text of [stored(7).slice(0, cut), json]) {
          expect(readSave(format, text)).toEqual({ ok: false, problem: 'damaged' });
        }
      }),
    ));
});

test('"saved" is said only once the store has the text', async () => {
  const store = createStore();
  const saves = await open(store);
  store.delayMs = 400;
  saves.write({ day: 1 });
  await settle(700);
  expect([saves.status.value, store.texts.get('game')]).toEqual(['saving', undefined]);
  await settle();
  expect([saves.status.value, store.texts.get('game')]).toEqual(['saved', stored(1)]);
});

test('without a store, play goes on in memory and says so', async () => {
  const saves = await open(undefined);
  await play(saves, 2);
  expect([saves.status.value, saves.data.value]).toEqual(['memory', { day: 2 }]);
});

test('a refused write keeps the old save, warns, and lands when the store recovers', async () => {
  const store = createStore({ game: stored(1) });
  const saves = await open(store);
  store.refusing = true;
  await play(saves, 2);
  expect([saves.status.value, store.texts.get('game')]).toEqual(['failed', stored(1)]);
  store.refusing = false;
  await settle(10_000);
  expect([saves.status.value, store.texts.get('game')]).toEqual(['saved', stored(2)]);
});

test('a write whose reply was lost is not taken for a rival’s', async () => {
  const store = createStore();
  const saves = await open(store, true);
  store.losingReplies = true;
  await play(saves, 1);
  store.losingReplies = false;
  await play(saves, 2);
  expect([saves.status.value, store.texts.get('game')]).toEqual(['saved', stored(2)]);
});

test('a new game begun before a slow load ends does not replace the stored one', async () => {
  const store = Object.assign(createStore({ game: stored(40) }), { delayMs: 3000 });
  const saves = await open(store, true);
  saves.write({ day: 1 });
  await settle(20_000);
  expect([saves.status.value, store.texts.get('game')]).toEqual(['conflict', stored(40)]);
});

test.each([
  ['damaged', stored(30).slice(0, -4)],
  ['damaged', '{"version":1,"data":{"day":"thirty"}}'],
  ['newer', '{"version":2,"data":{"week":4}}'],
])('a %s save is kept and offered, while new progress is saved beside it', async (problem, text) => {
  const store = createStore({ game: text });
  const saves = await open(store);
  expect(saves.slots.unreadable.value).toEqual({ problem, text });
  await play(saves, 1);
  expect((await open(store)).data.value).toEqual({ day: 1 });
  saves.write(null);
  await settle();
  expect(store.texts.get('game')).toBe(text);
});

test('the last good copy takes over from a save that was damaged later', async () => {
  const store = createStore({ game: stored(8) });
  await play(await open(store), 9);
  store.texts.set('game', 'garbage');
  expect((await open(store)).data.value).toEqual({ day: 8 });
});

test('wiping takes the spare copy too', async () => {
  const store = createStore({ game: stored(8) });
  const saves = await open(store);
  await play(saves, 9);
  saves.write(null);
  await settle();
  expect([...store.texts]).toEqual([]);
});

describe('a stale tab', () => {
  async function fallBehind() {
    const store = createStore({ game: stored(1) });
    const stale = await open(store, true);
    await play(await open(store), 20);
    await play(stale, 2);
    expect([stale.status.value, store.texts.get('game')]).toEqual(['conflict', stored(20)]);
    return { store, stale };
  }

  test('can load the newer progress', async () => {
    const { stale } = await fallBehind();
    await stale.takeStored(async () => {});
    await settle();
    expect([stale.status.value, stale.data.value]).toEqual(['ready', { day: 20 }]);
    expect(stale.replaced.value).toEqual({ day: 2 });
  });

  test('replaces it only at the player’s word, and keeps a copy even then', async () => {
    const { store, stale } = await fallBehind();
    stale.keepMine();
    await settle();
    const reopened = await open(store);
    void reopened.slots.loadReplaced();
    await settle();
    expect([reopened.data.value, reopened.replaced.value]).toEqual([{ day: 2 }, { day: 20 }]);
  });
});

test('a game that holds nothing is offered no conflict, and the stored progress waits for the title', async () => {
  const store = Object.assign(createStore({ game: stored(30) }), { refusing: true });
  const whereabouts = signal('game');
  const saves = new Saves(format, store, whereabouts);
  await settle();
  store.refusing = false;
  await settle(10_000);
  expect([saves.status.value, saves.data.value]).toEqual(['ready', null]);
  whereabouts.value = 'title';
  saves.onMove();
  await settle();
  expect(saves.data.value).toEqual({ day: 30 });
});

test('signing out and in again asks nothing, and leaves nothing in the other store', async () => {
  const store = createStore({ game: stored(1) });
  const saves = await open(store, true);
  await play(saves, 2);
  const alices = new Map(store.texts);
  store.texts.clear();
  saves.onAccountChange();
  await play(saves, 3);
  expect([saves.status.value, store.texts.size]).toEqual(['conflict', 0]);
  for (const [key, text] of alices) store.texts.set(key, text);
  saves.onAccountChange();
  await settle();
  expect([saves.status.value, store.texts.get('game')]).toEqual(['saved', stored(3)]);
});

test('a title with a command under way goes on loading, and never passes for one without a save', async () => {
  const whereabouts = signal('starting');
  const saves = new Saves(format, createStore({ game: stored(30) }), whereabouts);
  await settle();
  expect(saves.status.value).toBe('loading');
  whereabouts.value = 'title';
  saves.onMove();
  await settle();
  expect([saves.status.value, saves.data.value]).toEqual(['ready', { day: 30 }]);
});
