/** The first of each list is what a new rider has. None of them changes a rule. */
export const HATS = ['ten-gallon', 'sombrero', 'stovepipe', 'coonskin', 'bowler', 'jar-lid', 'crown'] as const;
export const HORSES = ['chestnut', 'pinto', 'palomino', 'midnight', 'zebra', 'unicorn'] as const;

/** Of shirt, hat and saddle blanket. Green and purple are taken by pickles and onions. */
export const RIDER_COLOURS = {
  blue: 0x2a9fe0,
  red: 0xe8402c,
  yellow: 0xffc41e,
  white: 0xf6f2ea,
  teal: 0x12c2b4,
  black: 0x34303a,
} as const;

export type Hat = (typeof HATS)[number];
export type Horse = (typeof HORSES)[number];
export type RiderColour = keyof typeof RIDER_COLOURS;

export interface Outfit {
  hat: Hat;
  horse: Horse;
  colour: RiderColour;
}

/** For each seat, until its rider chooses another. */
export const USUAL_OUTFITS = [
  { hat: 'ten-gallon', horse: 'chestnut', colour: 'blue' },
  { hat: 'sombrero', horse: 'pinto', colour: 'red' },
  { hat: 'stovepipe', horse: 'midnight', colour: 'yellow' },
  { hat: 'coonskin', horse: 'palomino', colour: 'white' },
] as const satisfies Outfit[];
