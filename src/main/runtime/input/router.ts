import { signal } from '@preact/signals';
import type { Pad } from '../hosts/host';
import type { Layers } from '../ui/layers';
import { moveFocus, pressFocused } from '../ui/menu-focus';
import type { Pause } from '../ui/pause';
import { GUARD, type SecondTapGuard } from '../ui/second-tap';
import type { Bindings } from './bindings';
import type { Controls } from './controls';
import type { MenuMove } from './menu-moves';

/** Takes the presses that belong to one of several players, before they mean anything else. See `seats/`. */
export interface Seating<Action extends string> {
  /** Each returns whether the press is dealt with. */
  takeKey(event: KeyboardEvent): boolean;
  takePad(pad: Pad, source: string, actions: readonly Action[], move: MenuMove | undefined): boolean;
  controlsOfPad(index: number): Controls<Action> | undefined;
  onPadFound(pad: Pad): void;
  onPadLost(index: number): void;
}

/** Decides what a press from any device means right now: a rebinding, an action, the pause, or a move in a menu. */
export class Router<Action extends string> {
  /** While set, the next key or pad control goes here and nowhere else. */
  readonly capture = signal<((control: string, pad?: Pad) => void) | undefined>(undefined);
  seating: Seating<Action> | undefined;
  /** The key or pad control that last pressed a button or went back. */
  private lastInMenu = { source: '', at: 0 };

  constructor(
    readonly bindings: Bindings<Action>,
    readonly controls: Controls<Action>,
    private readonly layers: Layers,
    private readonly pause: Pause,
    private readonly guard: SecondTapGuard,
  ) {}

  get inPlay(): boolean {
    return this.layers.top.value?.kind === 'play';
  }

  /** Returns whether the press meant anything. */
  press(
    source: string,
    actions: readonly Action[],
    move: MenuMove | undefined,
    timeStamp = performance.now(),
  ): boolean {
    // A second press of a button is judged as a click. Here it is kept from going back again, and from firing in play.
    const echo = source === this.lastInMenu.source && timeStamp - this.lastInMenu.at < GUARD.afterPressMs;
    if (echo && move === 'back') return true;
    // In the pause menu, a pause key that also works menus does that.
    const worksMenu = move !== undefined && !this.inPlay;
    if (actions.includes('pause' as Action) && !worksMenu && (echo || this.pause.toggle())) return true;
    const live = actions.find((action) => action !== 'pause' && this.controls.isLive(action));
    if (live) {
      if (!echo) this.controls.press(source, live, timeStamp);
      return true;
    }
    if (move === 'confirm' || move === 'back') this.lastInMenu = { source, at: timeStamp };
    return move !== undefined && this.navigate(move);
  }

  navigate(move: MenuMove): boolean {
    const layer = this.layers.top.value;
    if (!layer?.element) return false;
    if (move === 'confirm') return pressFocused(layer.element, layer.kind === 'play');
    if (move !== 'back') {
      if (layer.kind !== 'play') moveFocus(layer.element, move);
    } else if (layer.onBack) {
      this.guard.afterChange();
      layer.onBack();
    }
    return true;
  }
}
