import { BEAT_SECONDS, CALIBRATION } from '../../../shared/kronkorken/tempo';
import type { Song } from '../../runtime/audio/sequencer';
import { noise, semitones, type Voice } from '../../runtime/audio/voice';
import { arcade } from '../arcade';
import { D4 } from './effects';

const STEP_SECONDS = BEAT_SECONDS / 4;
const REST = null;

const KICK: Voice[] = [
  { wave: 'sine', hz: 160, toHz: 42, seconds: 0.24, hold: 0.3, gain: 0.6 },
  // Phone speakers cannot play the low end, so the kick has a knock that they can.
  { wave: 'triangle', hz: 520, toHz: 110, seconds: 0.04, gain: 0.3 },
];
const HAT: Voice[] = [noise('highpass', 7500, 7500, 0.06, 0.11)];
const CLAP: Voice[] = [noise('bandpass', 1500, 1500, 0.13, 0.2)];
const BASS: Voice[] = [
  {
    wave: 'sawtooth',
    hz: D4 / 4,
    seconds: 0.17,
    hold: 0.4,
    gain: 0.2,
    filter: { type: 'lowpass', hz: 900, toHz: 220, q: 4 },
  },
  { wave: 'sine', hz: D4 / 4, seconds: 0.19, hold: 0.6, gain: 0.2 },
];
const SHAWM: Voice[] = [
  {
    wave: 'square',
    hz: D4,
    seconds: 0.26,
    hold: 0.5,
    attack: 0.015,
    gain: 0.05,
    filter: { type: 'lowpass', hz: 2200 },
    vibrato: { hz: 6, cents: 12 },
  },
];
const ACID: Voice[] = [
  {
    wave: 'sawtooth',
    hz: D4 / 2,
    seconds: 0.19,
    hold: 0.4,
    gain: 0.08,
    filter: { type: 'lowpass', hz: 3000, toHz: 300, q: 13 },
  },
];

const pluck = (note: number, gain: number, delay = 0): Voice => ({
  wave: 'sawtooth',
  hz: D4 * semitones(note),
  seconds: 0.9,
  hold: 0.08,
  gain,
  delay,
  filter: { type: 'lowpass', hz: 3800, toHz: 500 },
});
const LUTE = [pluck(0, 0.1)];
const strummed = (...notes: number[]) => notes.map((note, string) => pluck(note, 0.2, string * 0.012));

/** D, G and A major, three notes each. */
export const CHORDS = [strummed(0, 4, 7), strummed(-3, 0, 5), strummed(-1, 2, 7)] as const;

/** Quavers as semitones above D, with a dot for a rest. */
const tune = (notes: string) => notes.split(/ +/).map((note) => (note === '.' ? REST : Number(note)));

/** The bass takes one root for each bar. */
const THEMES = {
  court: {
    lead: SHAWM,
    roots: [0, -2, 3, -5, 0, -2, -5, 0],
    melody: tune(
      '0 . 7 . 7 5 7 9  10 . 9 7 5 . 2 .  3 . 7 . 10 9 7 5  7 . 2 . 2 3 2 -2  0 . 7 . 12 . 10 12  14 . 12 10 9 . 5 .  7 9 10 7 5 3 2 -2  0 . . 0 0 . . .',
    ),
  },
  village: {
    lead: LUTE,
    roots: [0, 0, -5, -5, 5, 0, -5, 0],
    melody: tune(
      '7 4 7 12 . 7 4 .  0 4 7 4 12 . 11 9  7 2 7 11 . 7 2 .  5 4 2 4 5 . 7 .  9 5 9 12 . 14 12 9  7 4 7 12 . 16 14 12  14 . 11 7 5 . 2 -1  0 4 7 4 0 . . .',
    ),
  },
  nightMarket: {
    lead: LUTE,
    roots: [0, -3, -7, -5],
    melody: tune('16 . 16 19 21 24 21 19  16 . 14 12 9 . 12 .  14 16 14 12 9 7 9 12  14 . 7 9 14 . . .'),
  },
  bunker: { lead: ACID, roots: [0, 0, 0, 3], melody: tune('0 12 0 3 0 10 12 0  0 15 0 12 1 0 10 7') },
};

export type ThemeName = keyof typeof THEMES;

function sound(voices: readonly Voice[], at: number, note = 0): void {
  arcade.sound.play(voices, { at, bus: 'music', pitch: semitones(note) });
}

function playBeat(step: number, at: number): void {
  if (step % 4 === 0) sound(KICK, at);
  if (step % 4 === 2) sound(HAT, at);
}

/** One song for the whole adventure, so that the beat runs on from room to room. No theme means the beat alone. */
export function backgroundMusic(currentTheme: () => ThemeName | undefined): Song {
  return {
    stepSeconds: () => STEP_SECONDS,
    playStep(step, at) {
      playBeat(step, at);
      const name = currentTheme();
      if (!name) return;
      const { lead, roots, melody } = THEMES[name];
      if (step % 8 === 4) sound(CLAP, at);
      if (step % 4 === 2 || step % 16 === 15) sound(BASS, at, roots[(step >> 4) % roots.length]);
      // The tune sits out every third round, so that a quarter of an hour of it stays bearable.
      const note = step % 2 === 0 && (step >> 7) % 3 < 2 ? melody[(step >> 1) % melody.length] : REST;
      if (typeof note === 'number') sound(lead, at, note);
    },
  };
}

export const BEAT_ONLY: Song = { stepSeconds: () => STEP_SECONDS, playStep: playBeat };

const CLICK: Voice[] = [{ wave: 'square', hz: 1400, seconds: 0.04, gain: 0.3 }];
export const CLICKS: Song = { stepSeconds: () => CALIBRATION.clickSeconds, playStep: (_, at) => sound(CLICK, at) };
