import { lerp } from '../../../shared/runtime/math';
import type { Song } from '../../runtime/audio/sequencer';
import type { Sound } from '../../runtime/audio/sound';
import { semitones, type Voice } from '../../runtime/audio/voice';

const STEPS_PER_BAR = 8;
/** Seconds for an eighth note, at dawn and at sundown. */
const STEP_SECONDS = [0.235, 0.165] as const;

/** One root for each bar, in semitones from A. A and D carry minor chords, the others major. */
const ROOTS = [0, 0, 3, 3, -2, -2, 0, 0, 5, 5, 0, 0, -4, -5, 0, 0];
const MINOR_ROOTS = [0, 5];
/** One bar in each string, in semitones from A. A dot holds the note before it. */
// biome-ignore format: sheet music
const MELODY = [
  '0 . . 7 . . 5 7', '12 . . . . . 10 7', '10 . . 7 . . 3 5', '7 . . . . . . .',
  '5 . . 2 . . -2 2', '5 . 7 . 5 . 2 .', '3 . . 2 . . -2 .', '0 . . . . . . .',
  '8 . . 12 . . 17 .', '15 . 14 . 12 . 8 .', '7 . . 12 . . 15 .', '14 . 12 . 7 . . .',
  '8 . . 12 . . 8 .', '7 . . 11 . . 14 .', '12 . . . 7 . 3 .', '0 . . . . . . .',
].flatMap((bar) => bar.split(' ').map(Number));

const INSTRUMENTS = {
  whistle: [
    { wave: 'sine', hz: 880, seconds: 0.85, hold: 0.35, attack: 0.04, gain: 0.085, vibrato: { hz: 6, cents: 22 } },
  ],
  twang: [
    { wave: 'sawtooth', hz: 220, seconds: 0.9, gain: 0.13, filter: { type: 'lowpass', hz: 3200, toHz: 350, q: 3 } },
  ],
  bass: [{ wave: 'triangle', hz: 110, seconds: 0.38, hold: 0.2, gain: 0.24 }],
  strum: [{ wave: 'square', hz: 220, seconds: 0.13, gain: 0.03 }],
  snare: [{ wave: 'noise', seconds: 0.07, gain: 0.06, filter: { type: 'highpass', hz: 3200 } }],
} satisfies Record<string, Voice[]>;

export interface Mood {
  /** 0 is a lazy morning, 1 the last seconds. */
  tension: number;
  /** The same tune in the major, for the victory. */
  festive: boolean;
}

/** A whistled western that gets faster and busier as `mood` tightens. */
export function westernTune(sound: Sound, mood: () => Mood): Song {
  const stepSeconds = () => lerp(STEP_SECONDS[0], STEP_SECONDS[1], mood().tension);
  return {
    stepSeconds,
    playStep(step, at) {
      const { tension, festive } = mood();
      const play = (instrument: keyof typeof INSTRUMENTS, note: number, late = 0) => {
        const raised = festive && [3, 8, 10].includes((note + 24) % 12);
        sound.play(INSTRUMENTS[instrument], { at: at + late, pitch: semitones(note + Number(raised)), bus: 'music' });
      };
      const beat = step % STEPS_PER_BAR;
      const root = ROOTS[Math.floor(step / STEPS_PER_BAR) % ROOTS.length] ?? 0;
      if (beat % 4 === 0) play('bass', beat === 0 ? root : root - 5);
      if (beat % 4 === 2) play('strum', root + (MINOR_ROOTS.includes(root) ? 3 : 4));
      if (beat % 4 === 3 && tension > 0.25) play('strum', root + 7);
      if (beat % 4 === 2 && tension > 0.5) play('snare', 0);
      if (beat % 4 === 3 && tension > 0.8) play('snare', 0, stepSeconds() / 2);

      const note = MELODY[step % MELODY.length] ?? Number.NaN;
      if (!Number.isNaN(note)) play(Math.floor(step / MELODY.length) % 2 ? 'twang' : 'whistle', note);
    },
  };
}
