/** Distances are in metres, times in seconds and angles in radians. */

export const ROUND = {
  most: 3,
  countSeconds: 3,
  seconds: 55,
  verdictSeconds: 2.6,
  /** The days whose places the rounds are drawn from. */
  places: [1, 2, 3, 4, 5],
  startLine: { fromJar: 24, spacing: 3 },
  /** Enough onions to be a nuisance: the rivals are the trouble here. */
  onions: { crowd: 4, onionEvery: 6, onionSpeed: 4, bigShare: 0.1 },
  bottles: 2,
  tankAfter: 16,
};

/** All pickles come in one herd at a time, too few to fill every rope, which keeps rivals at close quarters. */
export const HERD = {
  perRider: 2,
  spare: 1,
  fromJar: 47,
  radius: 7,
  goldenShare: 0.05,
  every: 12,
  /** The next comes this soon after the last is caught. */
  soonest: 2.5,
  mostLoose: 14,
  /** With less daylight than this, the only herd to come is the gold rush. */
  lastCall: 28,
};

/** Every round ends in a race for one herd that is mostly gold, on the side of whoever is last, so that few leads are safe. */
export const GOLD_RUSH = { secondsLeft: 20, share: 0.6 };

export const RIVALRY = {
  rustleReach: 9,
  /** A pickle must have been on its rope this long. */
  settleSeconds: 0.7,
  /** Nobody is robbed this near the jar, so lying in wait there does not pay. */
  sanctuary: 20,
  shotgunReach: 13,
  /** Unlike an onion, a rival must be in front of the gun. */
  cone: 0.5,
  /** After a loss nobody can take more. For the first part of that time the loser cannot throw. */
  guardedSeconds: 2.6,
  fumbleSeconds: 0.9,
  speedKept: 0.45,
  /** How many pickles each knocks loose. */
  loosened: { shotgun: 1, cannon: 2, fire: 1, tank: 3, tear: 1 },
  cannonReach: 22,
};

/** The help for whoever is last, and this many dollars behind. */
export const SECOND_WIND = { behind: 500, speedShare: 1.1 };

/** What each rider after the first adds to a Posse's day, as a share of one rider's. */
export const POSSE = { quota: 1, pickles: 0.5, crowd: 0.5, posse: 0.5 };

export const RESCUE = { reach: 13, tears: 3, safeSeconds: 3.5 };

/** A gunner swings the turret at this rate besides the tank's own, and reloads this many times as fast. */
export const TURRET = { boardingReach: 4.5, extraTurn: 1.2, reloadTimes: 2, stepOff: 3.5 };
