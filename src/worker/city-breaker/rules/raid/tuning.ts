/** The raid's part of `CONFIG`. Lengths are metres, times seconds, angles radians. A pair is a range. */
// biome-ignore format: tables read best one row to a line
export const RAID_TUNING = {
  raid: {
    ticksPerSecond: 20, timeScales: [1, 2, 4], bunkerScale: 8, askingScale: 2, askingSeconds: 9, longestSeconds: 420,
    senseEvery: 0.5, entrySpeed: 200,
  },
  /** Each blaze, and the missile site, lies at an angle from the line of attack and a distance from the target. */
  practice: {
    seed: 'practice', target: 'yard', fires: 34, spread: 250, missileSite: [1.9, 1500], quietSeconds: [61, 84],
    blazes: [[-1.5, 900], [-2.1, 1500], [-2.7, 950], [1.2, 900], [-0.4, 1000], [0.5, 1500]],
  },
  /** Clearance over the ground at low level, otherwise height over the sea. */
  heights: { low: 330, med: 1900, high: 3800 },
  light: { dawn: 0.6, day: 1, dusk: 0.4, night: 0 },
  aircraft: {
    heavy: { load: 3000, hull: 1.15, speed: 175 },
    light: { load: 1500, hull: 0.9, speed: 195 },
    escort: { load: 0, hull: 0.9, speed: 230 },
    pathfinder: { load: 0, hull: 0.9, speed: 230 },
    jammer: { load: 0, hull: 1, speed: 230 },
    recon: { load: 0, hull: 2, speed: 215 },
  },
  flight: {
    turnRate: 0.34, rollRate: 2.6, climbRate: 130, pitchRate: 2.5, ceiling: 4500, throttleRate: 0.6,
    throttleSpeed: 0.22, acceleration: 0.7, climbDrag: 0.08, doorDrag: 0.07, deadEngineDrag: 0.06,
    fuelSeconds: 350, lowFuel: 0.2, pullUpMargin: 40, pullUpCredit: 300,
    throttleThirst: 0.55, toneBelow: 250, lookAhead: [0, 2, 4, 6], bounce: 220,
  },
  formation: {
    rowGap: 230, stagger: 95, escortSide: 480, escortRows: 1.5, closing: 0.7, stragglerSide: 1.7,
    tight: { side: 160, guns: 1.7, exposure: 1.3, scatter: 0.85 },
    normal: { side: 215, guns: 1, exposure: 1, scatter: 1 },
    loose: { side: 330, guns: 0.45, exposure: 0.7, scatter: 1.25 },
  },
  /** Power is damage to a site of toughness 1, in units of `bombs.damage`. Reach is the blast's radius. */
  stores: {
    fab250: { kg: 250, power: 0.58, reach: 45, fire: 0.08, againstHard: 0.5, scatter: 1 },
    fab500: { kg: 500, power: 1, reach: 60, fire: 0.1, againstHard: 1, scatter: 1 },
    fab1500: { kg: 1500, power: 2.6, reach: 95, fire: 0.16, againstHard: 1.45, scatter: 0.9 },
    incendiary: { kg: 300, power: 0.3, reach: 80, fire: 0.8, againstHard: 0.1, scatter: 1.35 },
    guided: { kg: 3000, power: 4.2, reach: 60, fire: 0.1, againstHard: 1.7, scatter: 0.22 },
  },
  bombs: {
    gravity: 70, carry: 0.78, drift: 1.4, damage: 0.0105, scatter: 38, scatterPerMetre: 0.034, bankScatter: 1.2,
    toeIn: 0.6, trainGap: 42, trainLength: 240, doorSeconds: 1.5, crewError: 95, darkError: 0.8, cloudError: 0.7, markerAid: 0.55,
    marked: 0.85, skillAid: 0.5, sightedWithin: 0.75,
    hung: { train: 0.12, salvo: 0.3, single: 0 }, hungLanding: 0.3, guideSpeed: 75, guidedGlide: 1.35,
    flammable: 3.5, districtRadius: 650, markRange: 6000, markSeconds: 55, flaresEach: 1,
    salvoGap: 0.03, craterShare: 0.36,
  },
  radar: { range: 15_000, mast: 30, samples: 8, alertRate: 0.035, fadeRate: 0.01, jamming: 0.25, noiseRange: 4500, clutter: 0.55 },
  sam: {
    range: 4600, lockSeconds: 7, reload: 26, missiles: 2, speed: 390, life: 16, fuse: 70, damage: [0.5, 1.5],
    floor: 560, lowPenalty: 0.25, notch: 0.36, notchSeconds: 1, chaffBreaks: 0.35, chaff: 5, chaffGap: 1.5, hitChance: 0.65,
    atLeader: 0.3, unwarned: 0.5, outBelow: 0.3, warnAt: 0.4,
  },
  flak: {
    batteries: 13, ships: 4, range: 2900, reload: 3.1, flightSeconds: 2.2, error: 170, errorPerMetre: 0.11, dark: 1.6,
    unwarned: 1.35, burst: 62, damage: [0.1, 0.45], markerDraws: 0.88, lightGunsBelow: 900, lightGunsRate: 3,
  },
  searchlights: {
    count: 16, range: 3000, litWithin: 6000, sweep: 330, follow: 660, catches: 240, cone: 2, slips: 0.55, dusk: 0.55,
    hardTurn: 0.8, circling: 0.45, orbit: 1100, wander: 850, wanderRate: 1.7,
  },
  fighters: {
    most: 9, atNight: 0.22, scrambleAt: 0.6, speed: 285, turnRate: 0.75, gunRange: 520, hitsPerSecond: 0.7,
    damage: [0.15, 0.5], aimedWithin: 0.35, breakTurn: 0.25, scrambleEvery: 3,
    breakAt: 170, breakSeconds: 5, endurance: 105, formationGuns: 0.004, escortGuns: 0.01,
  },
  guns: { range: 1100, cone: 1.2, noseCone: 0.3, kills: 0.55, heating: 0.24, cooling: 0.16, clearedBelow: 0.4 },
  atoll: { each: 1, range: 2600, speed: 620, life: 6, kills: 0.65, gap: 1.5 },
  wave: {
    chance: 0.35, fewestBombers: 9, below: 3000, warning: 6.5, radius: 300, bombs: 5, strikes: 0.2, damage: 0.7,
    toGround: 3,
  },
  damage: {
    fire: 0.2, leak: 0.16, hydraulics: 0.12, fireSeconds: 12, bottles: 2, leakRate: 0.012, isolating: 0.04,
    stiffTurn: 0.45, backupTurn: 0.85, crewRemedy: 0.3,
  },
  /** The crew corrects a course so many radians out, and a sight so many target radii off, or more from afar. */
  calls: { offCourse: 0.3, onLine: 0.35, slackPerMetre: 0.11, foresight: 1, fightersWithin: 4500 },
  autopilot: {
    error: 55, errorPerMetre: 0.04, reaction: 2.5, reachedWithin: 900, doorsAt: 2400, markAt: 4200, chaffAt: 1300,
    gain: 3.2, margin: 300, goAround: 3200, clearOfCity: 6500, guidedError: 0.5, chaffEvery: 5, atollEvery: 7.5,
    overshoot: 600,
  },
  /** A barrage is laid so many seconds ahead of the leader, and opens a little early. Its depth is its height. */
  barrage: {
    sites: 8, ring: [8200, 11_000], unevenness: 0.3, range: 4600, every: 12.5, warning: 6.5, early: 1.5, lasts: 5, radius: 260,
    depth: 300, shellsPerSecond: 2.6, burst: 26, damage: [0.4, 1.7], leaning: 120, margin: 70, sparesRunWithin: 3600,
  },
  /** Aircraft lost for each kilometre in reach, fitted to the autopilot's raids. */
  risk: {
    perKm: {
      flak: { low: 0.07, med: 0.003, high: 0.001 },
      heavy: { low: 0.15, med: 0.2, high: 0.1 },
      sam: { low: 0.017, med: 0.025, high: 0.0125 },
    },
    lockKm: 1.2, spentKm: 7, samples: 4, gates: 36, metresPerLoss: 30_000,
  },
  camera: { seconds: 5, level: 0.3 },
  /** Those at the target are told so many metres before it. Speeds are shares of the cruise. */
  complications: {
    fromDay: 4, toldAt: 8000, settleSeconds: 4,
    cloud: { weight: 2.4, base: 1300, under: 880, radius: 1500, reckoning: 50, blindness: 0.35 },
    decoy: { darkBelow: 0.5, offset: 950, places: 12, radius: 220, markWithin: 2900, luresWithin: 1800, fools: 0.35, foolsMarked: 0.12 },
    pathfinder: { offCourse: 0.5, metres: 4600, seesWithin: 1100, givesUpAt: 4900, orbit: 320 },
    scout: {
      weight: 0.8, metres: 1650, offCourse: 0.25, jink: 0.5, jinkRate: 0.55, burstSeconds: 3, seconds: 36, safeWithin: 5200,
      alertLeft: 0.01,
    },
    straggler: { weight: 1.3, speed: 0.8, coveredBelow: 0.86, restartSeconds: 24, leftBehindAt: 1000, caught: 0.15, hullLeft: 0.6 },
    pursuit: { from: 5000, metres: 3000, spread: 0.5 },
  },
  ace: { commitAt: 3000, overturn: 1.3, underCloud: 1150 },
} as const;
