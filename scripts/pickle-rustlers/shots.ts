import type { Page } from '@playwright/test';
import { about } from '../../src/shared/pickle-rustlers/about';
import type { Cue } from '../../src/shared/pickle-rustlers/protocol';
import { bearing, distance, offHeading, type Point } from '../../src/worker/pickle-rustlers/rules/bodies';
import { type Bot, createBot, idleBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { duskOf } from '../../src/worker/pickle-rustlers/rules/sundown';
import { CENTRE } from '../../src/worker/pickle-rustlers/rules/valley';
import type { World } from '../../src/worker/pickle-rustlers/rules/world';
import { openGame } from '../browser/open-game';
import type { Studio } from '../shots/studio';
import { runAt } from './checkpoints';
import { HAND_CLOCK, HandClock } from './hand-clock';
import { dayIsOver, type Moment, rehearse, StuntRider, skilledBot } from './stunt-rider';

interface Shot {
  day: number;
  moment: Moment;
  size?: readonly [number, number];
  touch?: boolean;
  quality?: 'low' | 'high';
  /** Ticks to ride on after the moment, for an effect to unfold. */
  after?: number;
  bot?: () => Bot;
}

const ahead = ({ rider }: World, point: Point, metres: number, angle = 0.5) =>
  distance(rider, point) < metres && offHeading(rider, rider.heading, point) < angle;
const heard = (world: World, cue: Cue, metres = 16) =>
  world.events.slots
    .slice(0, world.events.count)
    .some((event) => event.name === cue && ahead(world, event, metres, 0.9));
const facingSun = ({ rider }: World) =>
  offHeading(CENTRE, bearing(CENTRE, { x: -0.4, z: 1 }), { x: Math.sin(rider.heading), z: Math.cos(rider.heading) }) <
  0.45;
const towingHome: Moment = (world) => world.rider.towed.length >= 2 && ahead(world, CENTRE, 26) && world.ticks > 240;
const won: Moment = (world) => dayIsOver(world) && world.phase === 'won';

const SHOTS: Record<string, Shot> = {
  towing: {
    day: 2,
    size: [1200, 750],
    after: 7,
    moment: (world) =>
      towingHome(world) && world.rider.towed.length === 2 && world.rider.tankSeconds === 0 && heard(world, 'pop'),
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
    moment: (world) =>
      world.foes.some((foe) => foe.kind === 'tank' && ahead(world, foe, 22)) &&
      world.shells.some((shell) => shell.age > 0.8),
  },
  'day-4': {
    day: 4,
    moment: (world) =>
      world.rider.towed.length > 0 &&
      ahead(world, CENTRE, 60, 0.25) &&
      distance(world.rider, CENTRE) > 40 &&
      Math.abs(world.rider.steer) < 0.1 &&
      world.ticks > 240,
  },
  'day-5': {
    day: 5,
    moment: (world) => world.foes.some((foe) => foe.kind === 'king' && foe.state === 'roar' && ahead(world, foe, 17)),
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
          offHeading(foe, foe.heading, world.rider) < 0.6,
      ),
  },
  tank: {
    day: 3,
    after: 3,
    moment: (world) => world.rider.tankSeconds > 0 && world.rider.towed.length > 0 && heard(world, 'blast', 26),
  },
  'tank-sauce': {
    day: 3,
    moment: ({ rider }) =>
      rider.tankSeconds > 0 && rider.tankSeconds < 19 && rider.sauceSeconds > 0 && rider.sauceSeconds < 4.5,
  },
  sauce: {
    day: 2,
    moment: ({ rider }) =>
      rider.tankSeconds === 0 && rider.sauceSeconds > 0 && rider.sauceSeconds < 4 && Math.abs(rider.steer) > 0.9,
  },
  sundown: {
    day: 3,
    bot: () => createBot(SKILLS.novice, 1),
    moment: (world) => duskOf(world) > 0.86 && facingSun(world),
  },
  'day-end': { day: 1, moment: won },
  'day-lost': { day: 2, bot: idleBot, moment: dayIsOver },
  victory: { day: 5, size: [1200, 750], moment: won },
};

const VALLEYS_TRIED = 400;
const preferences = (quality: string) => ({ [`${about.id}.preferences`]: JSON.stringify({ quality }) });

/** The title at the moment that its onion pops. */
async function shootTitle(studio: Studio, name: string, width: number, height: number): Promise<void> {
  if (!studio.wants(name)) return;
  const page = await studio.newPage(width, height, { touch: width < 900 && width > 200 });
  await openGame(page, about.id, { placement: 'page', storage: preferences('high'), enginePrelude: HAND_CLOCK });
  const clock = new HandClock(page);
  await clock.run(0);
  await clock.run(98, true, 2);
  await studio.take(page, name);
  await page.close();
}

async function shootPlay(studio: Studio, name: string, shot: Shot): Promise<void> {
  const { day, moment, size: [width, height] = [900, 600], touch, quality = 'high', after = 0 } = shot;
  const newBot = shot.bot ?? skilledBot;
  const runs = Array.from({ length: VALLEYS_TRIED }, (_, index) => runAt(`proof-${index}`, day));
  const run = runs.find((one) => rehearse(one, moment, newBot()));
  if (!run) throw new Error(`No valley had the moment for the shot "${name}"`);

  const page = await studio.newPage(width, height, { touch, scale: touch ? 2 : 1 });
  const rider = await StuntRider.at(page, run, { placement: 'page', storage: preferences(quality) });
  const bot = newBot();
  await rider.rideUntil(moment, bot, 3);
  const until = rider.world.ticks + after;
  if (after) await rider.rideUntil(({ ticks }) => ticks === until, bot, 1);
  if (dayIsOver(rider.world)) await rider.clock.run(150, true, 2);
  if (touch) await page.touchscreen.tap(width / 2, height / 2);
  await settle(page, rider.world.ticks);
  await studio.take(page, name);
  await page.close();
}

/** Banners and stamps run on the page's clock, which the hand clock has outrun. */
function settle(page: Page, ticks: number): Promise<void> {
  return page.evaluate((early) => {
    for (const animation of document.getAnimations()) {
      if (early) animation.currentTime = 1000;
      else animation.finish();
    }
  }, ticks < 200);
}

export async function shoot(studio: Studio): Promise<void> {
  await shootTitle(studio, 'cover', 1200, 750);
  await shootTitle(studio, 'title-portrait', 390, 844);
  await shootTitle(studio, 'title-landscape', 844, 390);
  await shootTitle(studio, 'title-200x160', 200, 160);
  for (const [name, shot] of Object.entries(SHOTS)) if (studio.wants(name)) await shootPlay(studio, name, shot);
}
