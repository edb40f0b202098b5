import { signal } from '@preact/signals';
import type { Pad } from '../hosts/host';
import type { Layers } from '../ui/layers';
import { moveFocus, pressFocused } from '../ui/menu-focus';
import type { Bindings } from './bindings';
import type { Controls } from './controls';
import type { MenuMove } from './menu-moves';

/** Players hammer fire as a level ends. For this long, fire buttons do not dismiss what follows. */
const RESULTS_GUARD_MS = 700;

/** Decides what a press from any device means right now: a rebinding, an action, the pause, or a move in a menu. */
export class Router<Action extends string> {
  /** While set, the next key or pad control goes here and nowhere else. */
  readonly capture = signal<((control: string, pad?: Pad) => void) | undefined>(undefined);

  constructor(
    readonly bindings: Bindings<Action>,
    readonly controls: Controls<Action>,
    private readonly layers: Layers,
    private readonly togglePause: () => boolean,
  ) {}

  /** Returns whether the press meant anything. */
  press(source: string, actions: readonly Action[], move: MenuMove | undefined, timeStamp?: number): boolean {
    if (actions.includes('pause' as Action) && this.togglePause()) return true;
    const live = actions.find((action) => action !== 'pause' && this.controls.isLive(action));
    if (live) {
      this.controls.press(source, live, timeStamp);
      return true;
    }
    if (move === 'confirm' && actions.length > 0 && this.layers.msSincePlay() < RESULTS_GUARD_MS) return true;
    return move !== undefined && this.navigate(move);
  }

  navigate(move: MenuMove): boolean {
    const layer = this.layers.top.value;
    if (!layer?.element) return false;
    if (move === 'confirm') return pressFocused(layer.element, layer.name === 'play');
    if (move === 'back') layer.onBack?.();
    else if (layer.name !== 'play') moveFocus(layer.element, move);
    return true;
  }
}
