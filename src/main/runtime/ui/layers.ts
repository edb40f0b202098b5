import { computed, signal } from '@preact/signals';

/** A screen, or a dialog above it. Only the top layer takes input. */
export interface Layer {
  /** Shown as `<html data-screen>`. A dialog without a name leaves the one below it showing. */
  name: string | undefined;
  isDialog: boolean;
  pauses: boolean;
  /** The actions that reach the engine from here. */
  actions: 'all' | readonly string[];
  element: HTMLElement | null;
  onBack: (() => void) | undefined;
}

export class Layers {
  private readonly stack = signal<readonly Layer[]>([]);
  private playEndedAt = Number.NEGATIVE_INFINITY;

  readonly top = computed(() => this.stack.value.at(-1));
  readonly name = computed(() => this.stack.value.findLast((layer) => layer.name)?.name);
  /** The name of the screen under all dialogs. */
  readonly screen = computed(() => this.stack.value.find((layer) => !layer.isDialog)?.name);
  readonly pausing = computed(() => this.stack.value.some((layer) => layer.pauses));

  /** Returns the function that takes the layer away again. */
  add(layer: Layer): () => void {
    const stack = this.stack.peek();
    this.stack.value = layer.isDialog ? [...stack, layer] : [layer, ...stack];
    return () => {
      if (layer.name === 'play') this.playEndedAt = performance.now();
      this.stack.value = this.stack.peek().filter((other) => other !== layer);
    };
  }

  allows(action: string): boolean {
    const actions = this.top.peek()?.actions ?? [];
    return actions === 'all' || actions.includes(action);
  }

  msSincePlay(): number {
    return performance.now() - this.playEndedAt;
  }
}
