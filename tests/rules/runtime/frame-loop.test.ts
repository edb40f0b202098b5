import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../../src/worker/runtime/frame-loop';
import { InputLatch } from '../../../src/worker/runtime/input-latch';
import { SnapshotSender } from '../../../src/worker/runtime/snapshot-sender';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** The real loop on a display that the test drives. `ticks` holds what the rules saw of the one action. */
function createLoop() {
  let onFrame: ((nowMs: number) => void) | undefined;
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    onFrame = callback;
    return 1;
  });
  const seen = { ticks: [], draws: 0, errors: [] };
  const latch = new InputLatch(['fire']);
  const game = {
    ticksPerSecond: 60,
    tick: ({ pressed, held }) => seen.ticks.push(pressed.fire ? 'pressed' : held.fire ? 'held' : 'idle'),
  };
  const snapshots = new SnapshotSender([], async (buffer) => buffer);
  const loop = new FrameLoop({
    session: game,
    settings: {},
    pixelRatios: [1, 1, 1],
    latch,
    snapshots,
    onLearned() {},
    onError: (error) => seen.errors.push(error),
  });
  loop.easel = { draw: () => seen.draws++, painter: {} };
  loop.wake();
  return {
    loop,
    game,
    seen,
    frame(nowMs) {
      const callback = onFrame;
      onFrame = undefined;
      callback?.(nowMs);
    },
    key: (down) => latch.apply({ held: down ? ['fire'] : [], pressed: down ? ['fire'] : [], stickX: 0, stickY: 0 }),
  };
}

test('the same timed input gives the same ticks at 30, 60, 120 and 144 Hz', () =>
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 20 }), (downInEachSixthSecond) => {
      const runs = [30, 60, 120, 144].map((hz) => {
        const { frame, key, seen } = createLoop();
        let frames = 0;
        frame(0);
        for (const down of downInEachSixthSecond) {
          key(down);
          for (let left = hz / 6; left > 0; left--) frame((++frames * 1000) / hz);
        }
        return seen.ticks;
      });
      expect(runs[0]).toHaveLength(downInEachSixthSecond.length * 10);
      for (const run of runs) expect(run).toEqual(runs[0]);
    }),
  ));

test('no picture is added while the GPU is behind, and no time is lost', () => {
  const { loop, frame, seen } = createLoop();
  for (let count = 0; count <= 60; count++) {
    loop.easel.painter.busy = count % 3 > 0;
    frame((count * 1000) / 60);
  }
  expect([seen.draws, seen.ticks.length]).toEqual([21, 60]);
});

test('uneven frames lose no time', () =>
  fc.assert(
    fc.property(fc.array(fc.double({ min: 10.1, max: 200, noNaN: true })), (gaps) => {
      const { frame, seen } = createLoop();
      let nowMs = 0;
      frame(0);
      for (const gap of gaps) {
        nowMs += gap;
        frame(nowMs);
      }
      expect(Math.abs(seen.ticks.length - nowMs * 0.06)).toBeLessThanOrEqual(1);
    }),
  ));

test('a 120 Hz screen gets 60 pictures a second', () => {
  const { frame, seen } = createLoop();
  for (let index = 0; index < 120; index++) frame((index * 1000) / 120);
  expect(seen.draws).toBe(60);
});

test('a tap between two ticks is seen once', () => {
  const { frame, key, seen } = createLoop();
  frame(0);
  key(true);
  key(false);
  frame(50);
  expect(seen.ticks).toEqual(['pressed', 'idle', 'idle']);
});

test('a stall of a minute is caught up by a quarter second at most', () => {
  const { frame, seen } = createLoop();
  frame(0);
  frame(60_000);
  expect(seen.ticks).toHaveLength(15);
});

test('a pause lets go of keys, stops drawing, and skips the time it took', () => {
  const { loop, frame, key, seen } = createLoop();
  frame(0);
  key(true);
  loop.setActivity('paused');
  for (const nowMs of [20, 40, 60]) frame(nowMs);
  expect(seen.draws).toBe(2);
  loop.setActivity('playing');
  frame(60_000);
  frame(60_017);
  expect(seen.ticks).toEqual(['idle']);
});

test('an error in a tick is reported once and ends the loop', () => {
  const { frame, game, seen } = createLoop();
  game.tick = () => JSON.parse('{');
  for (const nowMs of [0, 20, 40, 60]) frame(nowMs);
  expect(seen.errors).toHaveLength(1);
});

test('a menu left alone draws under 20 pictures a second and loses no time, and a touch brings back all 60', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { loop, frame, seen } = createLoop();
  let frames = 0;
  const drawsInASecond = () => {
    const before = seen.draws;
    for (let left = 60; left > 0; left--) {
      vi.advanceTimersByTime(1000 / 60);
      frame((frames++ * 1000) / 60);
    }
    return seen.draws - before;
  };
  loop.setActivity('resting');
  expect(drawsInASecond()).toBe(15);
  loop.setActivity('browsing');
  expect(drawsInASecond()).toBe(60);
  expect(seen.ticks).toHaveLength(119);
});

test('a still scene gets one tick each time it is woken, and then no frame at all', () => {
  const { loop, game, frame, seen } = createLoop();
  game.still = true;
  for (let index = 0; index < 60; index++) frame(index * 17);
  loop.wake();
  for (let index = 60; index < 120; index++) frame(index * 17);
  expect([seen.ticks.length, seen.draws]).toEqual([2, 4]);
});

test('the speed test runs its own scene in a pause, and the game waits untouched', () => {
  const { loop, frame, seen } = createLoop();
  const tick = vi.fn();
  loop.setActivity('paused');
  loop.startSpeedTest({ ticksPerSecond: 60, tick });
  for (let index = 0; index <= 3; index++) frame(index * 50);
  expect(loop.endSpeedTest().frameMs).toEqual([50, 50, 50]);
  frame(200);
  expect([tick.mock.calls.length, seen.ticks]).toEqual([9, []]);
});
