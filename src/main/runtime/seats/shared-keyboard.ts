import { type Binding, Bindings } from '../input/bindings';
import type { StoredTable } from '../saves/stored-table';

/** The keys of one of the players who share a keyboard. */
export interface KeyboardHalf<Action extends string> {
  label: string;
  keys: Partial<Record<Action, readonly string[]>>;
}

/** The halves share one table of bindings, so that a key given to one player is taken from the other. */
export class SharedKeyboard<Action extends string> {
  readonly bindings: Bindings<string>;
  private readonly meanings = new Map<string, { half: number; action: Action }>();

  constructor(halves: readonly KeyboardHalf<Action>[], game: Bindings<Action>, chosen: StoredTable) {
    const table: Record<string, Binding> = {};
    halves.forEach(({ label, keys }, half) => {
      for (const action of game.actions) {
        const own = keys[action];
        if (!own) continue;
        const name = this.nameOf(half, action);
        table[name] = { label: `${label}: ${game.table[action].label}`, keys: own };
        this.meanings.set(name, { half, action });
      }
    });
    this.bindings = new Bindings(table, chosen);
  }

  /** What `bindings` calls a half's action. */
  nameOf(half: number, action: Action): string {
    return `${half} ${action}`;
  }

  meaningOf(code: string): { half: number; action: Action } | undefined {
    return this.meanings.get(this.bindings.actionsForKey(code)[0] ?? '');
  }
}
