import type { ShellKeys } from '../hosts/host';
import type { Router } from './router';

const sameKey = (one: string | undefined, other: string | undefined) => one?.toLowerCase() === other?.toLowerCase();

/**
 * Offers one-shot actions to a shell. While the shell's key is the one we suggested, the game's own keys stay in
 * charge, since they can be held and work on any layout. Once the player has remapped or cleared an action there,
 * it follows the shell alone.
 */
export class ShellActions<Action extends string> {
  /** The shell's listener runs before ours, on every auto-repeat too. Its actions wait here for our look at the event. */
  private announced: Action[] = [];

  constructor(
    private readonly router: Router<Action>,
    shell: ShellKeys | undefined,
  ) {
    for (const action of router.bindings.actions) {
      const { label, shellKey } = router.bindings.table[action];
      if (!shellKey) continue;
      shell
        ?.register({ id: action, label, defaultKey: shellKey }, () => this.announce(action))
        .then(
          (key) => this.noteKey(action, key),
          () => {},
        );
    }
  }

  /** The actions that the shell has just fired for this key, and that the game's own keys do not already cover. */
  take(event: KeyboardEvent): Action[] {
    const { bindings } = this.router;
    const actions = this.announced.splice(0);
    const chord = event.altKey || event.ctrlKey || event.metaKey;
    for (const action of actions) this.noteKey(action, chord ? `…+${event.key}` : event.key);
    const isOwnKey = bindings.actionsForKey(event.code).length > 0;
    return actions.filter((action) => bindings.inShell.value.has(action) || !(isOwnKey || bindings.isChosen(action)));
  }

  private announce(action: Action): void {
    this.announced.push(action);
    // A shell may also trigger an action with no key event in this frame.
    setTimeout(() => {
      for (const unclaimed of this.announced.splice(0)) {
        this.router.press('shell', [unclaimed], this.router.bindings.table[unclaimed].menu);
        this.router.controls.release('shell');
      }
    });
  }

  private noteKey(action: Action, key: string | undefined): void {
    const { inShell, table } = this.router.bindings;
    const remapped = new Map(inShell.value);
    if (sameKey(key, table[action].shellKey)) remapped.delete(action);
    else remapped.set(action, key);
    if (remapped.size !== inShell.value.size || remapped.get(action) !== inShell.value.get(action)) {
      inShell.value = remapped;
    }
  }
}
