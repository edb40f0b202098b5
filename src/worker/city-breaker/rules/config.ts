import { RAID_TUNING } from './raid/tuning';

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
    cutBelow: 0.02, trustDays: 1, perSite: 0.05, obeyBelow: 35, sureBelow: 0.25, lastReconDay: 16, reconCloud: 0.7,
  },
  /** The lowest and highest of n rehearsals hold a new result with a chance of (n - 1) / (n + 1). */
  estimate: { rehearsals: 9, tickSeconds: 0.5, tickWhileAiming: 0.25, staleBy: [-0.15, 0.3] },

  ...RAID_TUNING,
} as const;
