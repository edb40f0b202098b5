import { MEDALS, starsFor } from '../../../shared/pickle-rustlers/medals';
import type { WonMedal } from '../../../shared/pickle-rustlers/rides/protocol';
import type { RecordedRide } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { RIDE_DAYS } from '../../../shared/pickle-rustlers/rides/trail';
import type { Ride, Run } from '../../../shared/pickle-rustlers/save';
import type { Recording } from '../../../shared/runtime/recording';
import { seedFromText } from '../../../shared/runtime/seed-text';
import { type Bot, createBot } from '../rules/bots/bot';
import { SKILLS, type Skill } from '../rules/bots/skills';
import { dayBounty } from '../rules/bounty';
import { newRun, sleep } from '../rules/campaign';
import { idleRiderInput } from '../rules/input';
import { startDay } from '../rules/start-of-day';
import { tick } from '../rules/tick';
import type { World } from '../rules/world';
import { DayRecorder } from './day-recorder';
import { TICKS_A_STEP, type Work } from './slices';
import { SteadyHands } from './steady-hands';

/** The expert itself rides a day the same way every time, so a second try would gain nothing. */
const VARYING_EXPERT: Skill = { ...SKILLS.expert, thinkEvery: 6, wobble: 0.06 };
const experts = (tries: number) => Array.from({ length: tries }, () => VARYING_EXPERT);

/** Who tries a day for each medal, in turn, until one earns it. The humblest go first, as they are easiest to copy. */
const TEACHERS: Record<WonMedal, readonly Skill[]> = {
  bronze: [SKILLS.skilled, SKILLS.skilled, SKILLS.middling, ...experts(8)],
  silver: [SKILLS.middling, SKILLS.middling, ...experts(12)],
  gold: experts(24),
};

export interface BotPlan {
  days: number;
  /** One for each try at a day. */
  bots: readonly ((seed: number) => Bot)[];
  /** Whether a day that was won needs no further try. */
  satisfies(world: World): boolean;
}

interface Try {
  world: World;
  recording: Recording;
}

/** The bot's input takes the same way to the rules as a player's. */
function* tryDay(run: Run, bot: Bot): Work<Try> {
  const world = startDay(run);
  const hands = new SteadyHands(world);
  const recorder = new DayRecorder(world);
  const input = idleRiderInput();
  const inputs = [input];
  for (let ticks = 1; ; ticks++) {
    const { held, stickX, stickY } = bot(world);
    Object.assign(input.held, held);
    input.stickX = stickX;
    input.stickY = stickY;
    hands.steady(input);
    tick(world, inputs);
    if (world.ticks < ticks) return { world, recording: recorder.soFar };
    recorder.add(input);
    if (ticks % TICKS_A_STEP === 0) yield;
  }
}

const isBetter = (one: World, other: World) => (one.won === other.won ? dayBounty(one) > dayBounty(other) : one.won);

/** Retries a day as a player would, and keeps the best try. The ride ends early on a day that no try wins. */
export function* rideByBots({ valley, pace }: Ride, plan: BotPlan): Work<RecordedRide> {
  const days: Recording[] = [];
  let run = newRun({ valley, pace });
  while (days.length < plan.days) {
    let best: Try | undefined;
    for (const [index, makeBot] of plan.bots.entries()) {
      const latest = yield* tryDay(run, makeBot(seedFromText(`${valley} ${run.day} try ${index}`)));
      if (!best || isBetter(latest.world, best.world)) best = latest;
      if (best.world.won && plan.satisfies(best.world)) break;
    }
    if (best) days.push(best.recording);
    if (!best?.world.won) break;
    run = sleep(best.world);
  }
  return { valley, pace, days };
}

/** Each day rides on until the medal is earned, and no further, so that beating this ghost is worth that medal. */
export function rideForMedal(course: Ride, medal: WonMedal): Work<RecordedRide> {
  const satisfies = (world: World) =>
    starsFor(world.plan.number, world.pace, dayBounty(world)) >= MEDALS.indexOf(medal);
  const bots = TEACHERS[medal].map((skill) => (seed: number): Bot => {
    const bot = createBot(skill, seed);
    return (world) => {
      const input = bot(world);
      input.held.sleep = world.won && world.phase === 'riding' && satisfies(world);
      input.held.rideOn = world.won && world.phase !== 'riding' && !satisfies(world);
      return input;
    };
  });
  return rideByBots(course, { days: RIDE_DAYS, bots, satisfies });
}
