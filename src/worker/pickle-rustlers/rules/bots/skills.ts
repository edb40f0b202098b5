export interface Skill {
  /** Ticks between two looks at the game. */
  thinkEvery: number;
  /** How many pickles it gathers before it rides home. */
  load: readonly [number, number];
  /** Radians by which its course is off. */
  wobble: number;
  /** At each look: the chance that it gallops, throws at a ringed pickle, shoots at a mark, shoots at nothing, dodges. */
  gallops: number;
  throws: number;
  shoots: number;
  wastes: number;
  dodges: number;
  /** How far it goes out of its way for the tank and for sauce. */
  detour: number;
  /** Whether it rides on at quota, and so always wants a full load. */
  ridesOn: boolean;
  /** Whether its routes make use of the street, the furrows, the mine, the dust devils and the pillars. */
  knowsPlaces: boolean;
  /** Whether it waits for its gun to be ready. */
  timesShots: boolean;
}

const SLEEPER = { ridesOn: false, knowsPlaces: false, timesShots: false };

// biome-ignore format: a table
export const SKILLS = {
  novice: { ...SLEEPER, thinkEvery: 22, load: [1, 2], wobble: 0.3, gallops: 0.8, throws: 0.7, shoots: 0.7, wastes: 0.1, dodges: 0.45, detour: 14 },
  skilled: { ...SLEEPER, thinkEvery: 17, load: [3, 3], wobble: 0.16, gallops: 0.9, throws: 0.75, shoots: 0.65, wastes: 0, dodges: 0.42, detour: 40 },
  middling: { ...SLEEPER, ridesOn: true, thinkEvery: 17, load: [3, 3], wobble: 0.16, gallops: 0.9, throws: 0.75, shoots: 0.65, wastes: 0.03, dodges: 0.42, detour: 40 },
  expert: { ridesOn: true, knowsPlaces: true, timesShots: true, thinkEvery: 8, load: [3, 3], wobble: 0, gallops: 1, throws: 1, shoots: 1, wastes: 0, dodges: 1, detour: 40 },
} satisfies Record<string, Skill>;
