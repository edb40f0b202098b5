import { PARTY } from '../party/party';

// What people call each other, as pieces of templates, and what else the wording goes by.

/** The partner, to the guest of honour. */
export const DARLING = '{partner~Schatz|{king}}';
/** The elder, to the guest of honour. */
export const CHILD = '{elder~{king:Bub|Madl}|{king}}';
/** The guest of honour, to the elder. */
export const PARENT = '{elder~{elder:Papa|Mama}|{elder}}';
export const THE_KING = '{king:der König|die Königin}';

/** Jokes about the king's sunglasses have a second wording for a king without any. */
export const SHADES = PARTY.people.king.look?.glasses === 'sun';
