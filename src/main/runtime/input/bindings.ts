import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { StoredTable } from '../saves/stored-table';
import type { Direction } from './menu-moves';
import type { PadControl } from './pad-layout';

export interface Binding {
  label: string;
  /** Physical positions (`KeyboardEvent.code`). The first is the one that the game teaches. */
  keys: readonly string[];
  /** Controls of a standard pad. `LB+X` is X while LB is held. */
  pad?: readonly (PadControl | `${PadControl}+${PadControl}`)[];
  /** Offers this one-shot action to the shell, suggesting a lower-case `KeyboardEvent.key`. */
  shellKey?: string;
  /** What the action's shell key or rebound pad control does in a menu. */
  menu?: Direction | 'confirm';
}

/** An action named `pause` is handled by the runtime. */
export type BindingTable<Action extends string> = Record<Action, Binding>;

const choices = v.fallback(v.record(v.string(), v.string()), {});

/** Which key or pad control means which action: the table, then the player's choices, then the shell's. */
export class Bindings<Action extends string> {
  readonly actions: Action[];
  /** Actions that the player has remapped or cleared in a shell, with their key there. Their local keys do nothing. */
  readonly inShell = signal<ReadonlyMap<Action, string | undefined>>(new Map());
  private readonly chosenKeys: ReadonlySignal<Record<string, string>>;

  constructor(
    readonly table: BindingTable<Action>,
    private readonly chosen: StoredTable,
  ) {
    this.actions = Object.keys(table) as Action[];
    this.chosenKeys = computed(() => v.parse(choices, chosen.entries.value.keys));
  }

  keysFor(action: Action): readonly string[] {
    if (this.inShell.value.has(action)) return [];
    const chosen = this.chosenKeys.value;
    const own = chosen[action];
    const defaults = this.table[action].keys.filter((code) => !Object.values(chosen).includes(code));
    // Escape cannot be chosen, so it is never given up either.
    return own ? [own, ...defaults.filter((code) => code === 'Escape')] : defaults;
  }

  isChosen(action: Action): boolean {
    return action in this.chosenKeys.value;
  }

  actionsForKey(code: string): Action[] {
    return this.actions.filter((action) => this.keysFor(action).includes(code));
  }

  /** The table's controls mean something only on a pad with the standard mapping. */
  padControlsFor(action: Action, pad: { id: string; mapping: string }): readonly string[] {
    const chosen = this.chosenOn(`pad ${pad.id}`);
    const own = chosen[action];
    if (own) return [own];
    const defaults = pad.mapping === 'standard' ? (this.table[action].pad ?? []) : [];
    return defaults.filter((control) => !Object.values(chosen).includes(control));
  }

  /** An action that had this key or control gets the other's old one, so that none is left without. */
  rebind(action: Action, control: string, pad?: { id: string; mapping: string }): void {
    const device = pad ? `pad ${pad.id}` : 'keys';
    const current = (of: Action) => (pad ? this.padControlsFor(of, pad) : this.keysFor(of));
    const changed: Record<string, string | undefined> = { [action]: control };
    const [freed] = current(action);
    for (const other of this.actions) {
      const theirs = current(other).filter((name) => name !== 'Escape');
      if (other === action || theirs.length !== 1 || theirs[0] !== control) continue;
      changed[other] = freed === 'Escape' ? undefined : freed;
    }
    void this.chosen.change((entries) => {
      const merged = Object.entries({ ...v.parse(choices, entries[device]), ...changed });
      return { ...entries, [device]: Object.fromEntries(merged.filter(([, name]) => name)) };
    });
  }

  reset(): void {
    for (const device of Object.keys(this.chosen.entries.value)) {
      if (device === 'keys' || device.startsWith('pad ')) this.chosen.set(device, undefined);
    }
  }

  private chosenOn(device: string): Record<string, string> {
    return v.parse(choices, this.chosen.entries.value[device]);
  }
}
