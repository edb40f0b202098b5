import type { Cue } from '../../src/shared/pickle-rustlers/protocol';
import type { Place } from '../../src/shared/pickle-rustlers/views';
import { turnBetween } from '../../src/shared/runtime/math';
import { distance, offHeading, type Point, pointFrom } from '../../src/worker/pickle-rustlers/rules/bodies';
import { type Bot, createBot, idleBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { spotOn } from '../../src/worker/pickle-rustlers/rules/strips';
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
  /** Rides on after the quota, if the moment has not come by then. */
  evening?: boolean;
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

const expert = () => createBot(SKILLS.expert, 1);
/** On horseback with a load, riding straight, and with nothing between the camera and the rider. */
const posing: Moment = ({ riders: [rider], valley, ticks }) =>
  ticks > 300 &&
  rider.towed.length >= 2 &&
  rider.tankSeconds + rider.safeSeconds + rider.sauceSeconds + rider.unloadSeconds === 0 &&
  Math.abs(rider.steer) < 0.3 &&
  valley.obstacles.every((one) => one.kind === 'rock' || distance(one, pointFrom(rider, rider.heading, -5)) > 8);
const inField: Moment = (world) => world.valley.fields.some((field) => ahead(world, field, 26, 0.7));

/** By the place's day: what must be in the picture. */
const SIGHTS: Record<Place, Moment> = {
  street: (world) => Math.abs(world.riders[0].x) < 3.5 && ahead(world, CENTRE, 60, 0.3) && !ahead(world, CENTRE, 34),
  fields: (world) => inField(world) && world.foes.filter((foe) => ahead(world, foe, 28, 0.7)).length > 1,
  railway: (world) => {
    const [{ train }, { railway }] = [world, world.valley];
    if (!train || !railway || train.dueSeconds > 0 || Math.abs(train.nose) > 55) return false;
    return ahead(world, spotOn(railway, (train.nose - 8) * train.direction), 30, 0.45);
  },
  saltFlat: (world) => world.devils.some((devil) => ahead(world, devil, 30, 0.5) && !ahead(world, devil, 13)),
  canyon: (world) => ahead(world, { x: 0, z: 90 }, 110, 0.5) && distance(world.riders[0], CENTRE) > 20,
};

const PLACE_SHOTS = Object.fromEntries(
  Object.entries(SIGHTS).flatMap(([place, sight], index): [string, Shot][] => {
    const between = (from: number, to: number): Shot => ({
      day: index + 1,
      bot: expert,
      evening: true,
      moment: (world) => duskOf(world) > from && duskOf(world) < to && posing(world) && sight(world),
    });
    return [
      [`place-${place}-day`, between(0, 0.35)],
      [`place-${place}-dusk`, between(0.72, 0.95)],
    ];
  }),
);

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
  ...PLACE_SHOTS,
  'start-of-day': { day: 1, bot: idleBot, moment: ({ ticks }) => ticks === 100 },
  opening: { day: 1, moment: ({ phase, openingSeconds }) => phase === 'opening' && openingSeconds < 2.2 },
  shelled: {
    day: 3,
    moment: shelled,
  },
  'storm-beams': {
    day: 4,
    moment: (world) =>
      world.riders[0].towed.length > 0 &&
      ahead(world, CENTRE, 60, 0.25) &&
      distance(world.riders[0], CENTRE) > 40 &&
      Math.abs(world.riders[0].steer) < 0.1 &&
      world.ticks > 240,
  },
  'king-roar': {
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
  'king-fall': { day: 5, after: 50, moment: (world) => heard(world, 'kingDown', 24) },
  'day-end': { day: 1, moment: dayIsWon },
  'day-lost': { day: 2, bot: idleBot, moment: dayIsOver },
  victory: { day: 5, size: [1200, 750], moment: dayIsWon },
};
