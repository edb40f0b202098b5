import * as v from 'valibot';
import { SITE_IDS, TARGET_IDS } from './places';
import { each, HEIGHTS, oneOf, pointSchema, STORES, whole } from './plan';

/**
 * A raid in progress, as it is saved. The rules take their own types from these schemas, so that no field can be
 * left out of the save. Lengths are metres, and a name that ends in `At` is a second of the raid.
 */
export const RELEASE_MODES = ['train', 'salvo', 'single'] as const;
export const FORMATIONS = ['tight', 'normal', 'loose'] as const;
export const COMPLICATIONS = ['cloud', 'decoy', 'pathfinder', 'scout', 'hung', 'straggler', 'pursuit'] as const;
export type ComplicationKind = (typeof COMPLICATIONS)[number];

const number = v.pipe(v.number(), v.finite());
const flag = v.boolean();
const text = v.pipe(v.string(), v.maxLength(600));
const list = <Schema extends v.GenericSchema>(item: Schema) => v.pipe(v.array(item), v.maxLength(4000));
const numbers = <Key extends string>(...keys: Key[]) => v.entriesFromList(keys, number);
const position = numbers('x', 'y', 'altitude');
const pose = { ...position, heading: number };
/** A place in another list. */
const index = whole(4000);
const target = v.picklist(TARGET_IDS);

/** What no order can change. */
const conditions = v.object({
  day: number,
  weather: v.object({ cloud: number, wind: pointSchema }),
  /** 0 at night, 1 by day. */
  light: number,
  /** Factors on the damage that our aircraft take, and on every crew's error. */
  ...numbers('danger', 'aimError'),
  fightersFly: flag,
  /** Where the city has built a decoy of the target. */
  decoy: v.optional(pointSchema),
});

/** Where the raid is going. */
const course = v.object({
  target,
  alternate: target,
  /** Where the navigator has the target. */
  aim: pointSchema,
  /** The autopilot's misjudgement of the target, in standard deviations. */
  aimError: pointSchema,
  exit: pointSchema,
  leg: v.picklist(['in', 'run', 'around', 'home']),
  /** The height that the autopilot is to hold. */
  height: oneOf(HEIGHTS),
  heightFlown: v.optional(oneOf(HEIGHTS)),
  /** Whether a reconnaissance has passed over its target. */
  reached: flag,
});

/** Who has the leader's controls. */
const pilot = v.object({ auto: flag, flownByHand: flag, hurtAt: number });

/** The formation's leading point, which the pilot flies and every aircraft follows. */
const flight = v.object({
  ...pose,
  speed: number,
  /** Each from -1 to 1. */
  ...numbers('bank', 'pitch', 'throttle'),
  /** Along the trail. */
  flown: number,
  /** Over the ground. */
  clearance: number,
});

const plane = v.object({
  ...pose,
  /** In the campaign's wing. */
  aircraft: index,
  /** Its place behind and beside the leader, and how far it has fallen behind that. */
  ...numbers('back', 'side', 'lag'),
  ...numbers('hull', 'fuel', 'bombs', 'bottles', 'deadEngines'),
  hung: flag,
  /** How many of the leader's releases it has followed. */
  dropsDone: number,
  /** Seconds left until a burning engine explodes. */
  fire: v.optional(number),
  leaking: flag,
  hydraulics: v.picklist(['sound', 'out', 'backup']),
  lostTo: v.optional(text),
});

/** The bomb bays, what has left them, and the pathfinder's markers. */
const bay = v.object({
  doorsWanted: flag,
  /** From 0, shut, to 1, open. */
  doors: number,
  mode: v.picklist(RELEASE_MODES),
  drops: list(v.object({ ...numbers('flown', 'speed', 'bank'), mode: v.picklist(RELEASE_MODES) })),
  ...numbers('dropped', 'hits', 'flares', 'markedUntil'),
  /** Seconds of level flight that the strike camera has had. */
  filmed: number,
});

