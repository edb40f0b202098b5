import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Activity } from '../../../shared/runtime/protocol';
import type { Layers } from './layers';
import type { Pause } from './pause';

/** A menu that nobody has touched for this long slows down, to spare the battery. */
const REST_AFTER_MS = 8000;

/** How much the engine and the page should do just now. */
export class ActivityWatch {
  readonly current: ReadonlySignal<Activity>;
  private readonly leftAlone = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(layers: Layers, pause: Pause) {
    this.current = computed(() => {
      if (pause.active.value) return 'paused';
      if (layers.screen.value === 'play') return 'playing';
      return this.leftAlone.value ? 'resting' : 'browsing';
    });
    for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel']) {
      addEventListener(type, this.stir, { capture: true, passive: true });
    }
    layers.top.subscribe(this.stir);
    effect(() => (this.leftAlone.value && this.current.value !== 'playing' ? holdEndlessAnimations() : undefined));
  }

  readonly stir = (): void => {
    this.leftAlone.value = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.leftAlone.value = true;
    }, REST_AFTER_MS);
  };
}

/** One pulsing button would keep the browser composing 60 frames a second. Returns the function that lets them go on. */
function holdEndlessAnimations(): () => void {
  const endless = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations === Infinity);
  for (const animation of endless) animation.pause();
  return () => {
    for (const animation of endless) if (animation.playState === 'paused') animation.play();
  };
}
