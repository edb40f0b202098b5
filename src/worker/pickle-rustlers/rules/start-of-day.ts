import type { Run } from '../../../shared/pickle-rustlers/save';
import { EARNINGS } from '../../../shared/pickle-rustlers/views';
import { recordOf } from '../../../shared/runtime/input';
import { between, createRng } from '../../../shared/runtime/random';
import { seedFromText } from '../../../shared/runtime/seed-text';
import { type DayPlan, planDay } from './days';
import { sendOnion } from './foes/arrivals';
import type { ModeRules } from './mode';
import { addPickle, releasePickle } from './pickles';
import { raiseDevils } from './places/devils';
import { createValley } from './places/layout';
import { waitingTrain } from './places/train';
import { placeBottle } from './player/sauce';
import { saddleUp } from './riders';
import { judgeDay } from './sundown';
import { ABRAMS, KING, ONION_TANK, OPENING, SAUCE, TICKS_PER_SECOND } from './tuning';
import { openSpot, START } from './valley';
import type { World } from './world';

/** Two tracks' worth of the longest trail. */
const FLAME_SLOTS = Math.ceil((2 * SAUCE.flameSeconds * TICKS_PER_SECOND) / SAUCE.flameEveryTicks);
/** On the way to the jar, so that the first thing a new player meets is a pickle in the ring. */
const FIRST_PICKLE = { x: -3.6, z: START.z + 8.5 };
const STIRRUP_TO_STIRRUP = 3;

/** How a day differs from one rider's usual day. */
export interface DaySetup {
  /** For each rider, the tears that they start with. They stand side by side and share one streak. */
  tears?: readonly number[];
  plan?: DayPlan;
  mode?: ModeRules;
  /** Whether the jar tips over first. */
  opening?: boolean;
}

/** The day at which a run stands, before its first tick. */
export function startDay(run: Run, setup: DaySetup = {}): World {
  const world = emptyDay(run, setup);
  const { plan } = world;
  if (plan.number === 1) addPickle(world, FIRST_PICKLE, false);
  while (world.pickles.length < plan.pickles) releasePickle(world);
  while (world.bottles.length < plan.bottles) placeBottle(world);
  for (let left = plan.posse; left > 0; left--) sendOnion(world, 'valley');
  raiseDevils(world);
  return world;
}

export function emptyDay(run: Run, setup: DaySetup = {}): World {
  const { tears = [run.tears], plan = planDay(run.day, run.pace), mode = { judge: judgeDay }, opening } = setup;
  const valley = createValley(run.valley, plan);
  const rng = createRng(seedFromText(`${run.valley} ${run.day}`));
  const parking = openSpot(valley, rng, 18, 38, [START], 15);
  const streak = { price: 1 };
  const riders = tears.map((cried, seat) => {
    const x = ((tears.length - 1) / 2 - seat) * STIRRUP_TO_STIRRUP;
    return saddleUp(seat, { x, z: START.z }, cried, streak);
  });
  return {
    valley,
    plan,
    pace: run.pace,
    mode,
    rng,
    events: { count: 0, slots: [] },
    ticks: 0,
    phase: opening ? 'opening' : 'riding',
    openingSeconds: opening ? OPENING.seconds : 0,
    curtainSeconds: 0,
    daylightSeconds: plan.daylight,
    won: false,
    rodeOn: false,
    delivered: 0,
    jarred: [],
    totals: { ...run.totals },
    earlierDays: run.days,
    ledger: recordOf(EARNINGS, () => 0),
    counts: recordOf(EARNINGS, () => 0),
    riders: riders as World['riders'],
    pickles: [],
    foes: [],
    shells: [],
    bottles: [],
    flames: Array.from({ length: FLAME_SLOTS * riders.length }, () => ({ x: 0, z: 0, seconds: 0, seat: 0 })),
    flamesLit: 0,
    abrams: { ...parking, heading: between(rng, -3, 3), state: 'due', seconds: ABRAMS.arrivesAfter, driver: undefined },
    train: valley.railway && waitingTrain(),
    devils: [],
    arrivals: {
      pickle: 0,
      onion: plan.onionEvery,
      onionTank: ONION_TANK.arrivesAfter,
      bottle: SAUCE.respawnSeconds,
      king: KING.arrivesAfter,
    },
    kingLayers: plan.kingLayers,
  };
}
