import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { TextStore } from '../hosts/host';
import { StoreLoop } from './store-loop';

export type Entries = Record<string, unknown>;
/** It may be applied more than once, to any state of the table, and must touch only what it is about. */
export type Change = (entries: Entries) => Entries;

const storedEntries = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), {});

/** A write that timed out may still be on its way, and must not land on top of the next. */
const LANDING_MS = 2000;

function letItLand(error: unknown): Promise<never> {
  return new Promise((_, reject) => setTimeout(() => reject(error), LANDING_MS));
}

/**
 * A small table under one key, such as the player's preferences. It keeps changes rather than values, and applies
 * them to what the store holds just then, so that two tabs never undo each other. Readers validate each entry.
 */
export class StoredTable {
  readonly entries: Signal<Entries> = signal({});
  private readonly loop = new StoreLoop(() => this.reconcile());
  /** A change that cannot be kept still holds until the game closes. */
  private unsaved: Change[] = [];
  /** A shell's store has no lock, so another tab may write in the same moment. These get one second look. */
  private justWritten: Change[] = [];
  private account = 0;

  constructor(
    private readonly key: string,
    private readonly store: TextStore | undefined,
  ) {
    void this.refresh();
  }

  set(name: string, value: unknown): void {
    void this.change((entries) => ({ ...entries, [name]: value }));
  }

  /** Resolves with whether the store has taken it. */
  change(change: Change): Promise<boolean> {
    this.entries.value = change(this.entries.peek());
    if (this.store) this.unsaved.push(change);
    return this.refresh();
  }

  async refresh(): Promise<boolean> {
    return this.store !== undefined && this.loop.run();
  }

  onAccountChange(): void {
    this.account++;
    this.unsaved = [];
    this.justWritten = [];
    void this.refresh();
  }

  private async reconcile(): Promise<number> {
    const { store, account } = this;
    const stored = v.parse(storedEntries, await store?.read(this.key));
    if (!store || account !== this.account) return 0;
    const changes = [...this.unsaved];
    const entries = [...this.justWritten, ...changes].reduce((table, change) => change(table), stored);
    const text = JSON.stringify(entries);
    if (text !== JSON.stringify(this.entries.peek())) this.entries.value = entries;
    const differs = text !== JSON.stringify(stored);
    if (differs) await store.write(this.key, text).catch(letItLand);
    if (account !== this.account) return 0;
    this.unsaved = this.unsaved.filter((change) => !changes.includes(change));
    this.justWritten = differs ? changes : [];
    if (this.justWritten.length > 0) void this.loop.run();
    return differs ? store.restMs : 0;
  }
}
