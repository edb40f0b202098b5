import { useEffect } from 'preact/hooks';
import { BAR_SECONDS, syllablesOf } from '../../../shared/kronkorken/verse';
import type { Outcome } from '../../../shared/kronkorken/views';
import { gstanzlSong } from '../sounds/gstanzl';
import { performed } from '../sounds/performance';

/** The music starts about this long after it is asked for, with one bar for the upbeat. */
const FIRST_STRESS_SECONDS = BAR_SECONDS + 0.1;

/** Sings a verse once, and lights each syllable as it is sung. An outcome makes it the king's answer. */
export function Verse({ sung, outcome }: { sung: string; outcome: Outcome | undefined }) {
  const syllables = syllablesOf(sung);
  useEffect(() => {
    const song = gstanzlSong(syllables, outcome);
    performed.value = song;
    return () => {
      if (performed.peek() === song) performed.value = undefined;
    };
  }, []);
  return (
    <p class="words verse">
      {syllables.map(({ text, stressed, at }) => (
        <span
          key={at}
          class={stressed ? 'stressed' : ''}
          style={{ animationDelay: `${FIRST_STRESS_SECONDS + at * BAR_SECONDS}s` }}
        >
          {text}
        </span>
      ))}
    </p>
  );
}
