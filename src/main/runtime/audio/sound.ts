import { effect, type ReadonlySignal } from '@preact/signals';
import type { RuntimeSettings } from '../../../shared/runtime/protocol';
import type { Echo, PlayOptions } from './mixer';
import { AudioOutput } from './output';
import { Sequencer, type Song } from './sequencer';
import type { Voice } from './voice';

const SCHEDULE_EVERY_MS = 80;

/** Everything that a game plays: one-off sounds, steady hums and one song, all on the audio clock. */
export class Sound {
  readonly output = new AudioOutput();
  private readonly levels = { effects: 1, music: 1 };
  private sequencer: Sequencer | undefined;

  constructor(settings: ReadonlySignal<RuntimeSettings>, paused: ReadonlySignal<boolean>) {
    effect(() => this.output.setWanted(!paused.value));
    effect(() => {
      const { sound = true, music = sound, volume = 100 } = settings.value;
      // Loudness is heard on a curve, so the slider is squared.
      this.levels.effects = sound ? (volume / 100) ** 2 : 0;
      this.levels.music = music ? (volume / 100) ** 2 : 0;
      const mixer = this.output.mixer.value;
      for (const bus of ['effects', 'music'] as const) if (mixer) mixer[bus].gain.value = this.levels[bus];
    });
    this.output.mixer.subscribe(() => this.sequencer?.forgetClock());
    setInterval(() => this.scheduleSong(), SCHEDULE_EVERY_MS);
  }

  play(voices: readonly Voice[], options: PlayOptions = {}): void {
    const mixer = this.output.mixer.peek();
    if (mixer?.context.state === 'running' && this.levels[options.bus ?? 'effects'] > 0) mixer.play(voices, options);
  }

  hum(voice: Voice, gain: number, pitch = 1): void {
    this.output.mixer.peek()?.hum(voice, gain, pitch);
  }

  duck(share: number, seconds: number): void {
    this.output.mixer.peek()?.duck(share, seconds);
  }

  setEcho(echo: Echo | undefined): void {
    this.output.mixer.peek()?.setEcho(echo);
  }

  /** Setting the song that already plays changes nothing. */
  setSong(song: Song | undefined): void {
    if (song === this.sequencer?.song) return;
    this.sequencer = song && new Sequencer(song);
    this.scheduleSong();
  }

  private scheduleSong(): void {
    const context = this.output.mixer.peek()?.context;
    if (context?.state === 'running') this.sequencer?.schedule(context.currentTime);
  }
}
