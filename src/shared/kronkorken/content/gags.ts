import type { Cue } from '../protocol';
import { PARENT } from './address';

export interface GagTiming {
  seconds: number;
  /** Each sound with the share of the gag that has passed by then. */
  sounds: readonly (readonly [share: number, cue: Cue])[];
  caption?: string;
}

/** The short animations, which a tap skips. `view/gags/` draws them. */
// biome-ignore format: one gag a line
const TABLE = {
  fire: { seconds: 3.6, sounds: [[0.05, 'whoosh'], [0.3, 'blaze'], [0.55, 'blaze']] },
  bite: { seconds: 5, sounds: [[0.05, 'whoosh'], [0.3, 'crumble'], [0.55, 'bell'], [0.75, 'blaze']] },
  dive: { seconds: 3, sounds: [[0.15, 'splash'], [0.4, 'gulp'], [0.75, 'splash']] },
  chainsaw: { seconds: 2.6, sounds: [[0.15, 'saw'], [0.4, 'saw']] },
  sneeze: { seconds: 3.6, sounds: [[0.4, 'sneeze'], [0.7, 'saw'], [0.85, 'cap']] },
  pigeons: { seconds: 2.6, sounds: [[0.15, 'whoosh'], [0.3, 'crumble'], [0.5, 'crumble']] },
  summit: { seconds: 4.4, sounds: [[0.12, 'spring'], [0.55, 'yodel'], [0.85, 'whoosh']] },
  blue: { seconds: 2.6, sounds: [[0.3, 'splash'], [0.5, 'splash']] },
  evaporate: { seconds: 2, sounds: [[0.3, 'blaze']] },
  quench: { seconds: 3, sounds: [[0.1, 'gulp'], [0.4, 'blaze']] },
  unmask: { seconds: 2.6, sounds: [[0.05, 'rattle'], [0.4, 'fanfare']] },
  surprise: { seconds: 4, sounds: [[0.1, 'step'], [0.25, 'step'], [0.55, 'fanfare']] },
  steamEars: { seconds: 3, sounds: [[0.1, 'gulp'], [0.35, 'whistle']], caption: `${PARENT} kippt den Gaoliang und pfeift wie ein Teekessel.` },
  lantern: { seconds: 3, sounds: [[0.1, 'gulp'], [0.35, 'caught']], caption: `${PARENT} leuchtet wie ein Lampion und hebt ein wenig ab.` },
  colours: { seconds: 3, sounds: [[0.1, 'gulp'], [0.35, 'spring']], caption: '58 Prozent. Du schmeckst Farben.' },
  dragon: { seconds: 3, sounds: [[0.1, 'gulp'], [0.35, 'blaze']], caption: 'Du atmest kurz aus. Die Enten sind jetzt durch.' },
  mandarin: { seconds: 3.4, sounds: [[0.1, 'gulp'], [0.35, 'yodel'], [0.8, 'crumble']], caption: 'Du sprichst kurz fließend Mandarin. Dann nichts mehr.' },
} satisfies Record<string, GagTiming>;

export type GagName = keyof typeof TABLE;
export const GAGS: Record<GagName, GagTiming> = TABLE;

/** One for each Gaoliang that either side can be made to drink. */
export const SHOTS = {
  elder: ['steamEars', 'lantern'],
  king: ['colours', 'dragon', 'mandarin'],
} as const satisfies Record<string, readonly GagName[]>;
