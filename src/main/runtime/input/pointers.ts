import type { Signal } from '@preact/signals';
import type { Device } from './controls';

/** The document-wide side of touch and mouse. The controls themselves are in `ui/touch.tsx`. */
export function listenToPointers(device: Signal<Device>): void {
  const onPress = (event: PointerEvent) => {
    // An embedded game gets no keys until its frame has the focus.
    if (!document.hasFocus()) focus();
    if (event.pointerType !== 'mouse') device.value = 'touch';
  };
  addEventListener('pointerdown', onPress, { capture: true });

  addEventListener('click', ({ target, detail }) => {
    // A tapped button must not keep the focus: it would look stuck, and take Enter from the primary button.
    if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
  });

  addEventListener('contextmenu', (event) => {
    const copyable = event.target instanceof Element && event.target.closest('input, textarea, a, .selectable');
    if (!copyable) event.preventDefault();
  });
}
