import { strToU8 } from 'fflate';
import { pack } from '../../runtime/packing';

/** What the podium's comic awards go by. A code holds them in this order, so new ones go at the end. */
export const FEATS = [
  'falls',
  'pokes',
  'wrongUses',
  'hints',
  'shots',
  'spills',
  'wrongAccusations',
  'mishaps',
  'encores',
] as const;
export type Feat = (typeof FEATS)[number];

/** One finished game, as it travels from a certificate to the podium. */
export interface Result {
  party: string;
  /** The game's seed, by which a second scan of it is known. */
  run: number;
  name: string;
  greeting: string;
  points: number;
  /** Of the best concert, from 0 to 1000. */
  accuracy: number;
  seconds: number;
  feats: Record<Feat, number>;
}

export const RESULT_VERSION = 1;
export const PODIUM_HASH = '#podium';

/** Packed with a checksum, which shows damage but is no seal against forgery. */
export function resultCode({ party, run, name, greeting, points, accuracy, seconds, feats }: Result): string {
  const fields = [
    RESULT_VERSION,
    party,
    run,
    name,
    greeting,
    points,
    accuracy,
    seconds,
    FEATS.map((feat) => feats[feat]),
  ];
  return pack(strToU8(JSON.stringify(fields)));
}

/** The codes stand behind the `#`, so they never reach a server. */
export function podiumLink(podium: string, codes: readonly string[]): string {
  return `${podium}${PODIUM_HASH}=${codes.join('.')}`;
}
