import { tidyName } from '../../main/runtime/share/picture';

/** One clean line, never shortened: what is too long is for `problemsOf` to name. */
export const tidy = (typed: string) => tidyName(typed.replace(/[\u200b\ufeff]/g, ''), Number.POSITIVE_INFINITY);

export const lengthOf = (typed: string) => [...tidy(typed)].length;

export const linesOf = (typed: string) =>
  typed
    .split(/[\r\n]+/)
    .map(tidy)
    .filter(Boolean);

/** "50", "50." and "50 Jahre" all mean 50. */
export const ageOf = (typed: string) => Number(/^(\d+)\.?(?: ?(?:Jahre|Geburtstag))?$/i.exec(tidy(typed))?.[1]);
