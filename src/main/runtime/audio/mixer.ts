import { playVoice, type Sounding, startVoice, type Voice } from './voice';

export type Bus = 'effects' | 'music';

export interface PlayOptions {
  /** A factor on every frequency. */
  pitch?: number;
  gain?: number;
  /** -1 is left, 1 is right. */
  pan?: number;
  /** On the audio clock; now if left out. */
  at?: number;
  bus?: Bus;
}

/** How a place throws sound effects back. */
export interface Echo {
  seconds: number;
  /** Each repeat's share of the one before. */
  gain: number;
}

/** The same sound twice within this time is only louder, and costs as much again. */
const SAME_SOUND_SECONDS = 0.025;
const HUM_GLIDE_SECONDS = 0.08;
const DUCK = { fallSeconds: 0.03, riseSeconds: 0.35 };
/** Rock swallows the highs, so that each repeat is duller than the last. */
const ECHO_HZ = 1800;

/** All that lies between a voice and the speakers. An offline context renders the same mix as a live one. */
export class Mixer<Context extends BaseAudioContext = AudioContext> {
  readonly effects: GainNode;
  readonly music: GainNode;
  private readonly ducker: GainNode;
  private readonly limiter: DynamicsCompressorNode;
  private readonly hums = new Map<Voice, Sounding>();
  private readonly lastPlayed = new WeakMap<readonly Voice[], number>();
  private echo: { shape: Echo; delay: DelayNode } | undefined;
  private duckedUntil = 0;

  constructor(readonly context: Context) {
    this.effects = new GainNode(context);
    this.music = new GainNode(context);
    this.ducker = new GainNode(context);
    // Many explosions at once must not clip.
    this.limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 6,
      ratio: 16,
      attack: 0.002,
      release: 0.15,
    });
    this.effects.connect(this.limiter);
    this.music.connect(this.ducker).connect(this.limiter);
    // The compressor makes up for its threshold with a gain of its own, which would leave no headroom.
    this.limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
  }

  play(voices: readonly Voice[], { pitch = 1, gain = 1, pan = 0, at, bus = 'effects' }: PlayOptions = {}): void {
    const now = this.context.currentTime;
    if (at === undefined) {
      if (Math.abs(now - (this.lastPlayed.get(voices) ?? -1)) < SAME_SOUND_SECONDS) return;
      this.lastPlayed.set(voices, now);
    }
    const output = pan ? new StereoPannerNode(this.context, { pan }) : this[bus];
    if (pan) output.connect(this[bus]);
    for (const voice of voices) playVoice(output, voice, at ?? now, pitch, gain);
  }

  /** Sets a steady sound such as an engine or wind. A gain of 0 ends it. */
  hum(voice: Voice, gain: number, pitch = 1): void {
    if (gain === 0 && !this.hums.has(voice)) return;
    const now = this.context.currentTime;
    const hum = this.hums.get(voice) ?? startVoice(this.effects, voice, now, 1);
    this.hums.set(voice, hum);
    hum.level.gain.setTargetAtTime(voice.gain * gain, now, HUM_GLIDE_SECONDS);
    const cents = 1200 * Math.log2(pitch);
    for (const node of [hum.source, hum.filter]) node?.detune.setTargetAtTime(cents, now, HUM_GLIDE_SECONDS);
    if (gain > 0) return;
    hum.source.stop(now + HUM_GLIDE_SECONDS * 6);
    this.hums.delete(voice);
  }

  /** Holds the music down to a share of its level, to make room for a big moment. */
  duck(share: number, seconds: number): void {
    const now = this.context.currentTime;
    // A short moment inside a long one must not bring the music back early.
    if (now + seconds < this.duckedUntil) return;
    this.duckedUntil = now + seconds;
    const { gain } = this.ducker;
    gain.cancelScheduledValues(now);
    gain.setTargetAtTime(share, now, DUCK.fallSeconds);
    gain.setTargetAtTime(1, this.duckedUntil, DUCK.riseSeconds);
  }

  /** Setting the echo that is already there changes nothing. */
  setEcho(shape: Echo | undefined): void {
    if (shape === this.echo?.shape) return;
    if (this.echo) this.effects.disconnect(this.echo.delay);
    this.echo?.delay.disconnect();
    this.echo = shape && { shape, delay: new DelayNode(this.context, { delayTime: shape.seconds }) };
    if (!this.echo) return;
    const repeat = this.effects
      .connect(this.echo.delay)
      .connect(new BiquadFilterNode(this.context, { frequency: ECHO_HZ }))
      .connect(new GainNode(this.context, { gain: this.echo.shape.gain }));
    repeat.connect(this.echo.delay);
    repeat.connect(this.limiter);
  }
}
