import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import type { LearnedQuality } from '../../../shared/runtime/protocol';
import type { StoredTable } from '../saves/stored-table';

/** Quality moves in many small steps, and only where it comes to rest is worth a write. */
const SETTLED_AFTER_MS = 3000;

const learnedQuality = v.object({ tier: v.picklist([0, 1, 2]), pixelRatio: v.number(), highTierFailed: v.boolean() });

/** Keeps what automatic quality has learned, so that the next start begins there. */
export class QualityMemory {
  /** Set once, when the stored value arrives. From then on the engine knows better. */
  readonly recalled = signal<LearnedQuality | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly preferences: StoredTable) {
    effect(() => {
      const stored = preferences.entries.value.learnedQuality;
      if (!this.timer && !this.recalled.peek() && v.is(learnedQuality, stored)) this.recalled.value = stored;
    });
  }

  keep(quality: LearnedQuality): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.preferences.set('learnedQuality', quality), SETTLED_AFTER_MS);
  }
}
