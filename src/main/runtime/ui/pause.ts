import { computed, signal } from '@preact/signals';
import type { Layers } from './layers';

/** Whether the pause menu is up, and whether the game stands still for that or any other reason. */
export class Pause {
  readonly menuOpen = signal(false);
  readonly hidden = signal(document.hidden);
  readonly active = computed(() => this.hidden.value || this.menuOpen.value || this.layers.pausing.value);

  constructor(private readonly layers: Layers) {
    addEventListener('blur', () => this.open());
    document.addEventListener('visibilitychange', () => {
      this.hidden.value = document.hidden;
      if (document.hidden) this.open();
    });
  }

  /** Only real-time play has a pause menu; other screens wait for the player anyway. */
  open(): void {
    if (this.layers.screen.value === 'play' && !this.layers.pausing.value) this.menuOpen.value = true;
  }

  close(): void {
    this.menuOpen.value = false;
  }

  /** Returns whether there was anything to pause or resume. */
  toggle(): boolean {
    const top = this.layers.top.value?.kind;
    if (top === 'paused') this.close();
    else if (top === 'play') this.open();
    return top === 'paused' || top === 'play';
  }
}
