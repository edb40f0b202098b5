import * as v from 'valibot';
import type { SaveFormat } from '../runtime/save-format';
import { LINK_IDS, SITE_IDS, TARGET_IDS } from './places';
import { coordinate, DIFFICULTIES, each, oneOf, planSchema, pointSchema, ROLES, whole, within } from './plan';
import { sortieSchema } from './sortie';

export const GOODS = ['coal', 'ore', 'fuel', 'steel', 'bearings', 'arms', 'depot'] as const;
export type Good = (typeof GOODS)[number];

const share = within(0, 1);
const amount = within(0, 1e7);
const day = whole(99);
const text = v.pipe(v.string(), v.maxLength(600));
const list = <Schema extends v.GenericSchema>(item: Schema, most: number) => v.pipe(v.array(item), v.maxLength(most));

const site = v.object({
  at: pointSchema,
  health: share,
  /** Raids that have hit it. The city hardens and disperses what is hit often. */
  strikes: day,
  believed: share,
  seenAt: pointSchema,
  seenDay: day,
});

const aircraft = v.object({ role: oneOf(ROLES), crew: text, skill: share, fatigue: share, mendDays: day });
const toll = v.object({ dead: amount, injured: amount, homeless: amount });
const crater = v.tuple([coordinate, coordinate, within(0, 500), day]);

const report = v.object({
  day,
  plan: planSchema,
  /** Where the bombs were meant to go, which a diversion changes. */
  target: v.picklist(TARGET_IDS),
  flown: v.boolean(),
  sent: amount,
  bombs: amount,
  /** Null when nobody saw them land. */
  hits: v.nullable(amount),
  claimed: share,
  /** Null when cloud, dark or losses left no photograph. */
  confirmed: v.nullable(share),
  toll,
  lost: list(v.object({ crew: text, cause: text }), 99),
  damaged: amount,
  findings: list(text, 20),
  paper: v.object({ headline: text, story: text, aside: text }),
});

const dayRecord = v.object({
  deliveries: amount,
  believed: amount,
  dead: amount,
  lost: amount,
  /** Per cent, in the order of `SITE_IDS`. */
  health: list(whole(100), SITE_IDS.length),
  supply: share,
});

const campaign = v.object({
  seed: text,
  difficulty: oneOf(DIFFICULTIES),
  rng: v.object({ state: whole(2 ** 32) }),
  day: v.pipe(whole(60), v.minValue(1)),
  stage: v.picklist(['hq', 'plan', 'raid', 'debrief', 'end']),
  outcome: v.nullable(v.picklist(['won', 'time', 'grounded', 'relieved'])),
  sites: each(SITE_IDS, site),
  /** How many good photographs the analysts have had of each link. */
  looks: each(LINK_IDS, amount),
  stocks: each(GOODS, amount),
  made: each(GOODS, amount),
  /** The share of the city's electricity that is generated. */
  supply: share,
  fuelShare: share,
  pontoonDay: v.nullable(day),
  resolve: share,
  /** Per cent for each block, and the day on which it was first hit. */
  ruin: list(whole(100), 4000),
  ruinedOn: list(day, 4000),
  toll,
  craters: list(crater, 2000),
  /** The direction from which raids have tended to come. */
  habit: pointSchema,
  wing: list(aircraft, 99),
  guided: amount,
  crewsNamed: amount,
  fallen: list(text, 999),
  standing: within(0, 100),
  warnedOn: v.nullable(day),
  directive: v.nullable(v.object({ target: v.picklist(SITE_IDS), by: day })),
  daysBelow: day,
  history: list(dayRecord, 61),
  totals: each(['raids', 'bombs', 'tonnes', 'claimed', 'actual'], amount),
  headlines: list(text, 20),
  news: list(text, 30),
  plan: v.nullable(planSchema),
  sortie: v.nullable(sortieSchema),
  report: v.nullable(report),
});

export type Campaign = v.InferOutput<typeof campaign>;
export type SiteState = v.InferOutput<typeof site>;
export type Aircraft = v.InferOutput<typeof aircraft>;
export type Toll = v.InferOutput<typeof toll>;
/** East, south, radius and day. */
export type Crater = v.InferOutput<typeof crater>;
export type Report = v.InferOutput<typeof report>;

export const saveFormat: SaveFormat<Campaign> = { key: 'city-breaker-save-v1', version: 1, schema: campaign };
