import type { Outfit } from '../outfits';

export const MOST_RIDERS = 4;
/** Weakest first. */
export const STRENGTHS = ['greenhorn', 'wrangler', 'gunslinger'] as const;

export type Strength = (typeof STRENGTHS)[number];
export type ModeName = 'showdown' | 'posse';

export interface Member {
  outfit: Outfit;
  /** Unset for a person. */
  bot?: Strength;
}

/** Who rides. People come first, in the order of their seats. */
export interface Lineup {
  members: Member[];
  /** Two people at opposite ends of a tablet that lies flat. */
  facing: boolean;
}

export function peopleIn({ members }: Lineup): number {
  return members.filter((member) => !member.bot).length;
}
