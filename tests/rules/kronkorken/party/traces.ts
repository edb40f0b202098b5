import { CAST, OCCASION } from '../../../../src/shared/kronkorken/content/cast';

/** Minified code has words as short as Pü, Flo and NAT by chance, so those count only in their own spelling. */
const names = Object.values(CAST).map(({ called, name }) => called ?? name);
const spellings = names.flatMap((name) => (name.length > 4 ? [name, name.toUpperCase(), name.toLowerCase()] : [name]));

/** Anybody or anything from the house party. */
export const HOUSE_TRACES = new RegExp(
  `(?<![\\p{L}+/\\d])(?:${[...spellings, OCCASION.place, OCCASION.place.toUpperCase(), OCCASION.id, 'Haubentaucher', 'ZTUL', 'Ramona', 'Josef'].join('|')})[sS]?(?![\\p{L}+/\\d])`,
  'gu',
);
