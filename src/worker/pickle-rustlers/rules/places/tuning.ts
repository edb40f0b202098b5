/** The five places, in metres, seconds and radians. A `footing` is a factor on a mount's speed. */

/** It runs north and south through the jar. Each block of shops stands with its long side to the street. */
export const STREET = {
  halfWidth: 7,
  footing: 1.6,
  strays: { share: 0.35, fromJar: [58, 70] as const, aside: 7 },
  blocks: { radius: 3.6, halfLength: 4, aside: 12.5, along: [27, 49], slack: 1 },
};

export const FIELDS = {
  count: 5,
  distance: 43,
  /** The first lies this far round from the start, and the others follow at even steps. */
  firstAt: 0.87,
  apart: 1.135,
  halfLength: { homeward: 20, crosswise: 14 },
  halfWidth: 11,
  /** The furrows of this many point at the jar, and the others' run across the way there. */
  pointingHome: 3,
  footing: { along: 1.6, across: 0.45 },
  /** This share of the pickles hides at the fields' far sides, so many metres from the jar. */
  strays: { share: 0.75, fromJar: [54, 68] as const, aside: 8 },
  /** A fence closes each end of a field. */
  fence: { panels: 4, radius: 0.3 },
};

export const RAILWAY = { fromJar: 27, halfWidth: 1.7, swing: 1.1 };

export const TRAIN = {
  length: 38,
  speed: 24,
  firstAfter: 9,
  /** From leaving the valley to coming back. */
  awaySeconds: 9,
  warningSeconds: 3,
  /** Golden dills wait this far inside the mine's mouth, and stray no further from there. */
  mine: { yard: 12, mostGolden: 3 },
};

export const SALT_FLAT = { sceneryKept: 0.3 };

export const DEVIL = {
  /** It picks pickles up within `pull`, and tears them off the rope of a rider within `radius`. */
  radius: 2.6,
  pull: 10,
  sparesSeconds: 2.5,
  holds: 3,
  /** It circles the jar at the first distance while it is full, and drifts out to the second to fill up again. */
  path: { full: 29, hungry: 58, drift: 2.6 },
  speed: 5,
  whirl: { radius: 2.4, perSecond: 3 },
};

export const CANYON = {
  radius: 66,
  pillars: { count: 10, radius: 2.2, rings: [26, 42] },
  dill: { fallsAhead: 3, dazedSeconds: 7 },
  /** What it costs the King to charge into a pillar. */
  crash: { layers: 3, stunnedSeconds: 2.6 },
};
