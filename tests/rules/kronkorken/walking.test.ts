import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { ROOMS, TRAPDOOR } from '../../../src/shared/kronkorken/content/rooms';
import { contains, middleOf, panned, visibleBox } from '../../../src/shared/kronkorken/layout';
import { PARTY } from '../../../src/shared/kronkorken/party/party';
import { ROOM_IDS } from '../../../src/shared/kronkorken/save';
import { play, resume } from '../../../src/worker/kronkorken/rules/adventure';
import { distance, onFloor } from '../../../src/worker/kronkorken/rules/floor';
import { WALK } from '../../../src/worker/kronkorken/rules/king';
import { tick } from '../../../src/worker/kronkorken/rules/real-time';
import { IDLE, make } from './random-play';

const done = progressAt('villageDone');
const standingIn = (room, progress = done) => resume({ ...structuredClone(progress), room });
const anyPoint = fc.tuple(fc.integer({ min: -400, max: 600 }), fc.integer({ min: -100, max: 400 }));

function ticksToArrive(adventure) {
  let ticks = 0;
  for (; adventure.king.way.length > 0; ticks++) tick(adventure, IDLE);
  return ticks;
}

afterEach(() => vi.unstubAllGlobals());

it('walks from anywhere to anywhere within two seconds, without leaving the floor', async () => {
  const property = fc.property(fc.constantFrom(...ROOM_IDS), fc.array(anyPoint, { maxLength: 4 }), (room, taps) => {
    const adventure = standingIn(room);
    const { floor } = ROOMS[room];
    for (const to of taps) {
      play(adventure, { do: 'walk', to });
      if (adventure.progress.activity) return;
      for (let ticks = 0; adventure.king.way.length > 0; ticks++) {
        tick(adventure, IDLE);
        const strayed = distance(adventure.king.at, onFloor(floor, adventure.king.at));
        if (strayed > 0.01 || ticks > WALK.mostTicks + 10)
          throw new Error(`At ${adventure.king.at} after ${ticks} ticks`);
      }
      expect(adventure.king.at).toEqual(onFloor(floor, to));
    }
  });
  await fc.assert(property, { numRuns: 300 });
});

it('talks only on arrival, and arrives three times as soon after a second tap', () => {
  const [strolled, hurried] = [1, 2].map((taps) => {
    const adventure = standingIn('tavern');
    for (let tap = 0; tap < taps; tap++) play(adventure, { do: 'poke', id: 'partner' });
    expect(adventure.progress.activity).toBeNull();
    const ticks = ticksToArrive(adventure);
    expect(adventure.progress.activity.node).toBe('partner.ready');
    return ticks;
  });
  expect(hurried * 3).toBeLessThan(strolled);
});

it('forgets an errand when he is sent elsewhere', () => {
  const adventure = standingIn('tavern');
  play(adventure, { do: 'poke', id: 'partner' });
  expect(make(adventure, { do: 'walk', to: [110, 280] }).panel.kind).toBe('explore');
});

it('answers a tap on himself, but not where that would swallow a knock on the trapdoor', () => {
  const adventure = standingIn('tavern', progressAt('village'));
  make(adventure, { do: 'walk', to: [110, 208] }, { do: 'leave' });
  adventure.king.at = [110, 208];
  expect(make(adventure, { do: 'walk', to: middleOf(TRAPDOOR) }).panel.kind).toBe('explore');
  const [x, y] = adventure.king.at;
  expect(make(adventure, { do: 'walk', to: [x, y - 40] }).panel.text).toBe(PARTY.people.king.quote);
});

it.each([1, 7, 31, 60])('places %i further guests apart, where a small phone can reach them all', async (count) => {
  const guests = Array.from({ length: count }, (_, index) => [
    `gast${index}`,
    { name: `Gast ${index}`, title: 'Zaungast', quote: `{king} ${index}` },
  ]);
  vi.stubGlobal('kronkorkenParty', { ...PARTY, people: { ...PARTY.people, ...Object.fromEntries(guests) } });
  vi.resetModules();
  const party = await import('./random-play');
  const adventure = party.reloaded({ progress: progressAt('village') });
  const heard = new Set();
  for (const { id: room } of party.make(adventure).room.tabs) {
    const arrows = party.make(adventure, { do: 'go', room }).room.hotspots.filter(({ pansTo }) => pansTo);
    for (const arrow of arrows) {
      const { hotspots, wing } = party.make(adventure, { do: 'poke', id: arrow.id }).room;
      const screen = panned(visibleBox(320, 560), wing);
      const here = hotspots.filter(({ kind, area }) => kind === 'person' && contains(screen, middleOf(area)));
      for (const { id, area } of here) {
        expect(here.filter((other) => contains(other.area, middleOf(area))).length).toBe(1);
        heard.add(party.make(adventure, { do: 'poke', id }).panel.text);
        party.make(adventure, { do: 'leave' });
      }
      expect(party.make(adventure, { do: 'leave' }).room.wing).toBe(0);
    }
  }
  expect([...heard].sort()).toEqual(guests.map(([, { quote }]) => quote).sort());
});