/** The bombs in the air from one release of one aircraft. */
const stick = v.object({
  store: oneOf(STORES),
  from: v.object(position),
  /** Another wing's bombs count for nothing in our score, though they kill the same. */
  ours: flag,
  /** Where each will land, east and south, and when it leaves and lands. */
  falls: list(v.tuple([number, number, number, number])),
});

/** What the raid defends itself with. */
const arms = v.object({
  ...numbers('chaff', 'chaffAt', 'atollsLeft', 'atollAt', 'heat'),
  jammed: flag,
  shooting: v.optional(v.picklist(['nose', 'tail'])),
});

const atoll = v.object({ ...pose, prey: index, age: number });
/** Its prey is missing once the lock is broken. */
const missile = v.object({ ...pose, site: pointSchema, prey: v.optional(index), age: number, notched: number });
const fighter = v.object({
  ...pose,
  prey: v.optional(index),
  fuel: number,
  breaking: number,
  firing: flag,
  down: flag,
});

/** What the city defends itself with. */
const defence = v.object({
  /** From 0, asleep, to 1. */
  alert: number,
  batteries: list(v.object({ id: v.picklist(SITE_IDS), ...numbers('lock', 'reload', 'missiles') })),
  guns: list(v.object({ at: pointSchema, reload: number })),
  heavyFlak: list(pointSchema),
  nextBarrage: number,
  barrages: list(v.object({ ...position, from: pointSchema, laidAt: number, rate: number })),
  shells: list(v.object({ ...position, from: pointSchema, burstsAt: number, heavy: flag })),
  searchlights: list(v.object({ base: pointSchema, spot: pointSchema, phase: number, lit: flag, holding: flag })),
  coned: flag,
  fightersWaiting: number,
  /** Another wing is due to bomb from above us, and where its bombs are falling. */
  waveDue: flag,
  wave: v.optional(v.object(numbers('x', 'y', 'fallsAt'))),
});

const complication = v.object({
  kind: v.picklist(COMPLICATIONS),
  stage: v.picklist(['waiting', 'on', 'over']),
  since: number,
  /** Where the cloud, the fires or the other aircraft are. */
  ...numbers('x', 'y', 'heading'),
  plane: v.optional(index),
  /** A count that each kind keeps for itself. */
  progress: number,
  answered: flag,
  /** The bunker has told the autopilot to answer it. */
  ordered: flag,
  /** The debrief's sentence. */
  outcome: v.optional(text),
});

const savedRaid = v.object({
  rng: whole(2 ** 32),
  seconds: number,
  over: flag,
  conditions,
  /** The health of each site that this raid has hit. */
  struck: list(v.tuple([v.picklist(SITE_IDS), number])),
  supply: number,
  /** Pairs of a block and its ruin, for those that this raid has changed. */
  ruin: list(v.tuple([index, whole(100)])),
  burning: list(index),
  toll: each(['dead', 'injured', 'homeless'], number),
  lethality: number,
  craters: list(v.tuple([number, number, number, number])),
  course,
  track: list(v.tuple([number, number])),
  pilot,
  flight,
  planes: list(plane),
  flying: list(index),
  formation: v.picklist(FORMATIONS),
  /** East, south, altitude and heading of the trail's latest steps, as far back as any aircraft flies. */
  trail: v.pipe(list(v.tuple([number, number, number, number])), v.minLength(1)),
  bay,
  sticks: list(stick),
  arms,
  atolls: list(atoll),
  defence,
  emitters: list(v.picklist(SITE_IDS)),
  missiles: list(missile),
  fighters: list(fighter),
  complications: list(complication),
  radio: list(v.object({ second: number, text })),
});
export type SavedRaid = v.InferOutput<typeof savedRaid>;

export const sortieSchema = v.object({
  /** The player is in the leader's seat, and not in the bunker. */
  flown: flag,
  raid: v.optional(savedRaid),
  /** What version 1 kept in place of the raid: the controls so far, as pairs of a control code and its ticks. */
  log: v.optional(v.pipe(v.array(whole(2 ** 40)), v.maxLength(20_000))),
});
export type Sortie = v.InferOutput<typeof sortieSchema>;
