import type { Page } from '@playwright/test';
import { LAST_DAY, saveFormat } from '../../src/shared/pickle-rustlers/save';
import { createBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { sendOnion } from '../../src/worker/pickle-rustlers/rules/foes/arrivals';
import { startDay } from '../../src/worker/pickle-rustlers/rules/start-of-day';
import { tick } from '../../src/worker/pickle-rustlers/rules/tick';
import { KING } from '../../src/worker/pickle-rustlers/rules/tuning';
import type { GameBench, Scene } from '../bench/scene';
import { waitForScreen } from '../browser/open-game';
import { checkpoint, runAt } from './checkpoints';
import { togetherScenes } from './together-bench';

export const saveKey = saveFormat.key;

/** The five places, and an Encore as crowded as they get. */
const DAYS = { quiet: 1, stampede: 2, railway: 3, storm: 4, king: 5, encore: 49 };
const HELD = ['KeyW', 'Space', 'KeyE'];

async function spur(page: Page): Promise<void> {
  await page.keyboard.press('Enter');
  await waitForScreen(page, 'play');
  for (const key of HELD) await page.keyboard.down(key);
}

/** Gallops in wide loops through the middle of the valley, shooting and roping all the way. */
async function play(page: Page): Promise<void> {
  await page.keyboard.press('KeyA', { delay: 220 });
  await page.waitForTimeout(600);
  if ((await page.locator('html').getAttribute('data-screen')) === 'play') return;
  for (const key of HELD) await page.keyboard.up(key);
  await spur(page);
}

const soloScenes: Scene[] = Object.entries(DAYS).map(([name, day]) => ({
  name,
  viewport: { width: 390, height: 844 },
  budget: { timesBaseline: 3 },
  save: (seed) => checkpoint(runAt(`bench-${seed}`, day)),
  async enter(page) {
    await page.getByRole('button', { name: 'Continue' }).waitFor();
    await spur(page);
  },
  play,
  key: 'KeyD',
}));

export const scenes = [...soloScenes, ...togetherScenes];

const TIMED_TICKS = 6000;

/** The mean tick on the King's day, with his crowd topped up to a multiple of its limit and the day kept going. */
function tickMs(seed: number, times: number): number {
  const world = startDay(runAt(`bench-${seed}`, LAST_DAY));
  const bot = createBot(SKILLS.skilled, seed);
  const crowd = (world.plan.crowd + KING.mostGuards) * times;
  let total = 0;
  for (let left = TIMED_TICKS; left > 0; left--) {
    while (world.foes.length < crowd) sendOnion(world, 'valley');
    for (const foe of world.foes) if (foe.kind === 'king') foe.layers = KING.layers;
    world.riders[0].tears = 0;
    world.daylightSeconds = world.plan.daylight;
    const input = bot(world);
    const began = performance.now();
    tick(world, [input]);
    total += performance.now() - began;
  }
  return Number((total / TIMED_TICKS).toFixed(4));
}

export const ruleTimings: GameBench['ruleTimings'] = (seed) => {
  // Once for the compiler.
  tickMs(seed, 3);
  return Object.fromEntries([1, 3, 10].map((times) => [`tick ms, King's crowd × ${times}`, tickMs(seed, times)]));
};
