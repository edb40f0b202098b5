import { HAIR, type Look, PLAIN_LOOK, SKIN } from '../../../../shared/kronkorken/content/look';
import { oneOf } from '../pixels/noise';

const HAIR_COLOURS = [HAIR.brown, HAIR.blond, HAIR.black, HAIR.grey, HAIR.dark];
const CLOTHES = [0x4a7a4a, 0x9a4438, 0x46629a, 0xb08a3a, 0x7a4a86, 0x3a8a8a];

/** A nameless villager, the same for the same seed. */
export function villager(seed: number, own: Partial<Look> = {}): Look {
  const woman = seed % 3 === 1;
  return {
    ...PLAIN_LOOK,
    skin: oneOf([SKIN.fair, SKIN.fair, SKIN.warm, SKIN.tan, SKIN.deep], seed, 1),
    face: oneOf(['oval', 'round'], seed, 2),
    hair: oneOf(woman ? ['bun', 'braids', 'long'] : ['short', 'curls', 'quiff'], seed, 3),
    hairColour: HAIR_COLOURS[seed % HAIR_COLOURS.length] ?? HAIR.brown,
    beard: woman ? undefined : oneOf(['full', 'moustache', undefined], seed, 5),
    mood: oneOf(['smile', 'laugh', 'grin'], seed, 6),
    outfit: woman ? 'gown' : 'tunic',
    cloth: CLOTHES[(seed * 5) % CLOTHES.length] ?? PLAIN_LOOK.cloth,
    holds: 'stein',
    idle: 'toast',
    ...own,
  };
}

const IN_A_SUIT = { skin: 0xecc090, hairColour: HAIR.black, outfit: 'suit', holds: 'cup', idle: 'toast' } as const;
export const MRS_LIN: Look = { ...PLAIN_LOOK, ...IN_A_SUIT, hair: 'bob', lipstick: 0xc03048, cloth: 0x8a8fa0 };
export const MR_CHEN: Look = { ...PLAIN_LOOK, ...IN_A_SUIT, face: 'round', mood: 'laugh', cloth: 0x33477a };
export const MR_WU: Look = { ...PLAIN_LOOK, ...IN_A_SUIT, hair: 'quiff', glasses: 'round', cloth: 0x4a4a58 };
