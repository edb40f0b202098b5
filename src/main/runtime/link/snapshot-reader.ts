import { batch, type Signal, signal } from '@preact/signals';
import { recordOf } from '../../../shared/runtime/input';
import type { CueOf, HudOf, Protocol } from '../../../shared/runtime/protocol';
import { CUE_LENGTH, type FrameCost, HEADER, HEADER_LENGTH } from '../../../shared/runtime/snapshot';

export type CueListener<Cue> = (cue: Cue, value: number, pan: number, metres: number) => void;

/** Spreads a snapshot over signals, so that only the DOM nodes whose numbers changed are touched. */
export class SnapshotReader<P extends Protocol> {
  readonly hud: Record<HudOf<P>, Signal<number>>;
  readonly cueListeners = new Set<CueListener<CueOf<P>>>();
  /** The latest frame's cost, while profiling is on. */
  readonly cost = signal<FrameCost | undefined>(undefined);

  constructor(private readonly channels: P['channels']) {
    this.hud = recordOf<HudOf<P>, Signal<number>>(channels.hud, () => signal(0));
  }

  read(buffer: ArrayBuffer): void {
    const numbers = new Float64Array(buffer);
    const at = (slot: number) => numbers[slot] ?? 0;
    let slot = HEADER_LENGTH;
    batch(() => {
      for (const name of this.channels.hud as readonly HudOf<P>[]) this.hud[name].value = at(slot++);
    });
    for (let left = at(HEADER.cueCount); left > 0; left--, slot += CUE_LENGTH) {
      const cue = this.channels.cues[at(slot)];
      if (cue) for (const listener of this.cueListeners) listener(cue, at(slot + 1), at(slot + 2), at(slot + 3));
    }
    if (at(HEADER.frameMs) === 0) return;
    this.cost.value = {
      frameMs: at(HEADER.frameMs),
      rulesMs: at(HEADER.rulesMs),
      drawMs: at(HEADER.drawMs),
      tier: at(HEADER.tier),
      particles: at(HEADER.particles),
    };
  }
}
