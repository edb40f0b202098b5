import { SONG } from '../../../shared/kronkorken/content/song';
import type { Judgement, Lane } from '../../../shared/kronkorken/protocol';
import { MAX_CONCERT_POINTS, type SongBookmark } from '../../../shared/kronkorken/save';
import { BEAT_SECONDS } from '../../../shared/kronkorken/tempo';
import { clamp } from '../../../shared/runtime/math';

export const CONCERT = {
  perfectSeconds: 0.1,
  goodSeconds: 0.2,
  /** A strum may arrive this long after it was made, and still finds its note. */
  graceSeconds: 0.15,
  goodShare: 0.8,
  hitsPerMultiplier: 5,
  maxMultiplier: 4,
  /** The full points come at this share of a flawless run. */
  fullShare: 0.92,
  crowd: { start: 0.4, hit: 0.02, miss: -0.05 },
  /** A song that was broken off starts again at least this long before its next note. */
  runUpSeconds: 2.5,
  outroSeconds: 2.2,
  triumphPoints: 1500,
};

export interface Note {
  seconds: number;
  lane: Lane;
}

const QUAVERS = SONG.flatMap(({ bars }) => [...bars.replaceAll(' ', '')]);
export const NOTES: readonly Note[] = QUAVERS.flatMap((mark, index) =>
  mark === '.' ? [] : [{ seconds: (index * BEAT_SECONDS) / 2, lane: 'DGA'.indexOf(mark) as Lane }],
);
export const SONG_SECONDS = (NOTES.at(-1)?.seconds ?? 0) + CONCERT.outroSeconds;

export function multiplierFor(combo: number): number {
  return Math.min(CONCERT.maxMultiplier, 1 + Math.floor(combo / CONCERT.hitsPerMultiplier));
}

const FLAWLESS = NOTES.reduce((sum, _, index) => sum + multiplierFor(index), 0);

/** `crowd` is from 0 to 1, and `precision` adds up to 1 for each hit, by how near it was. */
export interface Concert extends SongBookmark {
  seconds: number;
  /** Until the first note of this sitting, trying out the strings costs nothing. */
  countInUntil: number;
  judged: (Judgement | undefined)[];
  /** The last thing that happened on each string. */
  strings: { seconds: number; judgement: Judgement }[];
}

const BEGINNING: SongBookmark = { notes: 0, combo: 0, earned: 0, precision: 0, crowd: CONCERT.crowd.start };

export function newConcert(bookmark: SongBookmark | null = null): Concert {
  const from = bookmark ?? BEGINNING;
  const nextDue = NOTES[from.notes]?.seconds ?? SONG_SECONDS;
  const barSeconds = BEAT_SECONDS * 4;
  return {
    ...from,
    seconds: Math.max(0, Math.floor((nextDue - CONCERT.runUpSeconds) / barSeconds) * barSeconds),
    countInUntil: nextDue - CONCERT.goodSeconds,
    judged: NOTES.map((_, index) => (index < from.notes ? 'good' : undefined)),
    strings: [0, 1, 2].map(() => ({ seconds: -9, judgement: 'miss' })),
  };
}

export function bookmarkOf({ notes, combo, earned, precision, crowd }: Concert): SongBookmark {
  return { notes, combo, earned, precision, crowd };
}

/** In thousandths. It parts guests who all got the full points. */
export function accuracyOf(concert: Concert): number {
  return Math.round(clamp(concert.precision / NOTES.length, 0, 1) * 1000);
}

export function pointsOf(concert: Concert): number {
  return Math.round(clamp(concert.earned / (FLAWLESS * CONCERT.fullShare), 0, 1) * MAX_CONCERT_POINTS);
}

/** Judged by the moment of the touch itself, whenever it arrives. */
export function strum(concert: Concert, lane: Lane, seconds: number): Judgement {
  if (seconds < concert.countInUntil) return 'good';
  const index = NOTES.findIndex(
    (note, at) => note.lane === lane && !concert.judged[at] && Math.abs(note.seconds - seconds) <= CONCERT.goodSeconds,
  );
  const note = NOTES[index];
  const judgement = !note ? 'miss' : Math.abs(note.seconds - seconds) <= CONCERT.perfectSeconds ? 'perfect' : 'good';
  if (note) {
    judge(concert, index, judgement);
    concert.precision += 1 - Math.abs(note.seconds - seconds) / CONCERT.goodSeconds;
  }
  concert.strings[lane] = { seconds: concert.seconds, judgement };
  score(concert, judgement);
  return judgement;
}

/** Moves the song on, and returns how many notes went by unplayed. */
export function hear(concert: Concert, seconds: number): number {
  concert.seconds = seconds;
  let missed = 0;
  NOTES.forEach((note, index) => {
    if (concert.judged[index] || note.seconds + CONCERT.goodSeconds + CONCERT.graceSeconds > seconds) return;
    judge(concert, index, 'miss');
    score(concert, 'miss');
    missed++;
  });
  return missed;
}

function judge(concert: Concert, index: number, judgement: Judgement): void {
  concert.judged[index] = judgement;
  concert.notes = Math.max(concert.notes, index + 1);
}

function score(concert: Concert, judgement: Judgement): void {
  const hit = judgement !== 'miss';
  if (hit) concert.earned += multiplierFor(concert.combo) * (judgement === 'perfect' ? 1 : CONCERT.goodShare);
  concert.combo = hit ? concert.combo + 1 : 0;
  concert.crowd = clamp(concert.crowd + (hit ? CONCERT.crowd.hit : CONCERT.crowd.miss), 0, 1);
}
