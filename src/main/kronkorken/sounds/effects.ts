import type { Cue } from '../../../shared/kronkorken/protocol';
import type { Voice } from '../../runtime/audio/voice';
import { noise, semitones, tone } from '../../runtime/audio/voice';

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

const burst = (hz: number, seconds: number, gain: number, delay = 0) =>
  noise('bandpass', hz, hz, seconds, gain, { delay, q: 2 });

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
  pick: [tone('triangle', 520, 780, 0.07, 0.2)],
  whoosh: [noise('bandpass', 400, 2600, 0.5, 0.6, { attack: 0.2 })],
  blaze: [noise('lowpass', 2400, 300, 1.2, 0.7, { attack: 0.08 })],
  splash: [noise('bandpass', 2600, 500, 0.45, 0.7), tone('sine', 300, 900, 0.1, 0.3)],
  gulp: [0, 0.2, 0.4].map((delay) => tone('sine', 340, 130, 0.13, 0.45, delay)),
  saw: [{ ...tone('sawtooth', 90, 260, 0.7, 0.22), hold: 0.7, vibrato: { hz: 34, cents: 500 } }],
  sneeze: [noise('highpass', 1500, 4200, 0.4, 0.8), tone('sawtooth', 620, 180, 0.25, 0.16)],
  yodel: run('triangle', [7, 16, 7, 16, 14, 19, 12], 0.11, 0.26),
  whistle: [{ ...tone('sine', 1300, 2100, 0.8, 0.14), hold: 0.7, vibrato: { hz: 9, cents: 50 } }],
  bell: [440, 1056, 1320].map((hz) => tone('sine', hz, hz, 1.4, 0.14)),
  moo: [
    {
      ...tone('sawtooth', 150, 105, 0.9, 0.3),
      attack: 0.15,
      hold: 0.6,
      filter: { type: 'lowpass', hz: 400, toHz: 900 },
    },
  ],
  meow: [
    { ...tone('sawtooth', 760, 480, 0.5, 0.3), attack: 0.1, filter: { type: 'bandpass', hz: 2200, toHz: 900, q: 4 } },
  ],
  squeak: [tone('square', 900, 1500, 0.1, 0.08), tone('square', 1400, 800, 0.16, 0.08, 0.12)],
  thump: [0, 0.22].map((delay) => tone('triangle', 220, 45, 0.2, 0.7, delay)),
} satisfies Record<Cue, readonly Voice[]>;

export const GUSH: Voice = noise('bandpass', 700, 700, 1, 0.5, { q: 5 });
