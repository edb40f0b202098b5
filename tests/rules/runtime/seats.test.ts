import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Bindings } from '../../../src/main/runtime/input/bindings';
import { Controls } from '../../../src/main/runtime/input/controls';
import { listenToPads } from '../../../src/main/runtime/input/gamepads';
import { Router } from '../../../src/main/runtime/input/router';
import { StoredTable } from '../../../src/main/runtime/saves/stored-table';
import { Seats } from '../../../src/main/runtime/seats/seats';
import { SharedKeyboard } from '../../../src/main/runtime/seats/shared-keyboard';
import { Layers } from '../../../src/main/runtime/ui/layers';
import { Pause } from '../../../src/main/runtime/ui/pause';
import { SeatInputs } from '../../../src/worker/runtime/seat-inputs';
import '../seeded';

const [A, B, START] = [0, 1, 9];
const TABLE = {
  jump: { label: 'Jump', keys: ['Space'], pad: ['A'] },
  pause: { label: 'Pause', keys: ['KeyP'], pad: ['Start'] },
};
const HALVES = [
  { label: 'Left', keys: { jump: ['KeyW'] } },
  { label: 'Right', keys: { jump: ['ArrowUp'] } },
];

/** The page's input and the engine's seats, for a game that only jumps. It starts in the lobby. */
function livingRoom() {
  const events = new EventTarget();
  let poll = () => {};
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('document', { hidden: false, addEventListener() {} });
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('requestAnimationFrame', (next) => (poll = next));

  const layers = new Layers();
  const pause = new Pause(layers);
  const bindings = new Bindings(TABLE, new StoredTable('', undefined));
  const alone = [];
  const controls = new Controls(
    (change) => alone.push(...change.pressed),
    (action) => layers.allows(action),
  );
  const router = new Router(bindings, controls, layers, pause, { isSettling: () => false });
  const keyboard = new SharedKeyboard(HALVES, bindings, new StoredTable('', undefined));
  const inputs = new SeatInputs(['jump'], 4);
  const send = (seat, change) => inputs.apply(seat, change);
  const seats = new Seats({ router, layers, pause }, { most: 4, keyboard, lobby: 'lobby', onLobbyPress() {}, send });

  const padAt = (index) => ({ index, id: 'One make', mapping: 'standard', connected: true, axes: [0, 0], buttons: [] });
  const pads = Array.from({ length: 6 }, (_, index) => padAt(index));
  listenToPads(router, () => ({ pads, focused: true }), { onUse() {}, onLoss() {} });

  let leave = () => {};
  const show = (kind, name) => {
    leave();
    leave = layers.add({ kind, name, actions: kind === 'play' ? 'all' : [] });
  };
  show('menu', 'lobby');
  const hold = (index, button) => {
    pads[index].buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === button }));
    poll();
  };
  return {
    seats,
    pause,
    keyboard,
    inputs,
    alone,
    hold,
    play: () => show('play', 'play'),
    press: (index, button) => [hold(index, button), hold(index)],
    plug(index, connected) {
      pads[index].connected = connected;
      poll();
    },
    key: (code) => seats.takeKey({ code }),
    fire: (type, code) => events.dispatchEvent(Object.assign(new Event(type), { code })),
    seated: () => seats.taken.value.map(({ device, slot, lost }) => `${device} ${slot}${lost.value ? ' lost' : ''}`),
    jumping() {
      inputs.afterTick();
      return [0, 1, 2, 3].filter((seat) => inputs.of(seat).held.jump);
    },
  };
}

afterEach(() => vi.unstubAllGlobals());

describe('seats', () => {
  test('go to the first four devices that press, and each device then works its own alone', async () => {
    const devices = fc.constantFrom('KeyW', 'ArrowUp', 0, 1, 2, 3, 4);
    await fc.assert(
      fc.property(fc.array(devices, { minLength: 1 }), (presses) => {
        const room = livingRoom();
        for (const device of presses) typeof device === 'string' ? room.key(device) : room.press(device, A);
        const joined = [...new Set(presses)].slice(0, 4);
        // The left half of the keyboard goes in front of the right one.
        const [left, right] = [joined.indexOf('KeyW'), joined.indexOf('ArrowUp')];
        if (right >= 0 && left > right) joined.splice(right, 0, ...joined.splice(left, 1));
        expect(room.seated()).toHaveLength(joined.length);
        room.play();
        joined.forEach((device, seat) => {
          typeof device === 'string' ? room.key(device) : room.hold(device, A);
          expect(room.jumping()).toEqual([seat]);
          typeof device === 'string' ? room.fire('keyup', device) : room.hold(device);
          expect(room.jumping()).toEqual([]);
        });
      }),
      { numRuns: 50 },
    );
  });

  test('are given up with the back button, and those after move up', () => {
    const room = livingRoom();
    for (const pad of [0, 1]) room.press(pad, A);
    room.press(0, B);
    room.play();
    room.hold(1, A);
    expect([room.seated(), room.jumping()]).toEqual([['pad 1'], [0]]);
  });

  test('pause for anyone', () => {
    for (const pad of [0, 1, 5]) {
      const room = livingRoom();
      for (const joiner of [0, 1]) room.press(joiner, A);
      room.play();
      room.press(pad, START);
      expect(room.pause.menuOpen.value).toBe(true);
    }
  });

  test('pause and let go when a pad drops out, and go back to their own pads in any order', () => {
    const room = livingRoom();
    for (const pad of [0, 1]) room.press(pad, A);
    room.play();
    room.hold(0, A);
    room.plug(0, false);
    room.plug(1, false);
    expect([room.pause.menuOpen.value, room.jumping()]).toEqual([true, []]);
    room.plug(1, true);
    expect(room.seated()).toEqual(['pad 0 lost', 'pad 1']);
  });

  test('go to a spare pad that presses while one is away', () => {
    const room = livingRoom();
    room.press(0, A);
    room.play();
    room.plug(0, false);
    room.press(3, A);
    expect([room.seated(), room.jumping()]).toEqual([['pad 3'], []]);
    room.hold(3, A);
    expect(room.jumping()).toEqual([0]);
  });

  test('swap keys when one half takes the other’s, and let go when the window loses the focus', () => {
    const room = livingRoom();
    room.key('KeyW');
    room.key('ArrowUp');
    room.keyboard.bindings.rebind(room.keyboard.nameOf(0, 'jump'), 'ArrowUp');
    room.play();
    room.key('KeyW');
    expect(room.jumping()).toEqual([1]);
    room.fire('blur');
    expect(room.jumping()).toEqual([]);
  });

  test('give the devices back to one player when they close', () => {
    const room = livingRoom();
    room.press(0, A);
    room.play();
    room.seats.close();
    room.press(0, A);
    expect([room.alone, room.jumping()]).toEqual([['jump'], []]);
  });
});
