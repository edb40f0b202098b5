import type { Place } from '../../../shared/pickle-rustlers/views';
import type { Instrument } from './instruments';

/**
 * What an instrument plays in every bar, a sign for each step: 1, 3, 5 and 8 are the chord's notes, `v` is the fifth
 * below, `x` a drum's beat, and a dot a rest.
 */
export type Figure = readonly [Instrument, string];

export interface Band {
  /** They take the melody in turn. */
  leads: readonly Instrument[];
  figures: readonly Figure[];
  /** Semitones from A. */
  key: number;
  /** For an eighth note at dawn. */
  stepSeconds: number;
  /** How late the off-beats come, as a share of a step. */
  swing: number;
  /** Evens out the bands' loudness, as rendered offline. The King's is left a little above the rest. */
  gain: number;
}

// biome-ignore format: a table
export const BANDS: Record<Place | 'king', Band> = {
  street: { leads: ['whistle', 'whistle', 'twang', 'piano'], key: 0, stepSeconds: 0.22, swing: 0.24, gain: 0.9,
    figures: [['bass', '1...v...'], ['piano', '..3...5.']] },
  fields: { leads: ['fiddle', 'fiddle', 'whistle'], key: 2, stepSeconds: 0.19, swing: 0.08, gain: 1.25,
    figures: [['bass', '1...v...'], ['banjo', '15835835']] },
  railway: { leads: ['harmonica', 'harmonica', 'twang'], key: -2, stepSeconds: 0.2, swing: 0.16, gain: 1,
    figures: [['bass', '1.3.5.3.'], ['chug', 'x.xxx.xx']] },
  saltFlat: { leads: ['saw', 'twang', 'saw'], key: -4, stepSeconds: 0.245, swing: 0, gain: 1.18,
    figures: [['bass', '1.......'], ['jawHarp', '1..1..5.']] },
  canyon: { leads: ['trumpet', 'trumpet', 'whistle'], key: -1, stepSeconds: 0.215, swing: 0, gain: 1.2,
    figures: [['bass', '1...v...'], ['strum', '..35..35']] },
  king: { leads: ['trombone', 'trumpet'], key: -1, stepSeconds: 0.19, swing: 0, gain: 0.78,
    figures: [['timpani', '1..1v.v.'], ['strum', '.55.3.3.'], ['snare', '.xx.x.x.']] },
};

/** Each step of the streak brings in the next of these, and a broken streak sends them all home. */
export const STREAK_FIGURES: readonly (readonly Figure[])[] = [
  [
    ['kick', 'x...x...'],
    ['tambourine', '..xx..xx'],
  ],
  [['chime', '1358.853']],
  [
    ['choir', '5.......'],
    ['whip', '......x.'],
  ],
  [
    ['trombone', '1..1..5.'],
    ['bell', '8.......'],
  ],
];

/** In the last of the daylight. */
export const HURRY: Figure = ['snare', '..x...xx'];
