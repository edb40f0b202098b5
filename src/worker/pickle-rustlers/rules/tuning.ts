import { ROPES, SHELLS } from '../../../shared/pickle-rustlers/protocol';

/** Distances are in metres, times in seconds and angles in radians. The days have their own table in `days.ts`. */

export const TICKS_PER_SECOND = 60;
export const TICK = 1 / TICKS_PER_SECOND;

/** Dollars for one of each. Daylight is paid by the second. */
export const BOUNTY = { pickles: 100, golden: 300, layers: 25, tanks: 500, king: 1000, daylight: 10 };

/** The gap between any two obstacles is wide enough for the tank. */
export const VALLEY = { radius: 78, clearing: 17, startDistance: 38, gap: 5 };

export const SCENERY = {
  mesa: { count: 4, radius: [4.5, 6], nearest: 44 },
  boulder: { count: 15, radius: [1.7, 2.5], nearest: VALLEY.clearing },
  cactus: { count: 38, radius: [0.6, 0.8], nearest: VALLEY.clearing },
  rock: { count: 34, radius: [0.8, 1.05], nearest: VALLEY.clearing },
} as const;

export const JAR = { radius: 4.6, reach: 13, jumpSeconds: 0.6, jumpEvery: 0.15 };

export const MOUNTS = {
  horse: { radius: 0.95, slowest: 0, cruise: 7, fastest: 13.5, sauced: 22, acceleration: 17, turn: 2.5 },
  tank: { radius: 2.1, slowest: -4, cruise: 7, fastest: 12, sauced: 18, acceleration: 13, turn: 1.9 },
};

export const RIDING = {
  /** How quickly the steering follows the key, so that a tap makes a small correction. */
  steerPerSecond: 9,
  dragPerPickle: 0.045,
  leapSpeed: 10,
  leapSeconds: 0.55,
  /** A mount that runs into something turns along it at this rate. */
  glancePerSecond: 2.6,
  bumpEvery: 0.7,
};

/** How long a press of shoot or lasso waits for the gun or the rope to be ready. */
export const EARLY_PRESS_SECONDS = 0.25;

export const TEARS = { safeSeconds: 2.5, driedBySleep: 2 };

export const LASSO = {
  reach: 10,
  flightSeconds: 0.22,
  missSeconds: 0.45,
  /** A button that is down this long throws again and again, at nothing too. */
  heldOnPurposeSeconds: 0.5,
  ropes: ROPES,
  /** Metres added for each radian that a pickle lies behind. */
  behindCost: 2.5,
};

export const ROPE = { lengths: [4.4, 5, 5.6], reelSpeed: 16, friction: 3.2, spacing: 2.1 };

export const PICKLE = {
  radius: 0.6,
  goldenWorth: 3,
  strollSpeed: 1.6,
  fleeSpeed: 7,
  goldenFleeSpeed: 9.5,
  fearRadius: 16,
  /** They keep this far from the jar, and are born no nearer than this to the rider. */
  shyOfJar: 46,
  shyOfRider: 22,
  respawnSeconds: 1.5,
};

export const SHOTGUN = {
  shells: SHELLS,
  betweenShots: 0.26,
  reloadSeconds: 1.05,
  reach: 16,
  spread: 0.16,
  knockback: 11,
};
export const CANNON = {
  reloadSeconds: 0.85,
  reach: 28,
  blindReach: 18,
  flightSeconds: 0.2,
  blastRadius: 4.5,
  layers: 3,
};
/** Guns find a foe this far off the heading, or all round within arm's length. */
export const AIM = { cone: 0.85, allRound: 8 };

export const ABRAMS = {
  seconds: 20,
  arrivesAfter: 12,
  fallSeconds: 1.2,
  boardingReach: 3.8,
  /** On day 1 it waits until a rider heads home from this far out, or out of patience, and lands in their way. */
  introduction: { fromJar: 34, offCourse: 0.35, ahead: 20, patienceSeconds: 25 },
};

export const SAUCE = {
  seconds: 6,
  mostBottles: 7,
  respawnSeconds: 14,
  pickupReach: 1.6,
  flameEveryTicks: 4,
  flameSeconds: 2.4,
  flameRadius: 1.3,
  burnEvery: 0.45,
  trackOffset: 1.5,
  throwerReach: 13,
  throwerSpread: 0.3,
};

export const ONION = {
  /** By layers left. */
  radius: [0, 0.85, 1.1, 1.5],
  bigLayers: 3,
  lootSpeedShare: 0.85,
  /** A roped pickle tempts a thief as if it were this much nearer. */
  ropedLure: 0.35,
  lungeFrom: 8.5,
  crouchSeconds: 0.45,
  lungeSeconds: 0.5,
  lungeSpeedShare: 2.7,
  lungeEvery: 2.2,
  dazedSeconds: 0.6,
  gloatSeconds: 1.6,
};

export const ONION_TANK = {
  radius: 2.1,
  armour: 6,
  speed: 4.5,
  standOff: 20,
  range: 38,
  lobEvery: 3.4,
  flightSeconds: 1.5,
  blastRadius: 4,
  arrivesAfter: 6,
  returnsAfter: 24,
};

export const KING = {
  layers: 30,
  radius: 3.9,
  speed: 6.2,
  arrivesAfter: 2.5,
  entranceSeconds: 1.8,
  entranceDistance: 19,
  roarSeconds: 1.3,
  huntSeconds: 2,
  /** With this many layers or fewer he is furious, and hunts for only this share of the time between attacks. */
  furiousAt: 15,
  furiousHuntShare: 0.3,
  attackFrom: 34,
  windUpSeconds: 1,
  chargeSeconds: 1.3,
  chargeSpeed: 22,
  leapSeconds: 1.4,
  stompRadius: 7.5,
  restSeconds: 0.8,
  guardsPerCall: 4,
  mostGuards: 8,
};

export const DAY = { lastLightSeconds: 10, curtainSeconds: 2.2 };

/** Riding on needs this much daylight, and starts by throwing back the onions that are near. */
export const EVENING = { shortestSeconds: 5, clears: 14, shove: 40, dazedSeconds: 1.5 };

/** Before day 1, the jar tips over. */
export const OPENING = { seconds: 5, tipsAfter: 1.4 };

/** Factors on a day's plan. */
export const PACE = {
  rodeo: { daylight: 1, foeSpeed: 1, foeInterval: 1, crowd: 1 },
  pony: { daylight: 1.9, foeSpeed: 0.6, foeInterval: 2.2, crowd: 0.45 },
};
