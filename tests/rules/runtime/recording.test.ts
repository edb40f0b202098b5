import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksumOf } from '../../../src/shared/runtime/checksum';
import { newRecording, Playback, record } from '../../../src/shared/runtime/recording';
import { readRecording, writeRecording } from '../../../src/shared/runtime/recording-bytes';
import { Decoder, Encoder } from '../../../src/shared/runtime/recording-coder';

const ACTIONS = ['left', 'fire'];
const buttons = fc.record({ left: fc.boolean(), fire: fc.boolean() }, { noNullPrototype: true });
const axis = fc.integer({ min: -32, max: 32 }).map((step) => step / 32);
const input = fc.record({ held: buttons, pressed: buttons, stickX: axis, stickY: axis });
const ticks = fc
  .array(fc.tuple(input, fc.integer({ min: 1, max: 200 })))
  .map((runs) => runs.flatMap(([one, count]) => Array(count).fill(one)));

function bytesOf(inputs) {
  const recording = { ...newRecording(3, ACTIONS), checksum: 0xffff_fffe };
  for (const one of inputs) record(recording, ACTIONS, one);
  const encoder = new Encoder();
  writeRecording(encoder, recording);
  return { recording, bytes: encoder.bytes };
}

test('any inputs come back from their bytes, tick for tick', () =>
  fc.assert(
    fc.property(ticks, (inputs) => {
      const { recording, bytes } = bytesOf(inputs);
      const read = readRecording(new Decoder(bytes), ACTIONS, 10_000);
      expect(read).toEqual(recording);
      const playback = new Playback(read, ACTIONS);
      expect(inputs.map(() => JSON.stringify(playback.next()))).toEqual(inputs.map((one) => JSON.stringify(one)));
      expect(playback.ended).toBe(true);
    }),
  ));

test('bytes that are cut off, or claim too many ticks, are refused', () =>
  fc.assert(
    fc.property(
      ticks.filter((inputs) => inputs.length > 0),
      fc.nat(),
      (inputs, cut) => {
        const { bytes } = bytesOf(inputs);
        const short = bytes.subarray(0, cut % bytes.length);
        expect(() => readRecording(new Decoder(short), ACTIONS, 10_000)).toThrow(RangeError);
        expect(() => readRecording(new Decoder(bytes), ACTIONS, inputs.length - 1)).toThrow(RangeError);
      },
    ),
  ));

test('a checksum sees the last bit of a number, and survives a save and a cycle', () =>
  fc.assert(
    fc.property(fc.double({ min: 1, max: 1e6, noNaN: true }), (x) => {
      const state = { riders: [{ x, lean: -0 }], name: 'gulch' };
      expect(checksumOf(JSON.parse(JSON.stringify(state)))).toBe(checksumOf(state));
      expect(checksumOf({ ...state, riders: [{ x: x * (1 + Number.EPSILON), lean: 0 }] })).not.toBe(checksumOf(state));
      expect(checksumOf(Object.assign(state, { self: state }))).toBeTypeOf('number');
    }),
  ));
