import type { Cue } from '../../src/shared/pickle-rustlers/protocol';
import { turnBetween } from '../../src/shared/runtime/math';
import { distance, offHeading, type Point } from '../../src/worker/pickle-rustlers/rules/bodies';
import { type Bot, createBot, idleBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { duskOf } from '../../src/worker/pickle-rustlers/rules/sundown';
import { CENTRE } from '../../src/worker/pickle-rustlers/rules/valley';
import type { World } from '../../src/worker/pickle-rustlers/rules/world';
import { dayIsOver, dayIsWon, type Moment } from './stunt-rider';

export interface Shot {
  day: number;
  moment: Moment;
  size?: readonly [number, number];
  touch?: boolean;
  quality?: 'low' | 'high';
  /** Ticks to ride on after the moment, for an effect to unfold. */
  after?: number;
  bot?: () => Bot;
  colourBlind?: boolean;
}

const ahead = ({ riders: [rider] }: World, point: Point, metres: number, angle = 0.5) =>
  distance(rider, point) < metres && offHeading(rider, rider.heading, point) < angle;
const heard = (world: World, cue: Cue, metres = 16) =>
  world.events.slots
    .slice(0, world.events.count)
    .some((event) => event.name === cue && ahead(world, event, metres, 0.9));
const facingSun: Moment = ({ riders: [rider] }) => Math.abs(turnBetween(rider.heading, -0.4)) < 0.45;
const towingHome: Moment = (world) =>
  world.riders[0].towed.length >= 2 &&
  world.riders[0].safeSeconds === 0 &&
  ahead(world, CENTRE, 28) &&
  distance(world.riders[0], CENTRE) > 15;
const shelled: Moment = (world) =>
  world.riders[0].tankSeconds === 0 &&
  world.foes.some((foe) => foe.kind === 'tank' && ahead(world, foe, 24)) &&
  world.shells.some((shell) => shell.age > 0.7 && ahead(world, shell, 16, 0.8));

/** Each is taken from the first valley in which a bot meets its moment. */
export const SHOTS: Record<string, Shot> = {
  towing: {
    day: 2,
    size: [1200, 750],
    after: 7,
    moment: (world) =>
      towingHome(world) &&
      world.riders[0].towed.length === 2 &&
      world.riders[0].tankSeconds === 0 &&
      heard(world, 'pop'),
  },
  'size-200x160': { day: 2, size: [200, 160], moment: towingHome },
  'size-320x560': { day: 2, size: [320, 560], moment: towingHome },
  'size-900x600': { day: 1, moment: towingHome },
  'size-full': { day: 2, size: [1920, 1080], moment: (world) => towingHome(world) && facingSun(world) },
  'touch-portrait': { day: 2, size: [390, 844], touch: true, moment: towingHome },
  'touch-landscape': { day: 2, size: [844, 390], touch: true, moment: towingHome },
  'tier-low': { day: 2, size: [390, 844], quality: 'low', moment: (world) => towingHome(world) && facingSun(world) },
  'day-1': { day: 1, bot: idleBot, moment: ({ ticks }) => ticks === 100 },
  'day-2': {
    day: 2,
    moment: (world) => world.ticks > 240 && world.foes.filter((foe) => ahead(world, foe, 24, 0.7)).length > 4,
  },
  'day-3': {
    day: 3,
    moment: shelled,
  },
  'day-4': {
    day: 4,
    moment: (world) =>
      world.riders[0].towed.length > 0 &&
      ahead(world, CENTRE, 60, 0.25) &&
      distance(world.riders[0], CENTRE) > 40 &&
      Math.abs(world.riders[0].steer) < 0.1 &&
      world.ticks > 240,
  },
  'day-5': {
    day: 5,
    moment: (world) => world.foes.some((foe) => foe.kind === 'king' && foe.state === 'roar' && ahead(world, foe, 17)),
  },
  'colour-blind': {
    day: 3,
    colourBlind: true,
    moment: (world) => shelled(world) && world.riders[0].towed.some(({ golden }) => golden),
  },
  'king-behind': {
    day: 5,
    moment: ({ riders: [rider], foes }) =>
      foes.some(
        (foe) =>
          foe.kind === 'king' &&
          foe.state === 'hunt' &&
          distance(rider, foe) < 10 &&
          offHeading(rider, rider.heading, foe) > 2.9 &&
          rider.steer === 0,
      ),
  },
  'king-entrance': {
    day: 5,
    moment: ({ foes }) => foes.some((foe) => foe.state === 'entrance' && foe.stateSeconds < 0.35),
  },
  delivery: { day: 2, after: 8, moment: (world) => world.jarred.length === 3 },
  'king-charge': {
    day: 5,
    moment: (world) =>
      world.foes.some(
        (foe) =>
          foe.state === 'windUp' &&
          foe.stateSeconds < 0.4 &&
          ahead(world, foe, 22) &&
          offHeading(foe, foe.heading, world.riders[0]) < 0.6,
      ),
  },
  tank: {
    day: 3,
    after: 3,
    moment: (world) => world.riders[0].tankSeconds > 0 && world.riders[0].towed.length > 0 && heard(world, 'blast', 26),
  },
  'tank-sauce': {
    day: 3,
    moment: ({ riders: [rider] }) =>
      rider.tankSeconds > 0 && rider.tankSeconds < 19 && rider.sauceSeconds > 0 && rider.sauceSeconds < 4.5,
  },
  sauce: {
    day: 2,
    moment: ({ riders: [rider] }) =>
      rider.tankSeconds === 0 && rider.sauceSeconds > 0 && rider.sauceSeconds < 4 && Math.abs(rider.steer) > 0.9,
  },
  sundown: {
    day: 3,
    bot: () => createBot(SKILLS.novice, 1),
    moment: (world) => duskOf(world) > 0.86 && facingSun(world),
  },
  'day-end': { day: 1, moment: dayIsWon },
  'day-lost': { day: 2, bot: idleBot, moment: dayIsOver },
  victory: { day: 5, size: [1200, 750], moment: dayIsWon },
};
