import { LAST_DAY, type Pace } from '../../../shared/pickle-rustlers/save';
import { type DayBill, MODIFIERS, type Modifier, type Place } from '../../../shared/pickle-rustlers/views';
import { lerp } from '../../../shared/runtime/math';
import { KING, PACE, SAUCE } from './tuning';

export interface DayPlan extends DayBill {
  daylight: number;
  /** How many pickles are at large at any time. */
  pickles: number;
  goldenShare: number;
  /** Onions in the valley at dawn, and the most that will come. */
  posse: number;
  crowd: number;
  onionEvery: number;
  onionSpeed: number;
  bigShare: number;
  onionTanks: number;
  bottles: number;
  railway: boolean;
  devils: number;
}

const USUAL = { pickles: 11, goldenShare: 0.07, onionTanks: 0, kingLayers: 0, storm: false, bottles: 2, modifiers: [] };

const PLACE_PLANS: Record<Place, Pick<DayPlan, 'tip' | 'railway' | 'devils'>> = {
  street: { tip: 'The street is the fast way home.', railway: false, devils: 0 },
  fields: { tip: 'Gallop along the furrows and leap the fences.', railway: false, devils: 0 },
  railway: { tip: 'Gold at the mine. Mind the train!', railway: true, devils: 0 },
  saltFlat: { tip: 'A full dust devil brings a whole load near the jar.', railway: false, devils: 3 },
  canyon: { tip: 'Gold sits on the pillars. Ram them with the tank, or the King!', railway: false, devils: 0 },
};

const at = (place: Place) => ({ ...USUAL, place, ...PLACE_PLANS[place] });

// biome-ignore format: a table
const CAMPAIGN: Omit<DayPlan, 'number'>[] = [
  { ...at('street'), name: 'High Noon', twist: 'The pickles have run off! Few onions today, and slow ones.',
    quota: 6, daylight: 75, posse: 1, crowd: 4, onionEvery: 7, onionSpeed: 3, bigShare: 0.1 },
  { ...at('fields'), name: 'Onion Stampede', twist: 'More onions, coming faster and walking faster.',
    quota: 8, daylight: 75, posse: 9, crowd: 15, onionEvery: 2.2, onionSpeed: 5.1, bigShare: 0.2 },
  { ...at('railway'), name: 'Iron Onion', twist: 'An onion tank! Keep out of its red rings.',
    quota: 9, daylight: 85, posse: 7, crowd: 12, onionEvery: 2.8, onionSpeed: 5.3, bigShare: 0.3, onionTanks: 1 },
  { ...at('saltFlat'), name: 'Dust Devil', twist: 'A dust storm! Steer by the beams, and look for gold.',
    quota: 10, daylight: 80, posse: 9, crowd: 15, onionEvery: 2.2, onionSpeed: 5.5, bigShare: 0.3, onionTanks: 1,
    storm: true, goldenShare: 0.25 },
  { ...at('canyon'), name: 'The Onion King', twist: 'Peel all 30 of his layers, and make your quota too.',
    quota: 8, daylight: 80, posse: 5, crowd: 10, onionEvery: 3.2, onionSpeed: 5.6, bigShare: 0.25, onionTanks: 1,
    kingLayers: KING.layers },
];

/** Each Encore is harder than the last, closing in on the second number without ever passing it. */
const RAMPS = {
  quota: [9, 16],
  posse: [9, 24],
  crowd: [15, 32],
  onionEvery: [2.2, 0.8],
  onionSpeed: [5.5, 7.5],
  bigShare: [0.3, 0.55],
  onionTanks: [1, 3],
} as const;
const ENCORE = { halfwayAfter: 8, daylight: 110, pickles: 14, goldenShare: 0.18 };

const MODIFIER_RULES: Record<Modifier, { text: string; plan: Partial<DayPlan> }> = {
  goldRush: { text: 'Every other pickle is golden.', plan: { goldenShare: 0.5 } },
  dustStorm: { text: 'Steer by the beams.', plan: { storm: true } },
  ironHorse: { text: 'A train runs through.', plan: { railway: true } },
  twisters: { text: 'Dust devils gather the pickles.', plan: { devils: 4 } },
  fiveAlarm: { text: 'Hot Sauce everywhere.', plan: { bottles: SAUCE.mostBottles } },
  bigOnions: { text: 'Every onion is a big one.', plan: { bigShare: 1 } },
  royalVisit: { text: 'The King has grown back.', plan: { kingLayers: KING.layers } },
};

/** The Encores go round this list. */
const ENCORES: [Place, ...Modifier[]][] = [
  ['street', 'goldRush'],
  ['fields', 'fiveAlarm'],
  ['saltFlat', 'ironHorse'],
  ['railway', 'dustStorm'],
  ['canyon', 'royalVisit', 'twisters'],
  ['fields', 'bigOnions', 'twisters'],
  ['street', 'ironHorse', 'dustStorm'],
  ['saltFlat', 'goldRush', 'fiveAlarm'],
  ['railway', 'bigOnions', 'goldRush'],
  ['street', 'royalVisit', 'fiveAlarm'],
];

function encore(count: number): Omit<DayPlan, 'number'> {
  const ramp = ([first, limit]: readonly [number, number]) => lerp(first, limit, count / (count + ENCORE.halfwayAfter));
  const [place, ...modifiers] = ENCORES[(count - 1) % ENCORES.length] ?? ['street'];
  const plan = {
    ...at(place),
    name: `Encore ${count}`,
    twist: modifiers.map((modifier) => `${MODIFIERS[modifier]}! ${MODIFIER_RULES[modifier].text}`).join(' '),
    modifiers,
    quota: Math.round(ramp(RAMPS.quota)),
    daylight: ENCORE.daylight,
    pickles: ENCORE.pickles,
    goldenShare: ENCORE.goldenShare,
    posse: Math.round(ramp(RAMPS.posse)),
    crowd: Math.round(ramp(RAMPS.crowd)),
    onionEvery: ramp(RAMPS.onionEvery),
    onionSpeed: ramp(RAMPS.onionSpeed),
    bigShare: ramp(RAMPS.bigShare),
    onionTanks: Math.round(ramp(RAMPS.onionTanks)),
  };
  return Object.assign(plan, ...modifiers.map((modifier) => MODIFIER_RULES[modifier].plan));
}

export function planDay(number: number, pace: Pace): DayPlan {
  const plan = CAMPAIGN[number - 1] ?? encore(number - LAST_DAY);
  const factor = PACE[pace];
  return {
    ...plan,
    number,
    daylight: Math.round(plan.daylight * factor.daylight),
    posse: Math.ceil(plan.posse * factor.crowd),
    crowd: Math.ceil(plan.crowd * factor.crowd),
    onionEvery: plan.onionEvery * factor.foeInterval,
    onionSpeed: plan.onionSpeed * factor.foeSpeed,
  };
}
