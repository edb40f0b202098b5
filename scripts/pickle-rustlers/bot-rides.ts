import type { Replay } from '../../src/shared/pickle-rustlers/rides/known-ride';
import type { RecordedRide } from '../../src/shared/pickle-rustlers/rides/recorded-ride';
import type { Ride } from '../../src/shared/pickle-rustlers/save';
import { rideByBots } from '../../src/worker/pickle-rustlers/rides/bot-ride';
import { replayRide } from '../../src/worker/pickle-rustlers/rides/replay';
import { atOnce } from '../../src/worker/pickle-rustlers/rides/slices';
import { type Bot, createBot, idleBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';

const TRIES_A_DAY = 12;

const BOTS: Record<string, (seed: number) => Bot> = {
  ...Object.fromEntries(
    Object.entries(SKILLS).map(([name, skill]) => [name, (seed: number) => createBot(skill, seed)]),
  ),
  idle: idleBot,
};

export const BOT_NAMES = Object.keys(BOTS);

/** Each day is tried again until it is won. The same arguments give the same ride. */
export function botRide(name: string, course: Ride, days: number): RecordedRide {
  const bots = Array.from({ length: TRIES_A_DAY }, () => BOTS[name] ?? idleBot);
  return atOnce(rideByBots(course, { days, bots, satisfies: () => true }));
}

export const replayAtOnce: Replay = async (ride) => atOnce(replayRide(ride))?.summary;
