import { effect, type ReadonlySignal } from '@preact/signals';
import type { RuntimeSettings } from '../../../shared/runtime/protocol';
import { AudioOutput } from './output';
import { Sequencer, type Song } from './sequencer';
import { playVoice, type Sounding, startVoice, type Voice } from './voice';

export interface PlayOptions {
  /** A factor on every frequency. */
  pitch?: number;
  gain?: number;
  /** -1 is left, 1 is right. */
  pan?: number;
  /** On the audio clock; now if left out. */
  at?: number;
  bus?: 'effects' | 'music';
}

const SCHEDULE_EVERY_MS = 80;
/** The same sound twice within this time is only louder, and costs as much again. */
const SAME_SOUND_SECONDS = 0.025;
const HUM_GLIDE_SECONDS = 0.08;

/** Everything that a game plays: one-off sounds, steady hums and one song, all on the audio clock. */
export class Sound {
  readonly output = new AudioOutput();
  private readonly hums = new Map<Voice, Sounding>();
  private readonly lastPlayed = new WeakMap<readonly Voice[], number>();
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
    this.output.mixer.subscribe(() => {
      this.hums.clear();
      this.sequencer?.forgetClock();
    });
    setInterval(() => this.scheduleSong(), SCHEDULE_EVERY_MS);
  }

  play(voices: readonly Voice[], { pitch = 1, gain = 1, pan = 0, at, bus = 'effects' }: PlayOptions = {}): void {
    const mixer = this.output.mixer.peek();
    if (mixer?.context.state !== 'running' || this.levels[bus] === 0) return;
    const now = mixer.context.currentTime;
    if (at === undefined) {
      if (Math.abs(now - (this.lastPlayed.get(voices) ?? -1)) < SAME_SOUND_SECONDS) return;
      this.lastPlayed.set(voices, now);
    }
    const output = pan ? new StereoPannerNode(mixer.context, { pan }) : mixer[bus];
    if (pan) output.connect(mixer[bus]);
    for (const voice of voices) playVoice(output, voice, at ?? now, pitch, gain);
  }

  /** Sets a steady sound such as an engine or wind. A gain of 0 ends it. */
  hum(voice: Voice, gain: number, pitch = 1): void {
    const mixer = this.output.mixer.peek();
    if (!mixer || (gain === 0 && !this.hums.has(voice))) return;
    const now = mixer.context.currentTime;
    const hum = this.hums.get(voice) ?? startVoice(mixer.effects, voice, now, 1);
    this.hums.set(voice, hum);
    hum.level.gain.setTargetAtTime(voice.gain * gain, now, HUM_GLIDE_SECONDS);
    const cents = 1200 * Math.log2(pitch);
    for (const node of [hum.source, hum.filter]) node?.detune.setTargetAtTime(cents, now, HUM_GLIDE_SECONDS);
    if (gain > 0) return;
    hum.source.stop(now + HUM_GLIDE_SECONDS * 6);
    this.hums.delete(voice);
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
