/** One oscillator or burst of noise with its envelope. A sound is a list of these, kept in a game's tables. */
export interface Voice {
  wave: Exclude<OscillatorType, 'custom'> | 'noise';
  /** Ignored for noise. */
  hz?: number;
  /** Glides there over the voice's length. */
  toHz?: number;
  seconds: number;
  gain: number;
  attack?: number;
  /** The share of the length at full gain before the decay. */
  hold?: number;
  delay?: number;
  filter?: { type: BiquadFilterType; hz: number; toHz?: number; q?: number };
  vibrato?: { hz: number; cents: number };
}

/** The commonest voice: one wave that glides from one pitch to another. */
export function tone(wave: Voice['wave'], hz: number, toHz: number, seconds: number, gain: number, delay = 0): Voice {
  return { wave, hz, toHz, seconds, gain, delay };
}

/** The other common voice: noise through a filter that sweeps from one frequency to another. */
export function noise(
  type: BiquadFilterType,
  hz: number,
  toHz: number,
  seconds: number,
  gain: number,
  more: { delay?: number; attack?: number; q?: number } = {},
): Voice {
  const { q, ...envelope } = more;
  return { wave: 'noise', filter: { type, hz, toHz, q }, seconds, gain, ...envelope };
}

export interface Sounding {
  source: OscillatorNode | AudioBufferSourceNode;
  filter: BiquadFilterNode | undefined;
  level: GainNode;
}

const SILENT = 0.0001;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return buffer;
}

/** Starts a voice at no volume and with no end. */
export function startVoice(output: AudioNode, voice: Voice, at: number, pitch: number): Sounding {
  const { context } = output;
  const source =
    voice.wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
      : new OscillatorNode(context, { type: voice.wave, frequency: (voice.hz ?? 440) * pitch });
  const filter =
    voice.filter &&
    new BiquadFilterNode(context, {
      type: voice.filter.type,
      frequency: Math.min(voice.filter.hz * pitch, context.sampleRate / 2),
      Q: voice.filter.q ?? 1,
    });
  // A glide or a sweep sounds the same in steps of 3 ms, and costs far less than a new pitch for every sample.
  for (const node of [source, filter]) {
    if (node && 'frequency' in node) node.frequency.automationRate = node.detune.automationRate = 'k-rate';
  }
  const level = new GainNode(context, { gain: 0 });
  (filter ? source.connect(filter) : source).connect(level).connect(output);

  if (voice.vibrato) {
    const wobble = new OscillatorNode(context, { frequency: voice.vibrato.hz });
    wobble.connect(new GainNode(context, { gain: voice.vibrato.cents })).connect(source.detune);
    wobble.start(at);
    source.addEventListener('ended', () => wobble.stop());
  }
  source.start(at);
  return { source, filter, level };
}

export function playVoice(output: AudioNode, voice: Voice, at: number, pitch: number, gain: number): void {
  const start = at + (voice.delay ?? 0);
  const end = start + voice.seconds;
  const peak = Math.max(SILENT, voice.gain * gain);
  const peakAt = start + Math.min(voice.attack ?? 0.004, voice.seconds / 2);
  const { source, filter, level } = startVoice(output, voice, start, pitch);

  const glide = (parameter: AudioParam, toHz: number) => {
    parameter.setValueAtTime(parameter.value, start);
    parameter.exponentialRampToValueAtTime(Math.min(toHz * pitch, parameter.maxValue), end);
  };
  if (voice.toHz && source instanceof OscillatorNode) glide(source.frequency, voice.toHz);
  if (voice.filter?.toHz && filter) glide(filter.frequency, voice.filter.toHz);

  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(peak, peakAt);
  if (voice.hold) level.gain.setValueAtTime(peak, Math.max(peakAt, start + voice.seconds * voice.hold));
  level.gain.exponentialRampToValueAtTime(SILENT, end);
  source.stop(end);
}

/** The `pitch` that moves a sound by this many semitones. */
export function semitones(count: number): number {
  return 2 ** (count / 12);
}
