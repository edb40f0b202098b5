import { effect } from '@preact/signals';
import { CALLOUTS, type Callout, type Cue, HEADING_CALLS } from '../../shared/city-breaker/protocol';
import type { Song } from '../runtime/audio/sequencer';
import { noise, semitones, tone, type Voice } from '../runtime/audio/voice';
import { arcade, hud } from './arcade';

const rumble = (hz: number, toHz: number, seconds: number, gain: number, delay = 0) =>
  noise('lowpass', hz, toHz, seconds, gain, { delay });
const hiss = (hz: number, toHz: number, seconds: number, gain: number) =>
  noise('bandpass', hz, toHz, seconds, gain, { attack: seconds / 6, q: 2 });

/** Impacts come late and muffled: they are a long way down. A hit on the target gets a plotter's tick, and no fanfare. */
const SOUNDS: Record<Cue, Voice[]> = {
  impact: [rumble(320, 50, 1.3, 0.55, 0.25), tone('sine', 62, 28, 0.7, 0.35, 0.25)],
  onTarget: [tone('sine', 1250, 1250, 0.03, 0.04)],
  flak: [rumble(900, 110, 0.4, 0.4), tone('sine', 110, 45, 0.18, 0.25)],
  hit: [rumble(5000, 600, 0.22, 0.4), { wave: 'square', hz: 310, toHz: 140, seconds: 0.12, gain: 0.1 }],
  launch: [hiss(250, 1700, 1.8, 0.6), rumble(300, 90, 1.2, 0.4)],
  atoll: [hiss(2600, 700, 0.9, 0.5)],
  gun: [rumble(2200, 300, 0.07, 0.3)],
  chaff: [hiss(7000, 3000, 0.6, 0.25)],
  release: [tone('sine', 140, 60, 0.12, 0.25), tone('sine', 1500, 650, 2.2, 0.012, 0.2)],
  doors: [
    { wave: 'sawtooth', hz: 120, toHz: 190, seconds: 1.5, gain: 0.07, hold: 0.8, filter: { type: 'lowpass', hz: 700 } },
    tone('sine', 90, 50, 0.15, 0.3, 1.4),
  ],
  lost: [rumble(1800, 50, 2, 0.8), { wave: 'sawtooth', hz: 260, toHz: 50, seconds: 2.4, gain: 0.05 }],
  kill: [rumble(1200, 90, 0.8, 0.4)],
  radio: [hiss(1900, 1500, 0.13, 0.12), tone('sine', 1400, 1400, 0.04, 0.03, 0.14)],
  flare: [hiss(900, 4000, 0.8, 0.25)],
  barrage: [rumble(240, 60, 0.5, 0.5), rumble(240, 60, 0.5, 0.45, 0.16), rumble(240, 60, 0.9, 0.4, 0.37)],
  remedy: [hiss(4200, 1500, 0.7, 0.35)],
};

/** Milliseconds of vibration for what shakes the leader's own aircraft, which is all that is this loud. */
const JOLTS: Partial<Record<Cue, number>> = { flak: 15, hit: 45, release: 25, lost: 120 };
const FELT_ABOVE = 0.965;

const warble = (wave: Voice['wave'], hz: number, rate: number, cents: number): Voice => ({
  wave,
  hz,
  seconds: 1,
  gain: 0.045,
  vibrato: { hz: rate, cents },
});
const ALTIMETER = warble('sine', 520, 3, 260);
const WARNINGS: Partial<Record<Callout, Voice>> = {
  pullUp: warble('sawtooth', 600, 4, 700),
  fire: warble('square', 740, 11, 160),
  missile: warble('square', 1050, 7, 420),
  locked: warble('triangle', 900, 2, 120),
  wave: warble('triangle', 440, 5, 500),
};
const ATTENTION = [tone('sine', 660, 660, 0.09, 0.1), tone('sine', 880, 880, 0.14, 0.1, 0.1)];
const QUIET_CALLS: Callout[] = [...HEADING_CALLS, 'lineUp', 'nudgeLeft', 'nudgeRight', 'barrage', 'coned', 'locked'];

/** Two engines a little out of step, and the wind. */
const ENGINES: Voice[] = [
  { wave: 'sawtooth', hz: 58, seconds: 1, gain: 0.1, filter: { type: 'lowpass', hz: 260 } },
  { wave: 'sawtooth', hz: 59.3, seconds: 1, gain: 0.1, filter: { type: 'lowpass', hz: 220 } },
  { wave: 'noise', seconds: 1, gain: 0.05, filter: { type: 'bandpass', hz: 650 } },
];

const PAD: Voice[] = [
  { wave: 'triangle', hz: 110, seconds: 9, gain: 0.07, attack: 3, filter: { type: 'lowpass', hz: 500 } },
  { wave: 'sine', hz: 220.7, seconds: 9, gain: 0.03, attack: 4 },
];
const PING = [tone('sine', 1320, 1300, 1.6, 0.014), tone('sine', 1320, 1300, 1.6, 0.005, 0.45)];
// biome-ignore format: slow minor chords, in semitones
const CHORDS = [[0, 7, 15], [-4, 3, 12], [-7, 5, 8], [-5, 2, 10]];
const OPERATIONS_ROOM: Song = {
  stepSeconds: () => 6.3,
  playStep(step, at) {
    for (const note of CHORDS[step % CHORDS.length] ?? [])
      arcade.sound.play(PAD, { at, pitch: semitones(note), bus: 'music' });
    if (step % 2) arcade.sound.play(PING, { at, bus: 'music' });
  },
};

export function startSound(): void {
  const { sound, view } = arcade;
  arcade.onCue((cue, gain, pan) => {
    sound.play(SOUNDS[cue], { gain, pan, pitch: 0.92 + Math.random() * 0.16 });
    const shown = view.peek();
    const aboard = shown?.screen === 'play' && shown.seat === 'air';
    const jolt = JOLTS[cue];
    if (jolt && aboard && gain > FELT_ABOVE) arcade.vibrate(jolt);
  });
  effect(() => {
    if (hud.question.value > 0) sound.play(ATTENTION);
  });
  effect(() => {
    if (!QUIET_CALLS.includes(CALLOUTS[hud.callout.value] ?? 'none') && !hud.auto.peek()) sound.play(ATTENTION);
  });
  effect(() => {
    const shown = view.value;
    const airborne = sound.output.running.value && shown?.screen === 'play' && shown.seat === 'air';
    sound.setSong(airborne || !arcade.settings.values.value.sound ? undefined : OPERATIONS_ROOM);
    for (const engine of ENGINES)
      sound.hum(engine, Number(airborne), airborne ? Math.max(0.5, hud.speed.value / 630) : 1);
    sound.hum(ALTIMETER, Number(airborne && hud.tooLow.value === 1));
    for (const [name, voice] of Object.entries(WARNINGS))
      sound.hum(voice, Number(airborne && CALLOUTS[hud.callout.value] === name));
  });
}
