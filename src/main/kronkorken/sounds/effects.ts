import type { Voice } from '../../runtime/audio/voice';
import { semitones } from '../../runtime/audio/voice';

export const D4 = 293.66;

/** One note after another, as semitones above D. The last rings on. */
function run(wave: Voice['wave'], notes: readonly number[], step: number, gain: number, ring = 0.3): Voice[] {
  return notes.map((note, index) => ({
    wave,
    hz: D4 * semitones(note),
    seconds: index === notes.length - 1 ? ring : step * 1.4,
    hold: 0.3,
    delay: index * step,
    gain,
    filter: { type: 'lowpass', hz: 3200 },
  }));
}

const burst = (hz: number, seconds: number, gain: number, delay = 0): Voice => ({
  wave: 'noise',
  seconds,
  gain,
  delay,
  filter: { type: 'bandpass', hz, q: 2 },
});

export const EFFECTS = {
  bounce: [{ wave: 'triangle', hz: 200, toHz: 440, seconds: 0.13, gain: 0.3 }],
  spring: [
    { wave: 'triangle', hz: 160, toHz: 1200, seconds: 0.55, hold: 0.5, gain: 0.3, vibrato: { hz: 22, cents: 260 } },
  ],
  crumble: [burst(1800, 0.07, 0.7), burst(1200, 0.12, 0.6, 0.06)],
  sting: [
    { wave: 'sawtooth', hz: 240, toHz: 170, seconds: 0.35, hold: 0.6, gain: 0.14, vibrato: { hz: 40, cents: 120 } },
  ],
  caught: run('sine', [12, 7, 4, 7, 12], 0.09, 0.2),
  cap: [burst(5000, 0.18, 0.3), ...run('square', [19, 24], 0.07, 0.09)],
  reward: [burst(5000, 0.25, 0.3), ...run('square', [7, 12, 16, 19], 0.08, 0.1)],
  fanfare: [
    ...run('sawtooth', [0, 0, 0, 7, 4, 7, 12], 0.111, 0.16, 0.9),
    ...run('square', [-5, -5, -5, 4, 0, 4, 7], 0.111, 0.07, 0.9),
  ],
  good: run('triangle', [7, 16, 7, 16, 19], 0.08, 0.26),
  bad: run('sawtooth', [-7, -8, -13], 0.15, 0.13),
  doom: [...run('sawtooth', [-5, -6, -7, -8], 0.33, 0.2, 1.2), burst(200, 1.6, 0.6)],
  rattle: [0, 0.05, 0.12, 0.16, 0.25].map((delay) => burst(2400 + delay * 3000, 0.04, 0.6, delay)),
  step: [burst(300, 0.07, 0.7), burst(240, 0.07, 0.7, 0.12)],
  babble: run('triangle', [0, 3, -2, 2], 0.05, 0.13, 0.07),
  plink: [{ wave: 'triangle', hz: 620, toHz: 540, seconds: 0.08, gain: 0.2, filter: { type: 'lowpass', hz: 900 } }],
} satisfies Record<string, readonly Voice[]>;

export const GUSH: Voice = { wave: 'noise', seconds: 1, gain: 0.5, filter: { type: 'bandpass', hz: 700, q: 5 } };
