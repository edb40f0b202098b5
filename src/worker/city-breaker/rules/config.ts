/** Every tuning number. Lengths are metres, times seconds or days, goods days of full output. A pair is a range. */
// biome-ignore format: tables read best one row to a line
export const CONFIG = {
  campaign: { days: 60, goal: 0.35, daysToHold: 7, cratersKept: 900, logKept: 5000, headlineMemory: 7 },
  difficulty: {
    cadet: { repair: 0.75, danger: 0.65, patience: 0.6 },
    commander: { repair: 1, danger: 1, patience: 1 },
    marshal: { repair: 1.2, danger: 1.3, patience: 1.2 },
  },

  land: { ring: 14_500, extent: 20_000, cell: 250, hills: 22, hillHeight: [260, 600], hillRadius: [900, 1900] },
  city: { radiusX: 5300, radiusY: 3900, street: 30, avenue: 34, peoplePerHectare: 170, jitter: 170, lookupCell: 300 },
  /** Toughness divides damage. Mending is the share that one crew restores in a day. */
  sites: {
    docks: { radius: 250, toughness: 1.25, mending: 0.055 },
    station: { radius: 210, toughness: 0.95, mending: 0.035 },
    substation: { radius: 120, toughness: 0.4, mending: 0.16 },
    refinery: { radius: 250, toughness: 0.9, mending: 0.05 },
    tanks: { radius: 230, toughness: 0.6, mending: 0.05 },
    mill: { radius: 260, toughness: 1.6, mending: 0.06 },
    works: { radius: 220, toughness: 1.15, mending: 0.055 },
    plant: { radius: 230, toughness: 0.8, mending: 0.03 },
    yard: { radius: 270, toughness: 1.5, mending: 0.065 },
    bridge: { radius: 150, toughness: 0.6, mending: 0.035 },
    airfield: { radius: 420, toughness: 1.4, mending: 0.1 },
    radar: { radius: 130, toughness: 0.3, mending: 0.08 },
    sam: { radius: 150, toughness: 0.3, mending: 0.06 },
    hospital: { radius: 140, toughness: 0.6, mending: 0.05 },
    waterworks: { radius: 160, toughness: 0.7, mending: 0.06 },
  },

  hardKinds: ['bridge', 'station', 'mill'],
  flammableKinds: ['refinery', 'tanks'],

  /** A link's fallback is what the city finds elsewhere once the link is gone. Slack is its capacity when whole. */
  economy: {
    weakest: [0.06, 0.245], second: [0.3, 0.42], others: [0.46, 0.8], assemblyAtMost: [0.29, 0.9],
    slack: [1.15, 1.4], spareAssembly: 0.15, wreckedBelow: 0.25, headroom: 1.1, crossFeed: 0.6, darkGlow: 0.08,
    reserve: { coal: 4, ore: 2.5, fuel: 5, steel: 3.5, bearings: 6, arms: 1.5, depot: 12 },
    rationDays: 4, refinery: [0.2, 1.3], trucksWithoutFuel: 0.4, workforceLoss: 0.25, resolveBonus: 0.1,
  },
  response: {
    crews: 3, withoutFuel: 0.55, resolveBonus: 0.5, hardenAfter: 4, hardenEach: 0.06, hardenMost: 0.55,
    disperseEach: 0.011, disperseMost: 0.15, pontoonAfter: 5, pontoon: 0.1, bridgesDownBelow: 0.3,
    samMoveChance: 0.14, samRing: [3800, 7200], samScatter: 0.8, habitMemory: 0.3, linkPriority: 3,
  },
  people: {
    deadShare: 0.034, injuredShare: 0.09, nightFactor: 1.25, withoutHospital: 1.6, deathsForFullResolve: 9000,
    ruinPerPower: 26, burnPerStep: 5, spread: 0.019, spreadWithoutWater: 0.06, quench: [0.05, 0.13],
    neighbourReach: 270, windPush: 0.08, overnightSteps: 25, lightFallout: 0.25, fireStep: 4, handPumps: 0.3,
    blockReach: 55,
  },
  intel: {
    width: 0.74, highest: 0.86, narrowing: 0.5, strikeLook: 0.2, reconStrip: 900, overclaim: [1.15, 1.9],
    assumedMending: 0.03, staleDays: 5, deliveryError: [-0.07, 0.03], forecastError: 0.14, blindCloud: 0.45,
    nightPhoto: 0.85, wishful: 0.04, newsworthy: 0.09, powerCutsBelow: 0.7, strikeStrip: 500,
  },
  newspaper: { hospital: 0.03, massacre: 120, downed: 2, dark: 0.6, shortage: 0.6, denial: 0.1, mourning: 600, boast: 3 },
  weather: { wind: [2, 15], front: 0.3, clearDays: 3, skew: 1.4, cloudiness: 1.15 },
  command: {
    start: 60, dailyDrain: 1.05, perDamage: 5, perLoss: 1.1, perShortfall: 2.2, warnBelow: 22, noticeDays: 3,
    directiveEvery: 11, directiveDays: 5, directiveDamage: 0.05, obeyed: 9, ignored: 8, protectedHit: 6,
    demandAbove: 0.5,
  },
  wing: {
    strength: { heavy: 12, light: 12, escort: 6, pathfinder: 2, jammer: 2, recon: 2 },
    weekly: { heavy: 3, light: 3, escort: 2, pathfinder: 1, jammer: 1, recon: 1 },
    guided: 8, guidedWeekly: 3, guidedMost: 12, skill: [0.25, 0.6], skillGain: 0.035, tiring: 0.26, resting: 0.17,
    mendDays: 7, warnBelow: 9, groundedBelow: 4, rangeKm: 46, shortestRun: 2500,
  },
  staff: {
    tired: 0.42, fewestBombers: 9, heavy: 8, light: 7, escorts: 4, overcast: 0.78, flatBelow: 0.08,
    reconDays: [2, 5, 9, 18, 30], runIn: 5200, headings: 12, overSea: 0.7, shortestRoute: 25_500,
    dogleg: 0.3, gatesApart: 0.9,
  },
  bots: {
    cutBelow: 0.02, trustDays: 1, perSite: 0.05, obeyBelow: 35, sureBelow: 0.25, lastReconDay: 16, reconCloud: 0.7, commitAt: 3000, weave: 0.5,
    weaveRate: 0.9,
  },
  /** The lowest and highest of n rehearsals hold a new result with a chance of (n - 1) / (n + 1). */
  estimate: { rehearsals: 9, tickSeconds: 0.5, tickWhileAiming: 0.25, staleBy: [-0.15, 0.3] },

  raid: { ticksPerSecond: 20, timeScales: [1, 2, 4], bunkerScale: 8, longestSeconds: 420, senseEvery: 0.5, entrySpeed: 200 },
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
    throttleThirst: 0.55, toneBelow: 250, lookAhead: [0, 2, 4, 6], bounce: 220, trailStep: 20,
  },
  formation: {
    rowGap: 230, stagger: 95, escortSide: 480, escortRows: 1.5, closing: 0.7,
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
  calls: { offCourse: 0.3, onLine: 0.35, slackPerMetre: 0.11, foresight: 1 },
  autopilot: {
    error: 55, errorPerMetre: 0.04, reaction: 2.5, reachedWithin: 900, doorsAt: 2400, markAt: 4200, chaffAt: 1300,
    gain: 3.2, margin: 300, goAround: 3200, clearOfCity: 6500, guidedError: 0.5, chaffEvery: 5, atollEvery: 7.5,
    overshoot: 600,
  },
} as const;
