import { signal } from '@preact/signals';
import { Mixer } from './mixer';

const WATCH_EVERY_MS = 1000;
/** A running context whose clock stands still for this many looks is broken, as happens after a call on iOS. */
const FROZEN_LOOKS = 3;

/** Keeps an audio context running whenever it is wanted, through autoplay rules and interruptions. */
export class AudioOutput {
  /** Undefined until the first gesture, and replaced if its clock freezes. */
  readonly mixer = signal<Mixer | undefined>(undefined);
  readonly running = signal(false);
  /** Sound is wanted and the player has tapped, yet the browser holds it back. */
  readonly blocked = signal(false);
  private wanted = true;
  private lastClock = -1;
  private frozenLooks = 0;

  constructor() {
    // A finger grants permission only when it lifts, and iOS can take it back, so these listeners stay for good.
    for (const type of ['pointerup', 'touchend', 'click', 'keydown']) {
      addEventListener(type, () => this.unlock(), { capture: true });
    }
    setInterval(() => this.watch(), WATCH_EVERY_MS);
  }

  /** Suspending stops the audio clock, so a song resumes on its beat. */
  setWanted(wanted: boolean): void {
    this.wanted = wanted;
    const context = this.mixer.peek()?.context;
    (wanted ? context?.resume() : context?.suspend())?.catch(() => {});
  }

  unlock(): void {
    if (typeof AudioContext !== 'function') return;
    const { context } = this.mixer.peek() ?? this.build();
    if (this.wanted !== (context.state === 'running')) this.setWanted(this.wanted);
  }

  /** An iPhone's silent switch mutes Web Audio, unless the page asks to be treated as a music player. */
  ignoreSilentSwitch(ignore: boolean): void {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = ignore ? 'playback' : 'auto';
  }

  private build(): Mixer {
    const context = new AudioContext({ latencyHint: 'interactive' });
    const mixer = new Mixer(context);
    context.onstatechange = () => {
      this.running.value = context.state === 'running';
      if (this.running.value) this.blocked.value = false;
    };
    this.mixer.value = mixer;
    this.running.value = context.state === 'running';
    return mixer;
  }

  private watch(): void {
    const context = this.mixer.peek()?.context;
    if (!context) return;
    const running = context.state === 'running';
    this.blocked.value = this.wanted && !running;
    this.frozenLooks = running && context.currentTime === this.lastClock ? this.frozenLooks + 1 : 0;
    this.lastClock = context.currentTime;
    if (this.frozenLooks < FROZEN_LOOKS) return;
    this.frozenLooks = 0;
    context.onstatechange = null;
    context.close().catch(() => {});
    this.build();
    this.unlock();
  }
}
