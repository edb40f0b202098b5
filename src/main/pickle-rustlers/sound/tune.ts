import type { Place } from '../../../shared/pickle-rustlers/views';
import { lerp } from '../../../shared/runtime/math';
import type { Song } from '../../runtime/audio/sequencer';
import type { Sound } from '../../runtime/audio/sound';
import { semitones, type Voice } from '../../runtime/audio/voice';
import { BANDS, type Figure, HURRY, STREAK_FIGURES } from './bands';
import { INSTRUMENTS, type Instrument } from './instruments';
import { CHORUS, KINGS_THEME, type Part, STEPS_PER_BAR, VERSE } from './score';

export interface Mood {
  place: Place;
  /** 0 is a lazy morning, 1 the last seconds. */
  dusk: number;
  /** The jar's price: 1 without a streak. */
  streak: number;
  king: boolean;
  /** The chorus alone, for the victory. */
  festive: boolean;
}

/** A step at sundown lasts this share of one at dawn. */
const SUNDOWN_PACE = 0.8;
const HURRY_FROM = 0.66;
const STEPS_PER_PART = VERSE.melody.length;

function partsFor({ king, festive }: Mood): Part[] {
  if (king) return [KINGS_THEME];
  return festive ? [CHORUS] : [VERSE, CHORUS];
}

function figuresFor(mood: Mood): Figure[] {
  const hurry = mood.dusk > HURRY_FROM && !mood.king ? [HURRY] : [];
  return [...bandFor(mood).figures, ...STREAK_FIGURES.slice(0, Math.max(0, mood.streak - 1)).flat(), ...hurry];
}

function bandFor({ king, place }: Mood) {
  return BANDS[king ? 'king' : place];
}

/** A western in two parts, played by the band of the place, that builds with the streak and hurries at sundown. */
export function westernTune(sound: Pick<Sound, 'play'>, currentMood: () => Mood): Song {
  const stepSeconds = () => bandFor(currentMood()).stepSeconds * lerp(1, SUNDOWN_PACE, currentMood().dusk);
  let playing = { band: bandFor(currentMood()), since: 0 };
  return {
    stepSeconds,
    playStep(songStep, at) {
      const mood = currentMood();
      // A new band waits for the bar line, and then takes its piece from the top.
      if (songStep % STEPS_PER_BAR === 0 && playing.band !== bandFor(mood)) {
        playing = { band: bandFor(mood), since: songStep };
      }
      const { band, since } = playing;
      if (band !== bandFor(mood)) return;
      const step = (songStep - since) % STEPS_PER_PART;
      const round = Math.floor((songStep - since) / STEPS_PER_PART);
      const parts = partsFor(mood);
      const { chords, melody } = parts[round % parts.length] as Part;
      const swung = at + (step % 2) * band.swing * stepSeconds();
      const play = (instrument: Instrument, note: number, steps: number) => {
        const voices = INSTRUMENTS[instrument].map((voice: Voice) =>
          voice.hold ? { ...voice, seconds: (steps + 0.6) * stepSeconds() } : voice,
        );
        sound.play(voices, { at: swung, pitch: semitones(note), gain: band.gain, bus: 'music' });
      };

      const { root, third } = chords[Math.floor(step / STEPS_PER_BAR)] as Part['chords'][number];
      const intervals: Record<string, number> = { 1: 0, 3: third, 5: 7, 8: 12, v: -5 };
      for (const [instrument, bar] of figuresFor(mood)) {
        const sign = bar.charAt(step % STEPS_PER_BAR);
        const held = 1 + bar.slice((step % STEPS_PER_BAR) + 1).search(/[^.]|$/);
        if (sign !== '.') play(instrument, sign === 'x' ? 0 : band.key + root + (intervals[sign] ?? 0), held);
      }
      const sung = melody[step];
      if (sung) play(band.leads[round % band.leads.length] as Instrument, band.key + sung.note, sung.steps);
    },
  };
}
