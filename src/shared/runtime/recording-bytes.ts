import { STICK_STEPS } from './input';
import type { Recording } from './recording';

/** Writes whole numbers from zero up, seven bits to a byte, so that small ones take one. */
export class ByteWriter {
  private readonly written: number[] = [];

  get bytes(): Uint8Array {
    return Uint8Array.from(this.written);
  }

  count(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.written.push(128 + (rest % 128));
    this.written.push(rest);
  }
}

/** Throws a `RangeError` where the bytes end early or a number passes its limit. */
export class ByteReader {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get ended(): boolean {
    return this.position >= this.bytes.length;
  }

  count(most = 0xffff_ffff): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.position++];
      if (byte === undefined) throw new RangeError('The bytes end too early');
      value += (byte % 128) * weight;
      if (!(value <= most)) throw new RangeError('A number is past its limit');
      if (byte < 128) return value;
    }
  }
}

/** A track's lengths stand together, and then its values, because deflate packs like with like. */
export function writeRecording(writer: ByteWriter, { rules, ticks, checksum, tracks }: Recording): void {
  for (const value of [rules, ticks, checksum]) writer.count(value);
  for (const track of tracks) {
    for (let index = 1; index < track.length; index += 2) writer.count(track[index] as number);
    for (let index = 0; index < track.length; index += 2) writer.count((track[index] as number) + STICK_STEPS);
  }
}

/** A recording claims more ticks than its game allows. */
export class TooLongError extends RangeError {}

export function readRecording(reader: ByteReader, actions: readonly string[], mostTicks: number): Recording {
  const rules = reader.count();
  const ticks = reader.count(Number.MAX_VALUE);
  if (ticks > mostTicks) throw new TooLongError();
  const checksum = reader.count();
  const readTrack = () => {
    const lengths: number[] = [];
    for (let left = ticks; left > 0; ) {
      const length = reader.count(left);
      if (length === 0) throw new RangeError('A run lasts no time');
      lengths.push(length);
      left -= length;
    }
    return lengths.flatMap((length) => [reader.count(2 * STICK_STEPS) - STICK_STEPS, length]);
  };
  return { rules, ticks, checksum, tracks: Array.from({ length: actions.length + 2 }, readTrack) };
}
