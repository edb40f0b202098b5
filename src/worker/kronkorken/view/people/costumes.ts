import type { Look } from '../../../../shared/kronkorken/content/look';
import { lookOf } from './figure';

export const KING = lookOf('king');

/** What the chainsaw leaves of the royal robe. */
export const IN_NIGHTSHIRT: Look = { ...KING, outfit: 'overalls', cloth: KING.skin, trim: 0xf8c8d8 };
