/** One syllable of a sung Gstanzl. Its text keeps the space or line break that follows it. */
export interface Syllable {
  text: string;
  stressed: boolean;
  /** In bars from the first stress. An upbeat comes before 0. */
  at: number;
}

/** Three quick beats. */
export const BAR_SECONDS = 0.72;

const STRESS = 'ˈ';
const VOWELS = 'aeiouyäöüáéíóúàèìòù';
const CONSONANT = `[^${VOWELS}ˈ·\\s]`;
/** Of the consonants between two vowels, the last goes to the next syllable. "sch", "ch" and "ck" count as one. */
const ONSET = `(?:sch|ch|ck|${CONSONANT})?[${VOWELS}]`;
const SYLLABLE = new RegExp(`[^${VOWELS}]*[${VOWELS}]+${CONSONANT}*?(?:(?=${ONSET}|[ˈ·])|\\s+|$)|[^]+`, 'gi');

export const withoutMarks = (verse: string) => verse.replace(/[ˈ·]/g, '');

/** Lays a marked verse on the bars: each stress opens one, and the syllables up to the next share it. */
export function syllablesOf(verse: string): Syllable[] {
  const bars: string[][] = [[]];
  for (const part of verse.match(SYLLABLE) ?? []) {
    if (part.includes(STRESS)) bars.push([]);
    bars.at(-1)?.push(part);
  }
  return bars.flatMap((parts, index) =>
    parts.map((part, position) => {
      const stressed = part.includes(STRESS);
      // In three-four time a lone weak syllable waits for the third beat, and a crowd of them hurries.
      const beatsLeft = (parts.length - position) / Math.max(3, parts.length);
      return { text: withoutMarks(part), stressed, at: stressed ? index - 1 : index - beatsLeft };
    }),
  );
}
