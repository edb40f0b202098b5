import { RAID_TUNING } from './raid/tuning';

/** Every tuning number. Lengths are metres, times seconds or days, goods days of full output. A pair is a range. */
// biome-ignore format: tables read best one row to a line
export const CONFIG = {
  campaign: { days: 60, goal: 0.35, daysToHold: 7, cratersKept: 900 },
  /** Preparedness is the share of every weakness that the city has made good. A project begins every so many days. */
  difficulty: {
    cadet: { repair: 0.85, danger: 0.65, patience: 0.6, preparedness: 0.08, projectGap: 7 },
    commander: { repair: 1.08, danger: 1, patience: 1, preparedness: 0.13, projectGap: 6 },
    marshal: { repair: 1.24, danger: 1.3, patience: 1.2, preparedness: 0.21, projectGap: 5 },
  },

  land: { ring: 14_500, extent: 20_000, cell: 250, hills: 22, hillHeight: [260, 600], hillRadius: [900, 1900] },
  city: { radiusX: 5300, radiusY: 3900, street: 30, avenue: 34, peoplePerHectare: 170, jitter: 170, lookupCell: 300 },
  /** Toughness divides damage. Mending is the share that one crew restores in a day. */
  sites: {
    docks: { radius: 250, toughness: 1.25, mending: 0.075 },
    station: { radius: 210, toughness: 0.95, mending: 0.055 },
    substation: { radius: 120, toughness: 0.4, mending: 0.11 },
    refinery: { radius: 250, toughness: 0.9, mending: 0.07 },
    tanks: { radius: 230, toughness: 0.6, mending: 0.07 },
    mill: { radius: 260, toughness: 1.6, mending: 0.07 },
    works: { radius: 220, toughness: 1.15, mending: 0.075 },
    plant: { radius: 230, toughness: 0.8, mending: 0.035 },
    yard: { radius: 270, toughness: 1.5, mending: 0.075 },
    bridge: { radius: 150, toughness: 0.6, mending: 0.05 },
    airfield: { radius: 420, toughness: 1.4, mending: 0.1 },
    radar: { radius: 130, toughness: 0.3, mending: 0.08 },
    sam: { radius: 150, toughness: 0.3, mending: 0.06 },
    hospital: { radius: 140, toughness: 0.6, mending: 0.05 },
    waterworks: { radius: 160, toughness: 0.7, mending: 0.06 },
    project: { radius: 210, toughness: 0.75, mending: 0 },
  },

  hardKinds: ['bridge', 'station', 'mill'],
  flammableKinds: ['refinery', 'tanks'],

  /** A link's fallback is what the city finds elsewhere once the link is gone. Slack is its capacity when whole. */
  economy: {
    weakest: [0.06, 0.245], second: [0.3, 0.42], others: [0.44, 0.76], assemblyAtMost: [0.1, 0.8],
    withoutFuel: [0.7, 0.9], eachLorryWorks: 0.13,
    slack: [1.04, 1.16], spareAssembly: 0.12, wreckedBelow: 0.25, crossFeed: 0.6, darkGlow: 0.08,
    /** A stock makes up half of a shortage when it holds `halfAt`, and more of it when it is fuller. */
    stocks: {
      coal: { first: 2, most: 2, halfAt: 0.7 },
      ore: { first: 1.5, most: 1.5, halfAt: 1 },
      fuel: { first: 2, most: 2, halfAt: 0.7 },
      steel: { first: 1.5, most: 1.5, halfAt: 1 },
      bearings: { first: 2.5, most: 2.5, halfAt: 0.7 },
      arms: { first: 1, most: 1, halfAt: 1 },
      depot: { first: 11.6, most: 26, halfAt: 8 },
    },
    restocking: 0.54, spareHands: 0.02, workforceLoss: 0.25, resolveBonus: 0.1,
  },
  /** Works this near the docks fuel at their oil quay. So much gets round a wrecked substation or fuel store. */
  network: { oilQuayReach: 2300, roundRelay: 0.3 },
  response: {
    crews: 3, secondCrew: 0.4, withoutFuel: 0.7, emergencyPerQuietNight: 0.9, resolveBonus: 0.5, hardenAfter: 4, hardenEach: 0.04, hardenMost: 0.35,
    pontoonAfter: 5, pontoon: 0.1, bridgesDownBelow: 0.3,
    samMoveChance: 0.14, samRing: [3800, 7200], samScatter: 0.8, habitMemory: 0.3, linkPriority: 3,
  },
  /** Each stands so far away from the site that it mimics, from a district's middle, or from the city's. */
  projects: {
    firstDay: 5, days: 6, rushedDays: 4, relief: 0.25, abandonedBelow: 0.55, delayPerDamage: 8, feared: 3,
    away: { decoy: 1250, dispersal: 250, bypass: 5900, belt: 7000 }, dryMargin: 260, elbowRoom: 650,
    decoyDays: 14, beltHalfLength: 1300,
  },
  /** It burns so many days' deliveries from the depots each day. */
  offensive: {
    plannedDay: 41, notice: 4, forcedBelow: 0.43, burns: 0.45, repair: 1.25, crews: 2, fighters: 1.4, kmPerDay: 9, standingPerKm: 0.4,
  },
  leaders: {
    count: 3, walksHome: 0.5,
    none: { aimInLight: 1, aimInDark: 1, danger: 1, tiring: 1 },
    traits: {
      hawk: { aimInLight: 0.8, aimInDark: 0.9, danger: 1, tiring: 1 },
      owl: { aimInLight: 1, aimInDark: 0.75, danger: 1, tiring: 1 },
      fox: { aimInLight: 1.06, aimInDark: 1.06, danger: 0.75, tiring: 1 },
      shepherd: { aimInLight: 1, aimInDark: 1, danger: 1, tiring: 0.65 },
      witness: { aimInLight: 1, aimInDark: 1, danger: 1, tiring: 1 },
    },
  },
  requisitions: {
    firstDay: 6, guidedBombs: 10, newBombers: 4, sabotageDays: 6, leaveSkill: 0.1, gratitude: 15, fuseDays: 10,
    warned: 0.5, sighted: 0.85, armoured: 0.75, fused: 0.75, mined: 0.7,
    prices: {
      guided: { standing: 6 }, agent: { standing: 8 }, squadron: { standing: 10 }, saboteurs: { standing: 7 },
      leaflets: { standing: 9 },
      sights: { groundedDays: 2 }, armour: { groundedDays: 1 }, leave: { groundedDays: 1 },
      fuses: { bombers: 4, awayDays: 7 }, mines: { bombers: 6, awayDays: 7 }, loan: { bombers: 5, awayDays: 7 },
    },
  },
  people: {
    deadShare: 0.034, injuredShare: 0.09, nightFactor: 1.25, withoutHospital: 1.6, deathsForFullResolve: 9000,
    ruinPerPower: 26, burnPerStep: 5, spread: 0.019, spreadWithoutWater: 0.06, quench: [0.05, 0.13],
    neighbourReach: 270, windPush: 0.08, overnightSteps: 25, lightFallout: 0.25, fireStep: 4, handPumps: 0.3,
    blockReach: 55,
  },
  intel: {
    width: 0.74, highest: 0.86, narrowing: 0.42, strikeLook: 0.2, reconStrip: 900, overclaim: [1.15, 1.9],
    assumedMending: 0.9, assumedSlack: 1.1, staleDays: 5, deliveryError: [-0.04, 0.02], forecastError: 0.14, blindCloud: 0.45,
    nightPhoto: 0.85, wishful: 0.04, newsworthy: 0.075, powerCutsBelow: 0.7, strikeStrip: 500,
  },
  newspaper: {
    hospital: 0.03, massacre: 60, downed: 2, dark: 0.6, shortage: 0.7, denial: 0.1, mourning: 250, boast: 3,
    often: 3, nearMiss: 450, homeLostAt: 45, graveAt: 80,
  },
  /** A link counts as cut with less than this share working, and as hurting if it lets less than that through. Deep cuts leave so much output. */
  diagnosis: { cutBelow: 0.35, hurtingBelow: 0.9, deepBelow: 0.28 },
  weather: { wind: [2, 15], front: 0.3, clearDays: 3, skew: 1.4, cloudiness: 1.15 },
  command: {
    start: 60, dailyDrain: 0.95, perDamage: 5, perLoss: 1.1, perShortfall: 2.2, warnBelow: 22, noticeDays: 3,
    directiveEvery: 11, directiveDays: 5, directiveDamage: 0.05, obeyed: 9, ignored: 8, protectedHit: 6,
    demandAbove: 0.5,
  },
  wing: {
    strength: { heavy: 12, light: 12, escort: 6, pathfinder: 2, jammer: 2, recon: 2 },
    weekly: { heavy: 3, light: 3, escort: 2, pathfinder: 1, jammer: 1, recon: 1 },
    guided: 8, guidedWeekly: 3, guidedMost: 12, skill: [0.25, 0.6], skillGain: 0.035, tiring: 0.2, resting: 0.2,
    mendDays: 7, warnBelow: 9, groundedBelow: 4, rangeKm: 46, shortestRun: 2500,
  },
  staff: {
    tired: 0.42, fewestBombers: 9, heavy: 8, light: 7, escorts: 4, overcast: 0.78,
    reconDays: [2, 4, 11, 24], runIn: 5200, headings: 12, shortestRoute: 25_500,
    riskPerMetre: 0.00001, dogleg: 0.3, gatesApart: 0.9, linksWatched: 2, pressingDays: 3, worthARaid: 0.12, anxiousBelow: 35, mayBeWeakBelow: 0.45,
    guessWiderThan: 0.6,
    wishes: ['sights', 'fuses', 'armour', 'squadron', 'agent', 'saboteurs', 'leave', 'guided', 'leaflets', 'mines'],
    /** What one raid is reckoned to destroy of a site of toughness 1, and over how many days its worth is judged. */
    raidPower: 0.55, horizon: 2,
  },
  /** The lowest and highest of n rehearsals hold a new result with a chance of (n - 1) / (n + 1). */
  estimate: { rehearsals: 9, tickSeconds: 0.5, tickWhileAiming: 0.25, staleBy: [-0.15, 0.3] },

  ...RAID_TUNING,
} as const;
