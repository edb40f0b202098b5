import type { Pace, Progress } from './save';

/** A medal's place in this list is also its worth in stars. */
export const MEDALS = ['none', 'bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

/**
 * What one day must earn for bronze, silver and gold, for each of the five days. Three rides in four of the
 * `skilled`, `middling` and `expert` bots reach about so much.
 */
// biome-ignore format: a table
const MEDAL_BOUNTIES: Record<Pace, readonly (readonly [number, number, number])[]> = {
  rodeo: [[1500, 5000, 9000], [2500, 4500, 7500], [2500, 5000, 10_000], [3000, 5000, 11_000], [4500, 6500, 12_000]],
  pony: [[2500, 17_000, 28_000], [3000, 13_000, 22_000], [3000, 13_000, 34_000], [4000, 14_000, 38_000], [5000, 14_000, 40_000]],
};

/** Empty for an Encore, which has no medals. */
export function medalBounties(day: number, pace: Pace): readonly number[] {
  return MEDAL_BOUNTIES[pace][day - 1] ?? [];
}

/** 0 to 3, for what a day that was won earned by itself. */
export function starsFor(day: number, pace: Pace, bounty: number): number {
  return medalBounties(day, pace).filter((needed) => bounty >= needed).length;
}

export function medalFor(day: number, pace: Pace, bounty: number): Medal {
  return MEDALS[starsFor(day, pace, bounty)] ?? 'none';
}

/** Each day's best medal, at whichever pace it was won. */
export function starsByDay({ bestDays }: Progress): number[] {
  return MEDAL_BOUNTIES.rodeo.map((_, index) =>
    Math.max(
      starsFor(index + 1, 'rodeo', bestDays.rodeo[index] ?? 0),
      starsFor(index + 1, 'pony', bestDays.pony[index] ?? 0),
    ),
  );
}

export function starsOf(progress: Progress): number {
  return starsByDay(progress).reduce((sum, stars) => sum + stars);
}
