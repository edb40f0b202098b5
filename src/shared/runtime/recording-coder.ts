/** Added to each count, so that a bit never yet seen in a context stays possible. */
const DOUBT = 0.4;

/**
 * An adaptive binary arithmetic coder, which spends fewer bits on what has been usual in a context. A player's
 * timing repeats in its odds and never to the tick, so deflate, which looks for repeats, needs a third more room.
 */
abstract class Coder {
  protected low = 0;
  protected high = 0xffff_ffff;
  private readonly counts = new Map<string, number[]>();

  /** Writes or reads a number of so many bits, and returns it. A reader ignores `value`. */
  code(context: string, bits: number, value = 0): number {
    const counts = this.counts.get(context) ?? [];
    this.counts.set(context, counts);
    // The bits so far, behind a leading 1, say which pair of counts predicts the next.
    let path = 1;
    for (let place = bits - 1; place >= 0; place--) {
      const zeros = counts[2 * path] ?? DOUBT;
      const ones = counts[2 * path + 1] ?? DOUBT;
      const split = this.low + Math.floor(((this.high - this.low) * zeros) / (zeros + ones));
      const bit = this.choose(split, (value >> place) & 1);
      if (bit) this.low = split + 1;
      else this.high = split;
      while (this.low >>> 24 === this.high >>> 24) {
        this.shift();
        this.low = (this.low << 8) >>> 0;
        this.high = ((this.high << 8) | 0xff) >>> 0;
      }
      path = 2 * path + bit;
      counts[path] = (bit ? ones : zeros) + 1;
    }
    return path - (1 << bits);
  }

  protected abstract choose(split: number, given: number): number;
  /** The range's top byte is settled. */
  protected abstract shift(): void;
}

export class Encoder extends Coder {
  private readonly written: number[] = [];

  get bytes(): Uint8Array {
    return Uint8Array.from([...this.written, ...[24, 16, 8, 0].map((shift) => this.low >>> shift)]);
  }

  protected choose(_split: number, given: number): number {
    return given;
  }

  protected shift(): void {
    this.written.push(this.low >>> 24);
  }
}

/** Throws a `RangeError` where the bytes end early. */
export class Decoder extends Coder {
  private position = 0;
  private window = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
    for (let left = 4; left > 0; left--) this.shift();
  }

  get ended(): boolean {
    return this.position === this.bytes.length;
  }

  protected choose(split: number): number {
    return Number(this.window > split);
  }

  protected shift(): void {
    const byte = this.bytes[this.position++];
    if (byte === undefined) throw new RangeError('The bytes end too early');
    this.window = ((this.window << 8) | byte) >>> 0;
  }
}
