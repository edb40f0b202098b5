import { computed, signal } from '@preact/signals';

/** `play` is any real-time play, `menu` any other screen but the title, and `paused` the pause menu. */
export type ScreenKind = 'title' | 'play' | 'menu';
export type DialogKind = 'paused' | 'dialog';

/** A screen, or a dialog above it. Only the top layer takes input. */
export interface Layer {
  kind: ScreenKind | DialogKind;
  /** Shown as `<html data-screen>`. A dialog without a name leaves the one below it showing. */
  name: string | undefined;
  pauses: boolean;
  /** The actions that reach the engine from here. */
  actions: 'all' | readonly string[];
  element: HTMLElement | null;
  onBack: (() => void) | undefined;
}

const isDialog = ({ kind }: Layer) => kind === 'dialog' || kind === 'paused';

export class Layers {
  private readonly stack = signal<readonly Layer[]>([]);

  readonly top = computed(() => this.stack.value.at(-1));
  readonly name = computed(() => this.stack.value.filter((layer) => layer.name).at(-1)?.name);
  /** The kind of screen under all dialogs. Every game starts on its title. */
  readonly screen = computed(() => this.stack.value.find((layer) => !isDialog(layer))?.kind ?? 'title');
  readonly pausing = computed(() => this.stack.value.some((layer) => layer.pauses));

  /** Returns the function that takes the layer away again. */
  add(layer: Layer): () => void {
    const stack = this.stack.peek();
    this.stack.value = isDialog(layer) ? [...stack, layer] : [layer, ...stack];
    return () => {
      this.stack.value = this.stack.peek().filter((other) => other !== layer);
    };
  }

  allows(action: string): boolean {
    const actions = this.top.peek()?.actions ?? [];
    return actions === 'all' || actions.includes(action);
  }
}
