import { recordOf } from '../../shared/runtime/input';
import {
  CUE_LENGTH,
  CUES_PER_SNAPSHOT,
  createSnapshotBuffer,
  type FrameCost,
  HEADER,
  HEADER_LENGTH,
} from '../../shared/runtime/snapshot';

/** Owns the one snapshot buffer. While the page has it, HUD numbers go on changing and cues queue up. */
export class SnapshotSender<Hud extends string> {
  readonly hud: Record<Hud, number>;
  private readonly cues: number[] = [];
  private numbers: Float64Array<ArrayBuffer> | undefined;
  private cost: FrameCost | undefined;

  constructor(
    private readonly hudNames: readonly Hud[],
    private readonly deliver: (buffer: ArrayBuffer) => Promise<ArrayBuffer>,
  ) {
    this.hud = recordOf(hudNames, () => 0);
    // No real number equals NaN, so the first snapshot is always sent.
    this.numbers = new Float64Array(createSnapshotBuffer(hudNames.length)).fill(Number.NaN);
  }

  cue(index: number, value: number, pan: number, metres = 0): void {
    this.cues.push(index, value, pan, metres);
  }

  report(cost: FrameCost): void {
    this.cost = cost;
  }

  /** Sends a snapshot if the buffer is home and there is news. */
  flush(): void {
    const { numbers, cost } = this;
    if (!numbers) return;
    const hudChanged = this.writeHud(numbers);
    if (!hudChanged && !cost && this.cues.length === 0) return;

    const cues = this.cues.splice(0, CUES_PER_SNAPSHOT * CUE_LENGTH);
    numbers.set(cues, HEADER_LENGTH + this.hudNames.length);
    numbers[HEADER.cueCount] = cues.length / CUE_LENGTH;
    numbers[HEADER.frameMs] = cost?.frameMs ?? 0;
    numbers[HEADER.rulesMs] = cost?.rulesMs ?? 0;
    numbers[HEADER.drawMs] = cost?.drawMs ?? 0;
    numbers[HEADER.tier] = cost?.tier ?? 0;
    numbers[HEADER.particles] = cost?.particles ?? 0;
    this.cost = this.numbers = undefined;

    void this.deliver(numbers.buffer).then((returned) => {
      this.numbers = new Float64Array(returned);
      this.flush();
    });
  }

  private writeHud(numbers: Float64Array): boolean {
    let changed = false;
    let slot = HEADER_LENGTH;
    for (const name of this.hudNames) {
      const value = this.hud[name] || 0;
      changed ||= numbers[slot] !== value;
      numbers[slot++] = value;
    }
    return changed;
  }
}
