import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { ROOMS, TRAPDOOR } from '../../../src/shared/kronkorken/content/rooms';
import { middleOf } from '../../../src/shared/kronkorken/layout';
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
