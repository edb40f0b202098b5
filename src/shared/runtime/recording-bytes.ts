import { STICK_STEPS } from './input';
import type { Recording } from './recording';
import type { Decoder, Encoder } from './recording-coder';

type Coder = Encoder | Decoder;

/** The most that a track's value changes at once: from one end of a stick to the other. */
const WIDEST_STEP = 2 * STICK_STEPS;

/** A recording claims more ticks than its game allows. */
export class TooLongError extends RangeError {}

/** A whole number from 1 to 2³² − 1, as its size and then its digits. Only the first digit depends on the size. */
function codePositive(coder: Coder, context: string, value = 1): number {
  const digits = coder.code(context, 5, 31 - Math.clz32(value));
  let coded = 1;
  for (let place = digits - 1; place >= 0; place--) {
    const role = coded === 1 && place > 1 ? 'first' : 'digit';
    coded = 2 * coded + coder.code(`${context} ${role} ${place}`, 1, value >>> place);
  }
  return coded;
}

/** Writes or reads a whole number from zero up. */
export function codeCount(coder: Coder, value = 0): number {
  return codePositive(coder, 'count', value + 1) - 1;
}

/** Writes `written`, or reads a track where there is none. A step is foretold by the last, a length by its value. */
function codeTrack(coder: Coder, index: number, ticks: number, written: number[] = []): number[] {
  const track: number[] = [];
  let value = 0;
  let step = 0;
  for (let ticksLeft = ticks; ticksLeft > 0;) {
    const toWrite = (written[track.length] ?? 0) - value + WIDEST_STEP;
    step = coder.code(`step ${index} ${Math.sign(step)} ${Math.sign(value)}`, 8, toWrite) - WIDEST_STEP;
    value += step;
    const length = codePositive(coder, `length ${index} ${value === 0}`, written[track.length + 1]);
    if (length > ticksLeft || Math.abs(value) > STICK_STEPS) throw new RangeError('A run is past its limit');
    track.push(value, length);
    ticksLeft -= length;
  }
  return track;
}

const codeChecksum = (coder: Coder, checksum = 0) =>
  [24, 16, 8, 0].reduce((sum, shift) => sum * 256 + coder.code('checksum', 8, checksum >>> shift), 0);

/** Recordings that share an encoder are smaller, since it learns the player's habits. */
export function writeRecording(encoder: Encoder, { rules, ticks, checksum, tracks }: Recording): void {
  codeCount(encoder, rules);
  codeCount(encoder, ticks);
  codeChecksum(encoder, checksum);
  for (const [index, track] of tracks.entries()) codeTrack(encoder, index, ticks, track);
}

export function readRecording(decoder: Decoder, actions: readonly string[], mostTicks: number): Recording {
  const rules = codeCount(decoder);
  const ticks = codeCount(decoder);
  if (ticks > mostTicks) throw new TooLongError();
  const checksum = codeChecksum(decoder);
  const tracks = Array.from({ length: actions.length + 2 }, (_, index) => codeTrack(decoder, index, ticks));
  return { rules, ticks, checksum, tracks };
}
