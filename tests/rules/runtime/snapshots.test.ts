import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SnapshotReader } from '../../../src/main/runtime/link/snapshot-reader';
import { SnapshotSender } from '../../../src/worker/runtime/snapshot-sender';

const channels = { actions: [], hud: ['score'], cues: ['hit', 'miss'] };

/** Both ends of the link, with a page that reads only when the test lets it. */
function createLink() {
  const reader = new SnapshotReader(channels);
  const heard = [];
  reader.cueListeners.add((cue, value) => heard.push([cue, value]));
  const inFlight = [];
  const buffers = new Set();
  const sender = new SnapshotSender(channels.hud, (buffer) => {
    buffers.add(buffer);
    return new Promise((giveBack) => inFlight.push({ buffer, giveBack }));
  });
  const pageReads = async () => {
    const { buffer, giveBack } = inFlight.shift() ?? {};
    if (buffer) reader.read(buffer);
    await giveBack?.(buffer);
  };
  return { sender, reader, heard, inFlight, buffers, pageReads };
}

test('however slow the page is, one buffer travels, every cue arrives in order, and the HUD ends up right', () => {
  const frame = fc.record({ cues: fc.nat({ max: 120 }), score: fc.integer(), pageAwake: fc.boolean() });
  return fc.assert(
    fc.property(fc.array(frame, { minLength: 1 }), async (frames) => {
      const { sender, reader, heard, inFlight, buffers, pageReads } = createLink();
      const sent = [];
      for (const { cues, score, pageAwake } of frames) {
        sender.hud.score = score;
        for (let index = 0; index < cues; index++) {
          sender.cue(index % 2, sent.length, 0);
          sent.push([channels.cues[index % 2], sent.length]);
        }
        sender.flush();
        expect(inFlight.length).toBeLessThanOrEqual(1);
        if (pageAwake) await pageReads();
      }
      while (inFlight.length > 0) await pageReads();
      expect(heard).toEqual(sent);
      expect(reader.hud.score.value).toBe(frames.at(-1).score);
      expect(buffers.size).toBe(1);
    }),
  );
});

test('a frame with no news sends nothing', async () => {
  const { sender, inFlight, pageReads } = createLink();
  sender.flush();
  await pageReads();
  sender.flush();
  expect(inFlight).toEqual([]);
});
