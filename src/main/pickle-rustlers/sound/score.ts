/** Sheet music, in semitones from A, eight steps to a bar. */

export const STEPS_PER_BAR = 8;

export interface Part {
  /** For each bar, its chord's root and the third above it. */
  chords: { root: number; third: number }[];
  /** For each step, the note that begins there and for how many steps it is held. */
  melody: ({ note: number; steps: number } | undefined)[];
}

/** A chord is its root, with an `m` if it is minor. In a melody, a dot holds the note before it. */
function part(chords: string, bars: string[]): Part {
  const steps = bars.join(' ').split(' ');
  return {
    chords: chords
      .split(' ')
      .map((chord) => ({ root: Number.parseInt(chord, 10), third: chord.endsWith('m') ? 3 : 4 })),
    melody: steps.map((text, step) => {
      let held = 1;
      while (steps[step + held] === '.') held++;
      return text === '.' ? undefined : { note: Number(text), steps: held };
    }),
  };
}

/** The lonesome verse, in A minor. */
// biome-ignore format: sheet music
export const VERSE = part('0m 0m 3 3 -2 -2 0m 0m 5m 5m 0m 0m -4 -5 0m 0m', [
  '0 . . 7 . . 5 7', '12 . . . . . 10 7', '10 . . 7 . . 3 5', '7 . . . . . . .',
  '5 . . 2 . . -2 2', '5 . 7 . 5 . 2 .', '3 . . 2 . . -2 .', '0 . . . . . . .',
  '8 . . 12 . . 17 .', '15 . 14 . 12 . 8 .', '7 . . 12 . . 15 .', '14 . 12 . 7 . . .',
  '8 . . 12 . . 8 .', '7 . . 11 . . 14 .', '12 . . . 7 . 3 .', '0 . . . . . -2 2',
]);

/** The chorus opens out into C major, and climbs back by way of E. */
// biome-ignore format: sheet music
export const CHORUS = part('3 3 -4 3 3 0m -2 -2 3 3 -4 5m 0m -4 -5 -5', [
  '3 . 7 10 . . 10 12', '10 . 7 . 3 . 5 7', '8 . 12 15 . . 14 12', '10 . . . . . 7 8',
  '10 . 10 12 10 . 7 .', '12 . 12 14 15 . 12 .', '14 . . 10 . . 5 7', '5 . . . . . -2 2',
  '3 . 7 10 . . 10 12', '15 . 14 . 15 . 19 .', '20 . . 19 . . 15 .', '17 . . 12 . . 14 17',
  '19 . . 15 . . 12 .', '15 . . 12 . . 8 .', '7 . 11 . 14 . 17 .', '14 . . . 11 . 7 .',
]);

/** The King's pasodoble, which leans on the half step above A. */
// biome-ignore format: sheet music
export const KINGS_THEME = part('0 1 0 0 0 1 -2m 0 5m 3 1 0 5m 1 1 0', [
  '0 . . 0 0 . 4 .', '5 . . 1 . . 5 .', '4 5 4 1 0 . . .', '-5 . -5 -5 0 . . .',
  '7 . . 7 7 . 4 .', '8 . . 5 . . 8 .', '10 8 7 5 1 . 5 .', '4 . . . . . 7 10',
  '12 . . 12 12 13 12 .', '10 . . 10 10 12 10 .', '8 . . 8 8 10 8 .', '7 . 4 . 7 . 12 .',
  '17 . . 12 . . 8 .', '13 . . 8 . . 5 .', '8 7 5 4 5 . 1 .', '0 . . . 0 0 0 .',
]);
