import type { Page } from '@playwright/test';
import { type Campaign, saveFormat } from '../../src/shared/city-breaker/save';
import { writeSave } from '../../src/shared/runtime/save-format';
import { COMMANDERS, playCampaign } from '../../src/worker/city-breaker/rules/bots/commanders';
import { MAX_PARTICLES } from '../../src/worker/city-breaker/view/air/particles';
import { quantile } from '../bench/frames';
import type { GameBench, Scene } from '../bench/scene';
import { waitForScreen } from '../browser/open-game';
import { airborne, campaignOn, firebrand, within } from './saves';

const viewport = { width: 900, height: 600 };
/** At ×4, from 4 km out until the bombs have landed. */
const RAID_WATCHED_MS = 8000;
const saved = (make: (seed: string) => Campaign) => (seed: number) => writeSave(saveFormat, make(String(seed)));
const watch = (page: Page) => page.waitForTimeout(500);

const resume = (screen: string) => async (page: Page) => {
  await page.getByRole('button', { name: /Continue/ }).click();
  await waitForScreen(page, screen);
};

async function choose(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
}

/** From HQ, past the week's requisition if there is one. */
async function openPlan(page: Page): Promise<void> {
  const primary = page.locator('[data-primary]');
  if ((await primary.textContent()) === 'Requisition') {
    await primary.click();
    await page.getByRole('button', { name: 'Decline' }).click();
  }
  await primary.filter({ hasText: 'Plan' }).click();
  await waitForScreen(page, 'plan');
}

/** From a click on an option until the page shows the engine's answer, which carries the new ranges. */
async function timeReplanning(page: Page): Promise<Record<string, number>> {
  await openPlan(page);
  await choose(page, 'Strike');
  const times: number[] = [];
  for (const name of ['Day', 'Low', 'Dawn', 'High', 'Night', 'Med', 'Dusk']) {
    const option = page.getByRole('button', { name, exact: true });
    // The clicks below would otherwise be taken for second taps.
    await page.locator('html:not([data-settling])').waitFor({ state: 'attached' });
    const took = await option.evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      await new Promise((resolve) => {
        if (button.ariaPressed === 'true') resolve(0);
        new MutationObserver(resolve).observe(button, { attributes: true });
      });
      return performance.now() - start;
    });
    times.push(took);
  }
  return { replanMedian: quantile(times, 0.5), replanWorst: Math.max(...times) };
}

const headquarters = (name: string, day: number): Scene => ({
  name,
  viewport,
  budget: { fps: 55 },
  save: saved((seed) => campaignOn(seed, day, COMMANDERS.area)),
  enter: resume('hq'),
  play: watch,
  timings: timeReplanning,
});

/** Circles over three burning districts. A full turn is barely a kilometre across, so the fires never leave the view. */
const overTheFires = (name: string, scale: string): Scene => ({
  name,
  viewport,
  budget: { fps: 50 },
  particles: MAX_PARTICLES * 0.99,
  save: saved((seed) =>
    airborne(
      seed,
      4,
      firebrand,
      { target: 'weberfeld', store: 'incendiary', time: 'night', height: 'high' },
      (raid) => raid.bay.dropped > 0,
    ),
  ),
  async enter(page) {
    await resume('play')(page);
    await page.keyboard.down('ArrowLeft');
  },
  async play(page) {
    // An alarm slows time again, so the pilot goes on hurrying it.
    const time = page.locator('[data-control="time"]');
    if (!(await time.innerText()).includes(scale)) await page.keyboard.press('KeyT');
    await page.waitForTimeout(250);
  },
});

/** Goes through days from HQ until one has a strike, and watches its bomb run from the air. */
async function flyOneRaid(page: Page): Promise<void> {
  const primary = page.locator('[data-primary]');
  await openPlan(page);
  await choose(page, 'Strike');
  const fit = await primary.isEnabled();
  if (!fit) await choose(page, 'Stand down');
  await primary.click();
  if (fit) {
    await page.locator('[data-figure="Target"] b', { hasText: /^[0-4] km/ }).waitFor({ timeout: 60_000 });
    await page.keyboard.press('KeyR');
    await page.locator('.cockpit').waitFor();
    for (const key of ['KeyR', 'KeyT', 'KeyT']) await page.keyboard.press(key, { delay: 120 });
    await page.waitForTimeout(RAID_WATCHED_MS);
    await primary.click();
    await waitForScreen(page, 'debrief');
    await primary.click();
  }
  await waitForScreen(page, 'hq');
  if (!fit) await flyOneRaid(page);
}

export const { saveKey, scenes, endurance, ruleTimings }: GameBench = {
  saveKey: saveFormat.key,
  scenes: [
    headquarters('hq-day-1', 1),
    // A week later, high command may have relieved a commander who only bombs districts.
    headquarters('hq-ruins', 18),
    {
      name: 'way-in',
      viewport,
      budget: { fps: 55 },
      save: saved((seed) => airborne(seed, 1, COMMANDERS.staff, { time: 'dawn', height: 'med' }, within(Infinity))),
      enter: resume('play'),
      play: watch,
      key: 'ArrowLeft',
    },
    overTheFires('burning-city', '×1'),
    overTheFires('burning-city-x4', '×4'),
  ],
  endurance: {
    name: 'ten-raids',
    viewport,
    save: saved((seed) => campaignOn(seed, 1)),
    enter: resume('hq'),
    rounds: 10,
    growthMb: 0.5,
    round: flyOneRaid,
  },
  ruleTimings(seed) {
    const start = performance.now();
    playCampaign(String(seed), COMMANDERS.factory);
    return { campaign: performance.now() - start };
  },
};
