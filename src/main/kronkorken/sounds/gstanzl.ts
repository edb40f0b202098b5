import { BAR_SECONDS, type Syllable } from '../../../shared/kronkorken/verse';
import type { Outcome } from '../../../shared/kronkorken/views';
import type { Song } from '../../runtime/audio/sequencer';
import { semitones, type Voice } from '../../runtime/audio/voice';
import { arcade } from '../arcade';
import { D4 } from './effects';

const BEATS = 3;

/** Semitones above D for each beat: the upbeat, then four bars. The taunt ends open, and the answer comes home. */
// biome-ignore format: a bar in each bracket
const TUNES = {
  taunt: [[-5, -5, 0], [4, 4, 7], [7, 5, 2], [2, 2, 5], [4, 7, 7]],
  answer: [[4, 4, 4], [7, 7, 12], [11, 9, 7], [5, 4, 2], [0, 0, 0]],
};
/** Tonic, dominant, dominant, tonic. */
const ROOTS = [0, -5, -5, 0];
/** Roughly where each vowel rings, in hertz. */
const FORMANTS: Record<string, number | undefined> = { a: 1100, e: 1700, i: 2200, o: 750, u: 520 };

const TUBA: Voice[] = [
  { wave: 'sawtooth', hz: D4 / 4, seconds: 0.24, hold: 0.5, gain: 0.26, filter: { type: 'lowpass', hz: 520 } },
];
const SQUEEZEBOX: Voice[] = [0, 4, 7].map((note) => ({
  wave: 'square',
  hz: D4 * semitones(note),
  seconds: 0.11,
  gain: 0.025,
  filter: { type: 'lowpass', hz: 1600 },
}));

function sungNote(text: string, note: number, seconds: number): Voice[] {
  const formant = FORMANTS[/[aeiou]/.exec(text.normalize('NFD').toLowerCase())?.[0] ?? 'a'] ?? 0;
  const held = { hz: D4 * semitones(note), seconds, hold: 0.7, attack: 0.02, vibrato: { hz: 6, cents: 22 } };
  return [
    { ...held, wave: 'triangle', gain: 0.2 },
    { ...held, wave: 'sawtooth', gain: 0.42, filter: { type: 'bandpass', hz: formant, q: 4 } },
  ];
}

/** One note for each syllable over an oom-pah-pah, which then vamps on. An answer that misses ends a semitone sour. */
export function gstanzlSong(syllables: readonly Syllable[], outcome: Outcome | undefined): Song {
  const tune = outcome ? TUNES.answer : TUNES.taunt;
  return {
    stepSeconds: () => BAR_SECONDS / BEATS,
    playStep(step, at) {
      const bar = Math.floor(step / BEATS);
      const pitch = semitones(ROOTS[(bar + ROOTS.length - 1) % ROOTS.length] ?? 0);
      arcade.sound.play(step % BEATS === 0 ? TUBA : SQUEEZEBOX, { at, pitch, bus: 'music' });
      syllables.forEach((syllable, index) => {
        const beat = (syllable.at + 1) * BEATS;
        // A third of a bar is not exact in floating point.
        if (Math.floor(beat + 0.01) !== step) return;
        const sour = outcome === 'lost' && bar === tune.length - 1 ? 1 : 0;
        const note = (tune[bar]?.[step % BEATS] ?? 0) + sour - (outcome ? 0 : 12);
        const seconds = ((syllables[index + 1]?.at ?? syllable.at + 1) - syllable.at) * BAR_SECONDS * 0.9;
        arcade.sound.play(sungNote(syllable.text, note, seconds), {
          at: at + ((beat - step) * BAR_SECONDS) / BEATS,
          bus: 'music',
        });
      });
    },
  };
}
