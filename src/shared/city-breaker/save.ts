import * as v from 'valibot';
import type { SaveFormat } from '../runtime/save-format';
import { TRAITS } from './people';
import { LINK_IDS, PROJECT_IDS, SITE_IDS, TARGET_IDS } from './places';
import { coordinate, DIFFICULTIES, each, HEIGHTS, oneOf, planSchema, pointSchema, ROLES, whole, within } from './plan';
import { fromVersion1 } from './save-version-1';
import { sortieSchema } from './sortie';

export const GOODS = ['coal', 'ore', 'fuel', 'steel', 'bearings', 'arms', 'depot'] as const;
export type Good = (typeof GOODS)[number];

// biome-ignore format: a list of words
export const REQUISITION_IDS = [
  'guided', 'agent', 'squadron', 'saboteurs', 'leaflets', 'sights', 'armour', 'leave', 'fuses', 'mines', 'loan',
] as const;
export type RequisitionId = (typeof REQUISITION_IDS)[number];

const share = within(0, 1);
const amount = within(0, 1e7);
const day = whole(99);
const text = v.pipe(v.string(), v.maxLength(600));
const list = <Schema extends v.GenericSchema>(item: Schema, most: number) => v.pipe(v.array(item), v.maxLength(most));

const target = v.picklist(TARGET_IDS);
const requisition = v.picklist(REQUISITION_IDS);

const site = v.object({
  at: pointSchema,
  health: share,
  /** Raids that have hit it. The city hardens what is hit often. */
  strikes: day,
  believed: share,
  seenAt: pointSchema,
  seenDay: day,
});

const aircraft = v.object({ role: oneOf(ROLES), crew: text, skill: share, fatigue: share, mendDays: day });
const toll = v.object({ dead: amount, injured: amount, homeless: amount });
const crater = v.tuple([coordinate, coordinate, within(0, 500), day]);

const project = v.object({
  kind: v.picklist(PROJECT_IDS),
  /** The link that a bypass or a dispersal relieves. */
  link: v.nullable(v.picklist(LINK_IDS)),
  /** The site for whose sake it is built. */
  serves: v.picklist(SITE_IDS),
  at: pointSchema,
  begun: day,
  /** The last day on which it can be struck, or the day on which it was finished or wrecked. */
  due: day,
  fate: v.picklist(['building', 'finished', 'wrecked']),
});

const leader = v.object({
  crew: text,
  trait: oneOf(TRAITS),
  raids: amount,
  best: v.nullable(v.object({ day, target, damage: share })),
  lostOn: v.nullable(day),
});

const report = v.object({
  day,
  plan: planSchema,
  /** Where the bombs were meant to go, which a diversion changes. */
  target,
  at: v.nullable(pointSchema),
  flown: v.boolean(),
  aborted: v.boolean(),
  /** The height that was flown, whatever was planned. */
  height: oneOf(HEIGHTS),
  leader: v.nullable(text),
  complication: v.nullable(text),
  sent: amount,
  bombs: amount,
  /** Null when nobody saw them land. */
  hits: v.nullable(amount),
  claimed: share,
  /** Null when cloud, dark or losses left no photograph. */
  confirmed: v.nullable(share),
  /** How much of a site stood: as we believed at take-off, and as we take it to have been before and after the bombs. */
  intact: v.nullable(each(['believed', 'before', 'after'], share)),
  toll,
  lost: list(v.object({ crew: text, cause: text }), 99),
  damaged: amount,
  findings: list(text, 30),
  paper: v.object({ headline: text, story: text, aside: text, column: v.nullable(v.object({ title: text, text })) }),
});

const dayRecord = v.object({
  deliveries: amount,
  believed: amount,
  dead: amount,
  lost: amount,
  /** Per cent, in the order of `SITE_IDS`. */
  health: list(whole(100), SITE_IDS.length),
  supply: share,
  /** Where the day's bombs were aimed. */
  struck: v.optional(target),
  /** The link that the analysts took for the weakest, once they had photographed it. */
  suspect: v.optional(v.picklist(LINK_IDS)),
});

const campaign = v.object({
  seed: text,
  difficulty: oneOf(DIFFICULTIES),
  rng: v.object({ state: whole(2 ** 32) }),
  day: v.pipe(whole(60), v.minValue(1)),
  stage: v.picklist(['hq', 'plan', 'raid', 'debrief', 'end']),
  outcome: v.nullable(v.picklist(['won', 'time', 'grounded', 'relieved'])),
  /** The share of every link's weakness that the city had made good before the first day. */
  preparedness: share,
  sites: each(SITE_IDS, site),
  projects: list(project, 60),
  offensiveDay: v.nullable(day),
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
  leaders: list(leader, 60),
  /** This morning's, if it is the day for them. */
  offers: list(requisition, 3),
  granted: list(v.object({ id: requisition, day }), 20),
  guided: amount,
  crewsNamed: amount,
  fallen: list(text, 999),
  standing: within(0, 100),
  warnedOn: v.nullable(day),
  directive: v.nullable(v.object({ target: v.picklist(SITE_IDS), by: day })),
  daysBelow: day,
  history: list(dayRecord, 61),
  totals: each(['raids', 'bombs', 'tonnes', 'claimed', 'actual'], amount),
  /** The first words of all that the newspaper has printed, oldest first. */
  printed: list(text, 300),
  news: list(text, 30),
  plan: v.nullable(planSchema),
  sortie: v.nullable(sortieSchema),
  report: v.nullable(report),
});

export type Campaign = v.InferOutput<typeof campaign>;
export type SiteState = v.InferOutput<typeof site>;
export type Project = v.InferOutput<typeof project>;
export type Leader = v.InferOutput<typeof leader>;
export type Aircraft = v.InferOutput<typeof aircraft>;
export type Toll = v.InferOutput<typeof toll>;
/** East, south, radius and day. */
export type Crater = v.InferOutput<typeof crater>;
export type Report = v.InferOutput<typeof report>;

export const saveFormat: SaveFormat<Campaign> = {
  key: 'city-breaker-save-v1',
  version: 2,
  schema: campaign,
  migrations: { 1: fromVersion1 },
};
