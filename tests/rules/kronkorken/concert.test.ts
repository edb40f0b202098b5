import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { Sequencer } from '../../../src/main/runtime/audio/sequencer';
import { SongClock } from '../../../src/main/runtime/audio/song-clock';
import { BEAT_SECONDS, CALIBRATION, offsetFromTaps } from '../../../src/shared/kronkorken/tempo';
import { between, createRng } from '../../../src/shared/runtime/random';
import { resume } from '../../../src/worker/kronkorken/rules/adventure';
import {
  hear,
  multiplierFor,
  NOTES,
  newConcert,
  pointsOf,
  SONG_SECONDS,
  strum,
} from '../../../src/worker/kronkorken/rules/concert';
import { hearSong } from '../../../src/worker/kronkorken/rules/real-time';
import { viewOf } from '../../../src/worker/kronkorken/session/views';
import { make, reloaded } from './random-play';

function pointsWhenLateBy(seconds) {
  const concert = newConcert();
  for (const note of NOTES) {
    hear(concert, note.seconds + seconds);
    strum(concert, note.lane, note.seconds + seconds);
  }
  return pointsOf(concert);
}

describe('the concert', () => {
  it('puts every note on the 135 BPM grid, in one of three lanes', () => {
    expect(new Set(NOTES.map(({ lane }) => lane))).toEqual(new Set([0, 1, 2]));
    for (const { seconds } of NOTES) expect((seconds * 135) / 30).toBeCloseTo(Math.round((seconds * 135) / 30));
  });

  it('gives 3,000 points for playing in time, and forgives a sixth of a second', () => {
    expect(pointsWhenLateBy(0)).toBe(3000);
    expect(pointsWhenLateBy(0.17)).toBeGreaterThan(2400);
  });

  it('raises the multiplier to 4x and no further, and drops it on a miss', () => {
    expect([0, 5, 10, 15, 99].map(multiplierFor)).toEqual([1, 2, 3, 4, 4]);
    const concert = { ...newConcert(), combo: 20 };
    strum(concert, 2, 1);
    expect(concert.combo).toBe(20);
    expect([strum(concert, 2, NOTES[0].seconds), concert.combo]).toEqual(['miss', 0]);
  });

  it('gives little for hammering all three strings', () => {
    const concert = newConcert();
    for (let tap = 0; tap * 0.04 < SONG_SECONDS; tap++) strum(concert, tap % 3, tap * 0.04);
    expect(pointsOf(concert)).toBeLessThan(1000);
  });

  it('keeps the best performance when an encore goes badly', () => {
    const adventure = resume(progressAt('trial'));
    hearSong(adventure, newConcert(), SONG_SECONDS);
    expect(viewOf(reloaded(adventure)).panel.text).toMatch(/^0 Punkte!/);
    expect(adventure.progress.concertPoints).toBe(3000);
  });

  it('comes to the same points with a reload at any note, and the run-up can be neither scored nor missed', async () => {
    const before = progressAt('concert');
    const playThrough = (reloadAt, seed) => {
      const rng = createRng(seed);
      let adventure = resume(structuredClone(before));
      make(adventure, { do: 'next' });
      NOTES.forEach(({ seconds, lane }, index) => {
        if (index === reloadAt) {
          adventure = reloaded(adventure);
          expect(make(adventure, { do: 'next' }).panel.fromSeconds).toBeLessThan(seconds - 2);
          if (index > 0) strum(adventure.concert, NOTES[index - 1].lane, NOTES[index - 1].seconds);
        }
        const at = seconds + between(rng, -0.02, 0.12);
        strum(adventure.concert, lane, at);
        if (index % 20 === 7) strum(adventure.concert, (lane + 1) % 3, at - 0.4);
        hearSong(adventure, adventure.concert, at);
      });
      hearSong(adventure, adventure.concert, SONG_SECONDS);
      return [adventure.progress.concertPoints, adventure.progress.concertAccuracy, adventure.progress.song];
    };
    const property = fc.property(fc.nat(NOTES.length - 1), fc.nat(), (note, seed) => {
      fc.pre(note % 20 !== 7);
      expect(playThrough(note, seed)).toEqual(playThrough(-1, seed));
    });
    await fc.assert(property, { numRuns: 30 });
  });

  it('scores a late ear like a punctual one after calibration, up to 550 ms', async () => {
    expect(pointsWhenLateBy(0.21)).toBeLessThan(1000);
    const property = fc.property(fc.integer({ min: -80, max: 550 }), fc.nat(), (lateMs, seed) => {
      const rng = createRng(seed);
      const taps = Array.from(
        { length: CALIBRATION.taps },
        (_, click) => (click + 3) * CALIBRATION.clickSeconds + lateMs / 1000 + between(rng, -0.04, 0.04),
      );
      expect(pointsWhenLateBy((lateMs - offsetFromTaps(taps)) / 1000)).toBe(3000);
    });
    await fc.assert(property, { examples: [[200, 1]] });
  });
});

describe('the song clock', () => {
  it('keeps beat and taps on one grid through stalls and 20 pauses', async () => {
    const property = fc.property(fc.nat(), (seed) => {
      const rng = createRng(seed);
      const audio = { state: 'running', currentTime: 7.3, outputLatency: 0.05 };
      let pageMs = 123_456;
      const clock = new SongClock(-0.4, pageMs);
      clock.look(pageMs, audio, false);
      const { startsAt } = clock;
      const offGrid = [];
      const playStep = (step, at) => offGrid.push(Math.abs(at - startsAt - step * BEAT_SECONDS));
      const sequencer = new Sequencer({ startsAt, stepSeconds: () => BEAT_SECONDS, playStep });
      const pass = (seconds, state, paused) => {
        pageMs += seconds * 1000;
        Object.assign(audio, { state, currentTime: audio.currentTime + (state === 'running' ? seconds : 0) });
        clock.look(pageMs, audio, paused);
        if (state === 'running') sequencer.schedule(audio.currentTime);
      };
      for (let pause = 0; pause < 20; pause++) {
        pass(0.02, 'running', true);
        pass(between(rng, 0.1, 60), 'suspended', true);
        pass(0.04, 'suspended', false);
        pass(between(rng, 0.04, 1), 'running', false);
        for (let look = 0; look < 30; look++) pass(0.04, 'running', false);
        expect(Math.abs(clock.secondsAt(pageMs - 30) - (audio.currentTime - 0.05 - startsAt - 0.03))).toBeLessThan(
          0.005,
        );
      }
      expect(clock.startsAt).toBe(startsAt);
      expect(offGrid.length).toBeGreaterThan(50);
      expect(Math.max(...offGrid)).toBeLessThan(1e-6);
    });
    await fc.assert(property, { numRuns: 20 });
  });

  it('plays on without audio, and takes up a new audio clock where the song has got to', () => {
    const clock = new SongClock(0, 0);
    for (let ms = 50; ms <= 5000; ms += 50) clock.look(ms, undefined, false);
    const silent = clock.secondsAt(5000);
    expect(silent).toBeGreaterThan(4);
    clock.look(5000, { state: 'running', currentTime: 0.1, outputLatency: 0 }, false);
    expect(clock.secondsAt(5000)).toBeCloseTo(silent);
    expect(clock.startsAt).toBeCloseTo(0.1 - silent);
  });
});
