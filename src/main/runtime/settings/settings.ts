import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { ShellConfig } from '../hosts/host';
import type { StoredTable } from '../saves/stored-table';
import { type Field, type Fields, isValid, shellSchema } from './fields';

/** Each value is the shell's if it has a valid one, else the player's own, else the default. */
export class Settings<Values> {
  readonly values: ReadonlySignal<Values>;
  readonly fields: [string, Field][];
  /** Undefined until a shell has really answered, so that a silent one leaves our own form in place. */
  private readonly fromShell = signal<Record<string, unknown> | undefined>(undefined);

  constructor(
    table: Fields<Values>,
    private readonly chosen: StoredTable,
    config: ShellConfig | undefined,
  ) {
    this.fields = Object.entries(table) as [string, Field][];
    this.values = computed(() => {
      const entries = this.fields.map(([name, field]) => {
        const offered = [this.isInShell(field) ? this.fromShell.value?.[name] : undefined, chosen.entries.value[name]];
        return [name, offered.find((value) => isValid(field, value)) ?? field.default];
      });
      return Object.fromEntries(entries) as Values;
    });

    const shared = this.fields.filter(([, field]) => !field.local && !field.hidden);
    if (shared.length === 0) return;
    config?.follow(shellSchema(shared), (values) => {
      if (v.is(v.record(v.string(), v.unknown()), values)) this.fromShell.value = values;
    });
  }

  isInShell(field: Field): boolean {
    return this.fromShell.value !== undefined && !field.local && !field.hidden;
  }

  set<Name extends keyof Values & string>(name: Name, value: Values[Name]): void {
    this.chosen.set(name, value);
  }
}
