import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import { noise, tone, type Voice } from '../../runtime/audio/voice';

const boom = (seconds: number, gain: number) => [
  noise('lowpass', 2600, 90, seconds, gain * 0.6),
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

const after = (seconds: number) => (voice: Voice) => ({ ...voice, delay: (voice.delay ?? 0) + seconds });

/** A steam whistle is three pipes that slide up into a minor chord. */
const toot = (seconds: number, delay: number): Voice[] =>
  [440, 523, 659].map((hz) => ({ ...tone('triangle', hz * 0.96, hz, seconds, 0.1, delay), hold: 0.7, attack: 0.06 }));

const coins = (count: number, delay: number): Voice[] =>
  Array.from({ length: count }, (_, coin) => {
    const hz = coin % 2 ? 3520 : 2640;
    return tone('sine', hz, hz, 0.16, 0.06, delay + coin * 0.055);
  });

export const EFFECTS: Partial<Record<Cue, Voice[]>> = {
  hoof: [tone('triangle', 330, 130, 0.05, 0.13), tone('triangle', 440, 170, 0.05, 0.11, 0.085)],
  leap: [{ ...tone('sawtooth', 1100, 620, 0.45, 0.07), hold: 0.4, vibrato: { hz: 15, cents: 220 } }],
  land: [tone('sine', 170, 50, 0.14, 0.45)],
  bump: [tone('triangle', 150, 45, 0.2, 0.55), noise('lowpass', 900, 200, 0.12, 0.3)],
  cry: [0, 0.22].map((delay) => ({
    ...tone('triangle', 720 - delay * 500, 400, 0.3, 0.36, delay),
    hold: 0.4,
    vibrato: { hz: 11, cents: 90 },
  })),
  throw: [noise('bandpass', 500, 3200, 0.22, 0.5, { attack: 0.06 })],
  miss: [noise('lowpass', 700, 200, 0.12, 0.22)],
  ropesFull: [tone('square', 170, 150, 0.1, 0.08)],
  roped: [
    noise('highpass', 3000, 5000, 0.05, 0.5),
    tone('triangle', 220, 660, 0.16, 0.36),
    tone('sine', 900, 1700, 0.14, 0.18, 0.1),
  ],
  squeak: [tone('sine', 1100, 1900, 0.1, 0.09)],
  splash: [
    tone('sine', 110, 520, 0.16, 0.55),
    tone('sine', 300, 900, 0.08, 0.2, 0.14),
    noise('bandpass', 2600, 600, 0.45, 0.32),
    ...phrase('triangle', [3, 15], 0.07, 0.26),
  ],
  streakUp: [
    noise('bandpass', 900, 6000, 0.1, 0.4, { attack: 0.05 }),
    ...phrase('square', [-2, 3, 7, 10, 15], 0.075, 0.1),
    ...phrase('sawtooth', [-14, -9], 0.3, 0.1),
    ...coins(7, 0.35),
  ],
  streakHeld: [tone('sine', 420, 840, 0.4, 0.1)],
  streakLost: [
    noise('highpass', 7000, 2500, 0.5, 0.4),
    ...phrase('square', [15, 9, 3, -3, -9], 0.08, 0.09),
    { ...tone('sawtooth', 160, 55, 0.8, 0.16, 0.35), hold: 0.5, filter: { type: 'lowpass', hz: 900, toHz: 200, q: 6 } },
  ],
  wasted: [tone('square', 311, 290, 0.09, 0.09)],
  spoiled: [0, 0.16].flatMap((delay) => [156, 165].map((hz) => tone('sawtooth', hz, hz * 0.85, 0.2, 0.13, delay))),
  stolen: [0, 0.11, 0.22].map((delay) => tone('square', 420 - delay * 400, 300, 0.08, 0.07, delay)),
  rescued: phrase('sine', [7, 12], 0.07, 0.16),
  escaped: [tone('sine', 900, 250, 0.5, 0.12)],
  shotgun: [noise('lowpass', 6000, 300, 0.3, 0.45), tone('triangle', 190, 45, 0.16, 0.38)],
  click: [tone('square', 1300, 700, 0.025, 0.08)],
  reloaded: [noise('bandpass', 1900, 1500, 0.035, 0.4), noise('bandpass', 3000, 2400, 0.045, 0.45, { delay: 0.09 })],
  peel: [noise('bandpass', 1400, 4200, 0.13, 0.45), tone('square', 330, 200, 0.08, 0.09)],
  pop: [tone('sine', 260, 1100, 0.09, 0.55), noise('bandpass', 2400, 900, 0.16, 0.3)],
  split: [tone('sine', 350, 800, 0.08, 0.3, 0.06), tone('sine', 480, 1100, 0.08, 0.3, 0.15)],
  flatten: [noise('lowpass', 1500, 150, 0.22, 0.6), tone('sawtooth', 190, 50, 0.18, 0.2)],
  snarl: [growl(130, 220, 0.32, 0.13)],
  tankDrop: [...boom(0.6, 0.5), ...phrase('square', [-2, 3, 7], 0.11, 0.06)],
  tankIn: [growl(45, 110, 0.6, 0.3), ...phrase('square', [-9, -2, 3, 7, 10], 0.08, 0.08)],
  tankOut: [growl(110, 35, 0.8, 0.3), noise('highpass', 3000, 1200, 0.5, 0.15)],
  cannon: boom(0.55, 0.85),
  blast: boom(0.7, 0.6),
  sauce: [noise('bandpass', 300, 3500, 0.6, 0.5, { attack: 0.1 }), ...phrase('square', [0, 4, 7, 12, 16], 0.05, 0.07)],
  onionTank: phrase('sawtooth', [-24, -23, -24], 0.2, 0.13),
  lob: [tone('sine', 150, 60, 0.15, 0.4), { ...tone('sine', 1900, 600, 1.3, 0.07, 0.15), hold: 0.8, attack: 0.3 }],
  clang: [tone('square', 620, 590, 0.2, 0.1), tone('square', 937, 900, 0.15, 0.08)],
  wreck: [...boom(1.1, 0.8), ...phrase('triangle', [3, 7, 10, 15], 0.08, 0.2)],
  smash: [
    noise('lowpass', 2400, 200, 0.45, 0.55),
    tone('triangle', 240, 70, 0.12, 0.4),
    tone('square', 420, 150, 0.05, 0.1, 0.09),
  ],
  whistle: [...toot(0.35, 0), ...toot(1.1, 0.42), noise('highpass', 3000, 4000, 1.3, 0.05, { attack: 0.3 })],
  trainHit: [...boom(0.5, 0.7), tone('square', 740, 700, 0.5, 0.1), tone('square', 1110, 1060, 0.4, 0.07)],
  mineGold: phrase('sine', [19, 24, 28, 31], 0.06, 0.08),
  whirled: [
    noise('bandpass', 400, 2400, 0.5, 0.4, { attack: 0.2, q: 5 }),
    { ...tone('sine', 700, 1800, 0.5, 0.1), hold: 0.5, vibrato: { hz: 14, cents: 200 } },
  ],
  jarTips: [
    { ...growl(90, 190, 0.6, 0.16), vibrato: { hz: 40, cents: 400 } },
    ...[...boom(1.1, 0.8), tone('sine', 1180, 1160, 1.2, 0.14), noise('bandpass', 3000, 400, 1.6, 0.5)].map(after(0.7)),
    ...[0, 1, 2, 3, 4, 5].map((pickle) => tone('sine', 800 + (pickle % 3) * 250, 1900, 0.13, 0.13, 1 + pickle * 0.17)),
  ],
  kingComing: [
    ...phrase('sawtooth', [-24, -24, -21, -18], 0.26, 0.17),
    { ...tone('sine', 2000, 300, 1.8, 0.08), hold: 0.9 },
  ],
  kingRoar: [growl(70, 130, 0.9, 0.36), growl(104, 180, 0.9, 0.2)],
  kingStomp: boom(1, 0.95),
  kingStunned: [
    tone('sine', 147, 145, 1.2, 0.35),
    ...[0.3, 0.55, 0.8, 1.05].map((delay) => tone('sine', 2300, 3100, 0.1, 0.07, delay)),
  ],
  summon: [tone('sine', 700, 200, 0.16, 0.3)],
  kingDown: [
    growl(220, 40, 1.4, 0.32),
    ...[...boom(1.5, 0.9), ...phrase('square', [3, 7, 10, 15, 19], 0.09, 0.09)].map(after(1.3)),
  ],
  paid: coins(1, 0.05),
  quota: phrase('triangle', [3, 7, 10, 15], 0.1, 0.25),
  lastLight: [tone('sine', 880, 878, 0.5, 0.2), tone('sine', 2110, 2100, 0.25, 0.07)],
  dayWon: [
    ...phrase('square', [-2, 3, 7, 10, 7, 10, 15], 0.12, 0.09),
    ...phrase('triangle', [-21, -14, -9], 0.36, 0.3),
  ],
  rideOn: [
    { ...tone('sawtooth', 1100, 620, 0.5, 0.07), hold: 0.4, vibrato: { hz: 15, cents: 220 } },
    ...phrase('square', [-2, 3, 10], 0.09, 0.09),
  ],
  sleep: phrase('triangle', [15, 10, 7, 3], 0.22, 0.22),
  count: phrase('square', [3], 0.04, 0.13),
  rustled: [noise('bandpass', 800, 5000, 0.12, 0.5), ...phrase('square', [10, 7, 12, 10, 7], 0.07, 0.07)],
  winged: [{ ...tone('sine', 3200, 900, 0.45, 0.16), hold: 0.3 }, tone('triangle', 400, 150, 0.12, 0.3)],
  lead: phrase('triangle', [7, 10, 19], 0.07, 0.2),
  secondWind: [noise('bandpass', 400, 3000, 0.5, 0.3, { attack: 0.15, q: 3 })],
  herd: [0, 1, 2, 3, 4].map((pickle) => tone('sine', 800 + (pickle % 3) * 250, 1900, 0.11, 0.11, pickle * 0.08)),
  riderDown: phrase('sawtooth', [-2, -3, -4, -9], 0.16, 0.1),
  revived: phrase('triangle', [-2, 3, 7, 10, 15], 0.06, 0.22),
  dayLost: phrase('sawtooth', [-7, -8, -9, -10], 0.32, 0.1),
  firework: [noise('lowpass', 1800, 120, 0.5, 0.22), noise('highpass', 5000, 7000, 0.5, 0.04, { delay: 0.2 })],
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
  train: { wave: 'square', hz: 7, seconds: 0, gain: 0.3, filter: { type: 'bandpass', hz: 330, q: 1.5 } },
  /** A rattlesnake, while a streak is about to break. */
  rattle: { wave: 'sawtooth', hz: 26, seconds: 0, gain: 0.5, filter: { type: 'bandpass', hz: 4200, q: 1.5 } },
} satisfies Record<string, Voice>;

/** The big moments: the share of its level to which each holds the music down, and for how many seconds. */
// biome-ignore format: a table
export const DUCKS: Partial<Record<Cue, readonly [share: number, seconds: number]>> = {
  streakUp: [0.45, 0.7], streakLost: [0.1, 1.3], cry: [0.5, 0.4], tankIn: [0.5, 0.6], wreck: [0.4, 0.7],
  whistle: [0.55, 1.2], jarTips: [0.15, 2.2], kingComing: [0.05, 2.2], kingDown: [0.05, 2.6],
  quota: [0.5, 0.6], dayWon: [0.15, 1.6], sleep: [0.15, 1.6], dayLost: [0.05, 2.4],
};
