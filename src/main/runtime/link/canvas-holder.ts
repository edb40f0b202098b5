import { signal } from '@preact/signals';
import type { CanvasSize } from '../../../shared/runtime/protocol';

/** The stable parent of the canvas. A canvas can be transferred only once, so each start gets a new one. */
export class CanvasHolder {
  readonly element = Object.assign(document.createElement('div'), { className: 'stage', ariaHidden: 'true' });
  readonly size = signal(measure());

  constructor() {
    document.body.prepend(this.element);
    addEventListener('resize', () => {
      this.size.value = measure();
    });
  }

  newCanvas(): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    this.element.replaceChildren(canvas);
    return canvas;
  }
}

function measure(): CanvasSize {
  return { cssWidth: innerWidth, cssHeight: innerHeight, devicePixelRatio };
}
