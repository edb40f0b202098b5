import { type Hat, type Horse, type Outfit, USUAL_OUTFITS } from './outfits';

export interface Unlock {
  name: string;
  /** A day's bronze is one star, silver two and gold three. */
  stars: number;
}

export const HAT_UNLOCKS: Record<Hat, Unlock> = {
  'ten-gallon': { name: 'Ten-gallon', stars: 0 },
  sombrero: { name: 'Sombrero', stars: 1 },
  stovepipe: { name: 'Stovepipe', stars: 3 },
  coonskin: { name: 'Coonskin', stars: 5 },
  bowler: { name: 'Bowler', stars: 8 },
  'jar-lid': { name: 'Jar lid', stars: 11 },
  crown: { name: 'Crown', stars: 15 },
};

export const HORSE_UNLOCKS: Record<Horse, Unlock> = {
  chestnut: { name: 'Chestnut', stars: 0 },
  pinto: { name: 'Pinto', stars: 2 },
  palomino: { name: 'Palomino', stars: 4 },
  midnight: { name: 'Midnight', stars: 6 },
  zebra: { name: 'Zebra', stars: 10 },
  unicorn: { name: 'Unicorn', stars: 13 },
};

/** The names of what a player gains on the way from one count of stars to another. */
export function unlockedBetween(before: number, after: number): string[] {
  return [...Object.values(HAT_UNLOCKS), ...Object.values(HORSE_UNLOCKS)]
    .filter(({ stars }) => stars > before && stars <= after)
    .map(({ name }) => name);
}

/** An outfit with the usual hat or horse in place of one that is not earned, as after another save is loaded. */
export function earnedOutfit({ hat, horse, colour }: Outfit, stars: number): Outfit {
  const [usual] = USUAL_OUTFITS;
  return {
    hat: HAT_UNLOCKS[hat].stars <= stars ? hat : usual.hat,
    horse: HORSE_UNLOCKS[horse].stars <= stars ? horse : usual.horse,
    colour,
  };
}
