import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { TextStore } from '../hosts/host';

const storedTable = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown()));

/** A small table of the player's choices that is kept where possible. Readers validate each entry. */
export class Preference {
  readonly entries: Signal<Record<string, unknown>> = signal({});
  private readonly loaded: Promise<void>;
  private pending = false;

  constructor(
    private readonly key: string,
    private readonly store: TextStore | undefined,
  ) {
    this.loaded = this.load();
  }

  set(name: string, value: unknown): void {
    this.entries.value = { ...this.entries.value, [name]: value };
    if (!this.pending) void this.keep();
  }

  private async load(): Promise<void> {
    const stored = v.safeParse(storedTable, await this.store?.read(this.key).catch(() => null));
    if (stored.success) this.entries.value = { ...stored.output, ...this.entries.value };
  }

  private async keep(): Promise<void> {
    const { store } = this;
    if (!store) return;
    this.pending = true;
    await this.loaded;
    if (store.restMs) await new Promise((resolve) => setTimeout(resolve, store.restMs));
    this.pending = false;
    // A choice that cannot be kept still holds until the game closes.
    await store.write(this.key, JSON.stringify(this.entries.value)).catch(() => {});
  }
}
