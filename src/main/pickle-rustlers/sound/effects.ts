import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import { tone, type Voice } from '../../runtime/audio/voice';

const hiss = (type: BiquadFilterType, hz: number, toHz: number, seconds: number, gain: number, delay = 0): Voice => ({
  wave: 'noise',
  filter: { type, hz, toHz },
  seconds,
  gain,
  delay,
});

const boom = (seconds: number, gain: number) => [
  hiss('lowpass', 2600, 90, seconds, gain * 0.6),
  tone('sine', 130, 32, seconds * 0.7, gain * 0.7),
];

/** Notes in semitones above the A at 440 Hz, one after another. */
const phrase = (wave: Voice['wave'], notes: number[], apart: number, gain: number): Voice[] =>
  notes.map((note, index) => ({
    wave,
    hz: 440 * 2 ** (note / 12),
    seconds: apart * (index === notes.length - 1 ? 5 : 1.8),
    hold: 0.3,
    gain,
    delay: index * apart,
  }));

const growl = (hz: number, toHz: number, seconds: number, gain: number): Voice => ({
  ...tone('sawtooth', hz, toHz, seconds, gain),
  hold: 0.5,
  attack: 0.04,
  vibrato: { hz: 27, cents: 160 },
  filter: { type: 'lowpass', hz: 900, q: 5 },
});

export const EFFECTS: Partial<Record<Cue, Voice[]>> = {
  hoof: [tone('triangle', 330, 130, 0.05, 0.13), tone('triangle', 440, 170, 0.05, 0.11, 0.085)],
  leap: [{ ...tone('sawtooth', 1100, 620, 0.45, 0.07), hold: 0.4, vibrato: { hz: 15, cents: 220 } }],
  land: [tone('sine', 170, 50, 0.14, 0.45)],
  bump: [tone('triangle', 150, 45, 0.2, 0.55), hiss('lowpass', 900, 200, 0.12, 0.3)],
  cry: [0, 0.22].map((delay) => ({
    ...tone('triangle', 720 - delay * 500, 400, 0.3, 0.36, delay),
    hold: 0.4,
    vibrato: { hz: 11, cents: 90 },
  })),
  throw: [{ ...hiss('bandpass', 500, 3200, 0.22, 0.5), attack: 0.06 }],
  miss: [hiss('lowpass', 700, 200, 0.12, 0.22)],
  ropesFull: [tone('square', 170, 150, 0.1, 0.08)],
  roped: [
    hiss('highpass', 3000, 5000, 0.05, 0.5),
    tone('triangle', 220, 660, 0.16, 0.36),
    tone('sine', 900, 1700, 0.14, 0.18, 0.1),
  ],
  squeak: [tone('sine', 1100, 1900, 0.1, 0.09)],
  splash: [
    tone('sine', 180, 620, 0.13, 0.45),
    hiss('bandpass', 2600, 700, 0.3, 0.26),
    ...phrase('triangle', [3, 15], 0.07, 0.26),
  ],
  stolen: [0, 0.11, 0.22].map((delay) => tone('square', 420 - delay * 400, 300, 0.08, 0.07, delay)),
  rescued: phrase('sine', [7, 12], 0.07, 0.16),
  escaped: [tone('sine', 900, 250, 0.5, 0.12)],
  shotgun: [hiss('lowpass', 6000, 300, 0.3, 0.45), tone('triangle', 190, 45, 0.16, 0.38)],
  click: [tone('square', 1300, 700, 0.025, 0.08)],
  reloaded: [hiss('bandpass', 1900, 1500, 0.035, 0.4), hiss('bandpass', 3000, 2400, 0.045, 0.45, 0.09)],
  peel: [hiss('bandpass', 1400, 4200, 0.13, 0.45), tone('square', 330, 200, 0.08, 0.09)],
  pop: [tone('sine', 260, 1100, 0.09, 0.55), hiss('bandpass', 2400, 900, 0.16, 0.3)],
  split: [tone('sine', 350, 800, 0.08, 0.3, 0.06), tone('sine', 480, 1100, 0.08, 0.3, 0.15)],
  flatten: [hiss('lowpass', 1500, 150, 0.22, 0.6), tone('sawtooth', 190, 50, 0.18, 0.2)],
  snarl: [growl(130, 220, 0.32, 0.13)],
  tankDrop: [...boom(0.6, 0.5), ...phrase('square', [-2, 3, 7], 0.11, 0.06)],
  tankIn: [growl(45, 110, 0.6, 0.3), ...phrase('square', [-9, -2, 3, 7, 10], 0.08, 0.08)],
  tankOut: [growl(110, 35, 0.8, 0.3), hiss('highpass', 3000, 1200, 0.5, 0.15)],
  cannon: boom(0.55, 0.85),
  blast: boom(0.7, 0.6),
  sauce: [
    { ...hiss('bandpass', 300, 3500, 0.6, 0.5), attack: 0.1 },
    ...phrase('square', [0, 4, 7, 12, 16], 0.05, 0.07),
  ],
  onionTank: phrase('sawtooth', [-24, -23, -24], 0.2, 0.13),
  lob: [tone('sine', 150, 60, 0.15, 0.4), { ...tone('sine', 1900, 600, 1.3, 0.07, 0.15), hold: 0.8, attack: 0.3 }],
  clang: [tone('square', 620, 590, 0.2, 0.1), tone('square', 937, 900, 0.15, 0.08)],
  wreck: [...boom(1.1, 0.8), ...phrase('triangle', [3, 7, 10, 15], 0.08, 0.2)],
  kingComing: [
    ...phrase('sawtooth', [-24, -24, -21, -18], 0.26, 0.17),
    { ...tone('sine', 2000, 300, 1.8, 0.08), hold: 0.9 },
  ],
  kingRoar: [growl(70, 130, 0.9, 0.36), growl(104, 180, 0.9, 0.2)],
  kingStomp: boom(1, 0.95),
  summon: [tone('sine', 700, 200, 0.16, 0.3)],
  kingDown: [...boom(1.5, 0.9), growl(200, 40, 1.3, 0.3)],
  paid: [tone('sine', 2640, 2640, 0.12, 0.04, 0.05)],
  quota: phrase('triangle', [3, 7, 10, 15], 0.1, 0.25),
  lastLight: [tone('sine', 880, 878, 0.5, 0.2), tone('sine', 2110, 2100, 0.25, 0.07)],
  dayWon: [
    ...phrase('square', [-2, 3, 7, 10, 7, 10, 15], 0.12, 0.09),
    ...phrase('triangle', [-21, -14, -9], 0.36, 0.3),
  ],
  dayLost: phrase('sawtooth', [-7, -8, -9, -10], 0.32, 0.1),
  firework: [hiss('lowpass', 1800, 120, 0.5, 0.22), hiss('highpass', 5000, 7000, 0.5, 0.04, 0.2)],
};

export const HUMS = {
  tank: {
    wave: 'sawtooth',
    hz: 46,
    seconds: 0,
    gain: 0.16,
    filter: { type: 'lowpass', hz: 260, q: 4 },
    vibrato: { hz: 13, cents: 90 },
  },
  fire: { wave: 'noise', seconds: 0, gain: 0.2, filter: { type: 'lowpass', hz: 700 } },
  wind: { wave: 'noise', seconds: 0, gain: 0.3, filter: { type: 'bandpass', hz: 520, q: 3 } },
} satisfies Record<string, Voice>;
