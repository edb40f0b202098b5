import type { DayBill } from '../../../shared/pickle-rustlers/protocol';
import type { Pace } from '../../../shared/pickle-rustlers/save';
import { lerp } from '../../../shared/runtime/math';
import { KING, PACE } from './tuning';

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
}

const USUAL = { pickles: 11, goldenShare: 0.07, onionTanks: 0, kingLayers: 0, storm: false };

// biome-ignore format: a table
const CAMPAIGN: Omit<DayPlan, 'number'>[] = [
  { ...USUAL, name: 'High Noon', twist: 'The pickles have run off! Few onions today, and slow ones.',
    quota: 6, daylight: 75, posse: 1, crowd: 4, onionEvery: 7, onionSpeed: 3, bigShare: 0.1 },
  { ...USUAL, name: 'Onion Stampede', twist: 'More onions, coming faster and walking faster.',
    quota: 8, daylight: 75, posse: 9, crowd: 15, onionEvery: 2.2, onionSpeed: 4.5, bigShare: 0.2 },
  { ...USUAL, name: 'Iron Onion', twist: 'The onions have a tank. Keep out of the red rings!',
    quota: 9, daylight: 85, posse: 4, crowd: 9, onionEvery: 3.4, onionSpeed: 4.5, bigShare: 0.3, onionTanks: 1 },
  { ...USUAL, name: 'Dust Devil', twist: 'A dust storm! Steer by the beams, and look for gold.',
    quota: 10, daylight: 80, posse: 7, crowd: 13, onionEvery: 2.6, onionSpeed: 5.3, bigShare: 0.3, onionTanks: 1,
    storm: true, goldenShare: 0.25 },
  { ...USUAL, name: 'The Onion King', twist: 'Peel all 30 of his layers, and make your quota too.',
    quota: 8, daylight: 80, posse: 5, crowd: 10, onionEvery: 3.2, onionSpeed: 5.6, bigShare: 0.25, onionTanks: 1,
    kingLayers: KING.layers },
];

export const LAST_DAY = CAMPAIGN.length;

/** Each Encore is harder than the last, closing in on the second number without ever passing it. */
const ENCORE = {
  halfwayAfter: 8,
  quota: [9, 16],
  posse: [9, 24],
  crowd: [15, 32],
  onionEvery: [2.2, 0.8],
  onionSpeed: [5.4, 7.5],
  bigShare: [0.3, 0.55],
  onionTanks: [1, 3],
  daylight: 110,
  stormEvery: 3,
  kingEvery: 5,
} as const;

function encore(count: number): Omit<DayPlan, 'number'> {
  const ramp = ([first, limit]: readonly [number, number]) => lerp(first, limit, count / (count + ENCORE.halfwayAfter));
  const king = count % ENCORE.kingEvery === 0;
  const storm = !king && count % ENCORE.stormEvery === 0;
  return {
    name: `Encore ${count}`,
    twist: king
      ? 'The King has grown back.'
      : storm
        ? 'The dust is back, with company.'
        : 'Ever more onions, ever faster.',
    quota: Math.round(ramp(ENCORE.quota)),
    daylight: ENCORE.daylight,
    pickles: 14,
    goldenShare: storm ? 0.3 : 0.18,
    posse: Math.round(ramp(ENCORE.posse)),
    crowd: Math.round(ramp(ENCORE.crowd)),
    onionEvery: ramp(ENCORE.onionEvery),
    onionSpeed: ramp(ENCORE.onionSpeed),
    bigShare: ramp(ENCORE.bigShare),
    onionTanks: Math.round(ramp(ENCORE.onionTanks)),
    kingLayers: king ? KING.layers : 0,
    storm,
  };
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
