import { HEARD, type Heard, Soundtrack } from '../../../src/main/pickle-rustlers/sound/soundtrack';
import { type Bus, Mixer } from '../../../src/main/runtime/audio/mixer';
import { Sequencer } from '../../../src/main/runtime/audio/sequencer';
import type { Cue } from '../../../src/shared/pickle-rustlers/protocol';
import type { DayBill } from '../../../src/shared/pickle-rustlers/views';
import { recordOf } from '../../../src/shared/runtime/input';
import { between, createRng } from '../../../src/shared/runtime/random';

// Bundled and run in a browser, which alone has Web Audio. It plays through the game's own soundtrack and mixer.

export type HeardCue = [cue: Cue, value: number, pan: number, metres: number];

/** What reaches the page during one of the even steps of a take. */
export interface Step {
  cues: HeardCue[];
  hud: Partial<Heard>;
}

export interface Take {
  day: Pick<DayBill, 'place' | 'storm'>;
  stepSeconds: number;
  steps: Step[];
  muted?: Bus;
}

/** Mean squares for each tenth of a second, weighted as the ear hears them, and the largest sample. */
export interface Levels {
  peak: number;
  powers: number[];
}

const RATE = 48_000;
const BLOCK = RATE / 10;
/** The K-weighting of ITU-R BS.1770 at 48 kHz: a shelf for the head, and a high pass. */
const K_WEIGHTING = [
  { feedforward: [1.53512486, -2.69169619, 1.19839281], feedback: [1, -1.69065929, 0.73248077] },
  { feedforward: [1, -2, 1], feedback: [1, -1.99004745, 0.99007225] },
];

function render({ day, stepSeconds, steps, muted }: Take): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.round(steps.length * stepSeconds * RATE), RATE);
  const mixer = new Mixer(context);
  if (muted) mixer[muted].gain.value = 0;
  const soundtrack = new Soundtrack(mixer);
  const sequencer = new Sequencer(soundtrack.song);
  for (const [index, { cues, hud }] of steps.entries()) {
    context.suspend(index * stepSeconds).then(() => {
      soundtrack.followDay(day, { ...recordOf(HEARD, () => 0), trainSeconds: -1, ...hud });
      for (const cue of cues) soundtrack.hear(...cue);
      sequencer.schedule(context.currentTime);
      return context.resume();
    });
  }
  return context.startRendering();
}

function weigh(buffer: AudioBuffer): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, buffer.length, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  let last: AudioNode = source;
  for (const stage of K_WEIGHTING) last = last.connect(new IIRFilterNode(context, stage));
  last.connect(context.destination);
  source.start();
  return context.startRendering();
}

async function record(take: Take): Promise<Levels> {
  const mix = await render(take);
  const weighted = await weigh(mix);
  const powers = new Float64Array(Math.ceil(mix.length / BLOCK));
  let peak = 0;
  for (let channel = 0; channel < mix.numberOfChannels; channel++) {
    for (const sample of mix.getChannelData(channel)) peak = Math.max(peak, Math.abs(sample));
    weighted.getChannelData(channel).forEach((sample, at) => {
      const block = Math.floor(at / BLOCK);
      powers[block] = (powers[block] ?? 0) + (sample * sample) / BLOCK;
    });
  }
  return { peak, powers: [...powers] };
}

// The same noise every time, so that a figure can be had again.
const dice = createRng(1);
Math.random = () => between(dice, 0, 1);
Object.assign(globalThis, { record });
