import { signal } from '@preact/signals';
import { readSave, type SaveFormat, writeSave } from '../../../shared/runtime/save-format';
import type { TextStore } from '../hosts/host';

export type SaveStatus =
  | 'loading'
  /** Loaded, with nothing written since. */
  | 'ready'
  | 'saving'
  | 'saved'
  /** There is nowhere to keep progress. */
  | 'memory'
  | 'failed'
  /** The store holds progress that this game has not seen: another tab's, or another account's. */
  | 'conflict';

const RETRY_MS = 5000;
const SPARE_EVERY_MS = 60_000;

/**
 * Keeps one game's progress. Two rules keep it from ever losing any:
 * it writes only over the very text that it last saw, and never over text that it cannot read.
 * A spare key holds a recent good copy, and takes over if the main key becomes unreadable.
 */
export class Saves<Save> {
  /** The newest progress, stored or not. */
  readonly data = signal<Save | null>(null);
  readonly status = signal<SaveStatus>('loading');
  /** A stored save that is kept untouched because this release cannot read it. */
  readonly unreadable = signal<{ problem: 'damaged' | 'newer'; text: string } | undefined>(undefined);
  private readonly spareKey: string;
  private key: string;
  private seen: string | null = null;
  /** A write that timed out may still have landed, and is then ours and no rival's. */
  private attempted: string | null = null;
  private rival: string | null = null;
  private unsaved = false;
  private busy = false;
  private again = false;
  private spareWrittenAt = Number.NEGATIVE_INFINITY;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** @param onTitle Whether nothing is being played, so that stored progress can be adopted without asking. */
  constructor(
    readonly format: SaveFormat<Save>,
    private readonly store: TextStore | undefined,
    private readonly onTitle: () => boolean,
  ) {
    this.key = format.key;
    this.spareKey = `${format.key}.spare`;
    this.refresh();
  }

  /** `null` wipes the save. */
  write(data: Save | null): void {
    this.data.value = data;
    this.unsaved = true;
    if (this.status.value === 'ready' || this.status.value === 'saved') this.status.value = 'saving';
    this.refresh();
  }

  /** Brings memory and store in line. Call it whenever the store may have changed behind our back. */
  refresh(): void {
    this.again = true;
    if (!this.store) this.status.value = 'memory';
    else if (!this.busy) void this.run(this.store);
  }

  /** Ends a conflict in favour of the stored progress. The game must return to its title. */
  takeStored(): void {
    this.unsaved = false;
    this.adopt(this.rival);
    this.refresh();
  }

  /** Ends a conflict in favour of this game, at the player's word. */
  keepMine(): void {
    this.seen = this.rival;
    this.spareWrittenAt = Number.NEGATIVE_INFINITY;
    this.status.value = 'saving';
    this.write(this.data.value);
  }

  private async run(store: TextStore): Promise<void> {
    this.busy = true;
    clearTimeout(this.retry);
    try {
      while (this.again) {
        this.again = false;
        const wrote = await this.reconcile(store);
        if (wrote && store.restMs) await new Promise((resolve) => setTimeout(resolve, store.restMs));
      }
    } catch {
      this.status.value = 'failed';
      this.retry = setTimeout(() => this.refresh(), RETRY_MS);
    }
    this.busy = false;
  }

  private async reconcile(store: TextStore): Promise<boolean> {
    const stored = await this.readSlot(store);
    if (stored === undefined) {
      this.status.value = 'memory';
      return false;
    }
    if (stored !== this.seen && !this.unsaved && this.onTitle()) this.adopt(stored);
    if (stored !== this.seen && stored !== null && stored !== this.attempted) {
      this.rival = stored;
      this.status.value = 'conflict';
      return false;
    }
    this.seen = stored;
    if (!this.unsaved) {
      if (this.status.value !== 'saved') this.status.value = 'ready';
      return false;
    }
    await this.put(store, this.data.value);
    return true;
  }

  private async put(store: TextStore, data: Save | null): Promise<void> {
    const before = this.seen;
    const text = data === null ? null : writeSave(this.format, data);
    this.attempted = text;
    if (text === null) await store.remove(this.key);
    else if (text !== before) await store.write(this.key, text);
    this.seen = text;
    this.unsaved = this.data.value !== data;
    this.status.value = this.unsaved ? 'saving' : 'saved';

    if (this.key === this.spareKey) return;
    // The spare is a courtesy: the save itself has succeeded, whatever happens to the copy.
    if (text === null) await store.remove(this.spareKey).catch(() => {});
    else if (before !== null && Date.now() - this.spareWrittenAt > SPARE_EVERY_MS) {
      this.spareWrittenAt = Date.now();
      await store.write(this.spareKey, before).catch(() => {});
    }
  }

  /** The text under the first key that is empty or readable, or undefined if neither is. */
  private async readSlot(store: TextStore): Promise<string | null | undefined> {
    for (const key of [this.format.key, this.spareKey]) {
      const text = await store.read(key);
      const reading = text === null || text === this.seen ? undefined : readSave(this.format, text);
      const problem = reading?.ok === false ? reading.problem : undefined;
      if (key === this.format.key) this.unreadable.value = problem && text !== null ? { problem, text } : undefined;
      if (problem) continue;
      // A spare that takes over in mid-play is our own older copy, not a rival.
      if (key !== this.key && key === this.spareKey && this.seen !== null) this.attempted = text;
      this.key = key;
      return text;
    }
    return undefined;
  }

  private adopt(text: string | null): void {
    const reading = text === null ? undefined : readSave(this.format, text);
    this.seen = text;
    this.data.value = reading?.ok ? reading.data : null;
    this.status.value = 'ready';
  }
}
