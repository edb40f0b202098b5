import type { ReadonlySignal } from '@preact/signals';
import type { Layers } from './layers';
import { primaryOf } from './menu-focus';

/**
 * While the save is loading, the title's buttons do not yet know what they would start or replace. A press waits,
 * and is made once they do. By then the primary button may have become Continue, which is what the player meant.
 */
export function holdEarlyPresses(layers: Layers, loading: ReadonlySignal<boolean>, onPressed: () => void): void {
  let held: { button: HTMLElement; primary: boolean } | undefined;

  const hold = (event: MouseEvent) => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (!button || !loading.peek() || layers.screen.peek() !== 'title') return;
    event.stopImmediatePropagation();
    held?.button.removeAttribute('aria-busy');
    held = { button, primary: button.hasAttribute('data-primary') };
    button.setAttribute('aria-busy', 'true');
  };
  const release = () => {
    const layer = layers.top.peek()?.element;
    if (!held || loading.peek()) return;
    const { button, primary } = held;
    held = undefined;
    button.removeAttribute('aria-busy');
    if (primary && layer) primaryOf(layer)?.click();
    else if (button.isConnected) button.click();
    onPressed();
  };

  addEventListener('click', hold, { capture: true });
  // A task later, so that the title has been rendered with what was loaded.
  loading.subscribe(() => void setTimeout(release));
}
