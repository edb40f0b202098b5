import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import type { DayBill, Place } from '../../../shared/pickle-rustlers/views';
import { clamp } from '../../../shared/runtime/math';
import type { Echo } from '../../runtime/audio/mixer';
import type { Song } from '../../runtime/audio/sequencer';
import type { Sound } from '../../runtime/audio/sound';
import { semitones } from '../../runtime/audio/voice';
import { DUCKS, EFFECTS, HUMS } from './effects';
import { type Mood, westernTune } from './tune';

export type Speaker = Pick<Sound, 'play' | 'hum' | 'duck' | 'setEcho'>;

/** The HUD's numbers that can be heard. */
export const HEARD = [
  'dusk',
  'daylight',
  'price',
  'threatened',
  'kingLayers',
  'tankSeconds',
  'sauceSeconds',
  'trainSeconds',
] as const;
export type Heard = Record<(typeof HEARD)[number], number>;

const TITLE_MOOD: Mood = { place: 'street', dusk: 0, streak: 1, king: false, festive: false };
const PARTY_MOOD: Mood = { place: 'fields', dusk: 0.5, streak: 4, king: false, festive: true };
const FESTIVE_SCREENS = ['victory', 'showdown-end'];
const ECHOES: Partial<Record<Place, Echo>> = { canyon: { seconds: 0.29, gain: 0.38 } };

/** A sound is at its full level this near, and beyond that fades with distance down to a floor. */
const FADE = { fromMetres: 14, floor: 0.2 };
/** News of the whole valley, which is as loud everywhere. */
const HEARD_EVERYWHERE: readonly Cue[] = [
  'splash',
  'quota',
  'whistle',
  'jarTips',
  'kingComing',
  'kingDown',
  'tankDrop',
  'count',
  'lead',
  'herd',
  'riderDown',
];
const VARIED: readonly Cue[] = ['hoof', 'pop', 'peel', 'squeak', 'shotgun', 'firework', 'smash'];
const PENTATONIC = [0, 2, 4, 7, 9];

function climb(steps: number, most: number): number {
  const degree = clamp(steps, 0, most);
  return (PENTATONIC[degree % 5] ?? 0) + Math.floor(degree / 5) * 12;
}

/** Deliveries climb a scale through the day, as does the streak, and each rope is higher than the last. */
function pitchOf(cue: Cue, value: number): number {
  if (cue === 'splash') return semitones(climb(value - 1, 12) - 7);
  if (cue === 'streakUp') return semitones(climb(value - 2, 5));
  if (cue === 'count') return value === 0 ? 2 : 1;
  if (cue === 'roped') return semitones(value === 0 ? 12 : value * 2);
  return VARIED.includes(cue) ? 0.9 + Math.random() * 0.2 : 1;
}

/** Turns a game's cues and numbers into sound. It knows nothing of the page, so a day can be rendered offline. */
export class Soundtrack {
  readonly song: Song;
  private mood = TITLE_MOOD;

  constructor(private readonly speaker: Speaker) {
    this.song = westernTune(speaker, () => this.mood);
  }

  hear(cue: Cue, value: number, pan: number, metres: number): void {
    const gain = HEARD_EVERYWHERE.includes(cue) ? 1 : clamp(FADE.fromMetres / metres, FADE.floor, 1);
    this.speaker.play(EFFECTS[cue] ?? [], { pan, gain, pitch: pitchOf(cue, value) });
    const duck = DUCKS[cue];
    if (duck) this.speaker.duck(...duck);
  }

  followDay({ place, storm }: Pick<DayBill, 'place' | 'storm'>, hud: Heard): void {
    const { speaker } = this;
    this.mood = { place, dusk: hud.dusk, streak: hud.price, king: hud.kingLayers > 0, festive: false };
    speaker.setEcho(ECHOES[place]);
    speaker.hum(HUMS.tank, Number(hud.tankSeconds > 0), hud.sauceSeconds > 0 ? 1.5 : 1);
    speaker.hum(HUMS.fire, Number(hud.sauceSeconds > 0));
    speaker.hum(HUMS.train, Number(hud.trainSeconds === 0));
    speaker.hum(HUMS.rattle, hud.threatened);
    // The clock's seconds make the gusts.
    speaker.hum(HUMS.wind, Number(storm), 1.1 + Math.sin(hud.daylight * 1.3) * 0.4);
  }

  /** Behind a poster, the place's band plays on at ease. */
  rest(screen = 'title'): void {
    const atEase = screen === 'title' ? TITLE_MOOD : { ...TITLE_MOOD, place: this.mood.place };
    this.mood = FESTIVE_SCREENS.includes(screen) ? PARTY_MOOD : atEase;
    this.speaker.setEcho(undefined);
    for (const hum of Object.values(HUMS)) this.speaker.hum(hum, 0);
  }
}
