import { AudioOutput } from '../../main/runtime/audio/output';
import { noise, playVoice, semitones, tone, type Voice } from '../../main/runtime/audio/voice';
import type { Slide } from './programme';

export const DRUMROLL_SECONDS = 2.6;
const ROLL_BEATS = 52;
const D = 294;

/** Semitones above D, and when and for how long in tenths of a second. */
type Note = readonly [semitones: number, at: number, length: number];

const brass = (notes: readonly Note[]): Voice[] =>
  notes.flatMap(([step, at, length]) =>
    [0, -5, -12].map(
      (below): Voice => ({
        wave: 'sawtooth',
        hz: D * semitones(step + below),
        delay: at / 10,
        seconds: length / 10,
        gain: 0.09,
        attack: 0.02,
        hold: 0.7,
        filter: { type: 'lowpass', hz: 2600 },
      }),
    ),
  );

const crash = [noise('highpass', 5000, 3000, 1.6, 0.25), tone('sine', 140, 40, 0.4, 0.7)];

// biome-ignore format: one tune a line
const SOUNDS = {
  opening: brass([[0, 0, 1.4], [0, 1.5, 1.4], [7, 3, 3], [4, 6, 1.4], [7, 7.5, 1.4], [12, 9, 9]]),
  drumroll: Array.from({ length: ROLL_BEATS }, (_, beat) => noise('bandpass', 1800, 900, 0.07, 0.12 + beat * 0.008, { delay: (beat * DRUMROLL_SECONDS) / ROLL_BEATS })),
  medal: [...crash, ...brass([[7, 0, 1.4], [7, 1.5, 1.4], [12, 3, 9]])],
  award: brass([[7, 0, 1.2], [12, 1.4, 5]]),
  closing: [...crash, ...brass([[12, 0, 1.3], [12, 1.5, 1.3], [12, 3, 1.3], [12, 4.5, 4], [8, 9, 4], [10, 13.5, 4], [12, 18, 2.5], [10, 21, 1.3], [12, 22.5, 14]])],
} satisfies Record<Slide['kind'], Voice[]>;

const output = new AudioOutput();

export function playFor(slide: Slide): void {
  const mixer = output.mixer.peek();
  const voices = slide.kind === 'medal' && slide.winner.place === 1 ? SOUNDS.closing : SOUNDS[slide.kind];
  output.ignoreSilentSwitch(true);
  if (mixer) for (const voice of voices) playVoice(mixer.effects, voice, mixer.context.currentTime + 0.03, 1, 1);
}
