import { noise, tone, type Voice } from '../../runtime/audio/voice';

const lowpass = (hz: number, toHz?: number, q?: number): Voice['filter'] => ({ type: 'lowpass', hz, toHz, q });
const vibrato = (cents: number) => ({ hz: 5.8, cents });

/** Each sounds an A. Those with a `hold` are blown or bowed, and last as long as their note. */
// biome-ignore format: a table
export const INSTRUMENTS = {
  whistle: [{ wave: 'sine', hz: 880, seconds: 0.85, hold: 0.5, attack: 0.04, gain: 0.085, vibrato: vibrato(22) }],
  fiddle: [{ wave: 'sawtooth', hz: 440, seconds: 0.6, hold: 0.6, attack: 0.05, gain: 0.055, filter: lowpass(2600, 2000, 4), vibrato: vibrato(18) }],
  harmonica: [{ wave: 'square', hz: 440, seconds: 0.6, hold: 0.6, attack: 0.04, gain: 0.085, filter: { type: 'bandpass', hz: 900, toHz: 1700, q: 1.4 }, vibrato: vibrato(14) }],
  saw: [{ wave: 'triangle', hz: 880, seconds: 1, hold: 0.55, attack: 0.12, gain: 0.085, vibrato: vibrato(55) }],
  trumpet: [{ wave: 'sawtooth', hz: 440, seconds: 0.6, hold: 0.65, attack: 0.03, gain: 0.07, filter: lowpass(1500, 3400, 2), vibrato: vibrato(16) }],
  trombone: [{ wave: 'sawtooth', hz: 220, seconds: 0.6, hold: 0.65, attack: 0.03, gain: 0.13, filter: lowpass(1900, 700, 4) }],
  choir: [{ wave: 'sawtooth', hz: 440, seconds: 1.6, hold: 0.7, attack: 0.3, gain: 0.13, filter: { type: 'bandpass', hz: 800, q: 2 }, vibrato: vibrato(20) }],
  twang: [{ wave: 'sawtooth', hz: 220, seconds: 0.9, gain: 0.15, filter: lowpass(3200, 350, 3) }],
  banjo: [{ wave: 'sawtooth', hz: 440, seconds: 0.24, gain: 0.08, filter: { type: 'bandpass', hz: 2400, toHz: 700 } }],
  // Two strings that are not quite in tune make it a saloon's.
  piano: [{ wave: 'triangle', hz: 440, seconds: 0.4, gain: 0.07 }, { wave: 'square', hz: 444, seconds: 0.25, gain: 0.02 }],
  jawHarp: [{ wave: 'sawtooth', hz: 110, seconds: 0.32, gain: 0.3, filter: { type: 'bandpass', hz: 450, toHz: 2200, q: 7 } }],
  strum: [{ wave: 'square', hz: 220, seconds: 0.13, gain: 0.04 }],
  bell: [{ wave: 'sine', hz: 440, seconds: 1.8, gain: 0.09 }, { wave: 'sine', hz: 1214, seconds: 0.9, gain: 0.04 }],
  chime: [{ wave: 'sine', hz: 1760, seconds: 0.3, gain: 0.11 }],
  bass: [{ wave: 'triangle', hz: 110, seconds: 0.4, gain: 0.36 }],
  timpani: [tone('sine', 125, 104, 0.5, 0.36)],
  kick: [tone('sine', 150, 45, 0.2, 0.5)],
  snare: [noise('highpass', 3200, 3200, 0.08, 0.08)],
  chug: [noise('bandpass', 1500, 800, 0.11, 0.12, { attack: 0.02 })],
  tambourine: [noise('highpass', 7000, 9000, 0.12, 0.17)],
  whip: [noise('bandpass', 1200, 6000, 0.09, 0.3, { attack: 0.04 })],
} satisfies Record<string, Voice[]>;

export type Instrument = keyof typeof INSTRUMENTS;
