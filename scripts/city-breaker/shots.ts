import type { Locator, Page, ViewportSize } from '@playwright/test';
import type { Campaign } from '../../src/shared/city-breaker/save';
import { COMPLICATIONS } from '../../src/shared/city-breaker/sortie';
import { COMMANDERS } from '../../src/worker/city-breaker/rules/bots/commanders';
import type { Raid } from '../../src/worker/city-breaker/rules/raid/state';
import { openGame, waitForScreen } from '../browser/open-game';
import type { Studio } from '../shots/studio';
import { practiseUntilTheRun } from './practice';
import { airborne, campaignOn, campaignWhen, firebrand, isEventful, stored, within } from './saves';

const SEED = 'vesper-41';
/** A busy machine would otherwise photograph the low tier. */
const BEST_LOOKS = { 'city-breaker.preferences': JSON.stringify({ quality: 'high' }) };

const SIZES = [
  ['desk', 900, 600],
  ['phone', 320, 560],
  ['tall', 390, 844],
  ['sideways', 844, 390],
] as const;

const isPhone = (size: ViewportSize | null) => size !== null && Math.min(size.width, size.height) < 400;
const eventfulMorning = () => campaignWhen(SEED, (briefing) => briefing.day > 14 && isEventful(briefing));
const finished = () => campaignOn(SEED, 61, COMMANDERS.bottleneck);

/** The seconds into each complication, and the hour, at which it shows best. */
const COMPLICATION_SHOTS = {
  cloud: { after: 3, time: 'night' },
  decoy: { after: 33, time: 'night' },
  pathfinder: { after: 16, time: 'dusk' },
  scout: { after: 8, time: 'day' },
  hung: { after: 12, time: 'dusk' },
  straggler: { after: 5, time: 'dawn' },
  pursuit: { after: 16, time: 'day' },
} as const;

const hasLasted = (seconds: number) => (raid: Raid) =>
  raid.complications.some(({ stage, since }) => stage !== 'waiting' && raid.seconds > since + seconds);

export async function shoot(studio: Studio): Promise<void> {
  // A mouse would switch a phone's screens to those for keys.
  const hit = (page: Page, button: Locator) => (isPhone(page.viewportSize()) ? button.tap() : button.click());
  const press = (page: Page, selector = '[data-primary]') => hit(page, page.locator(selector));
  const pressNamed = (page: Page, name: string) => hit(page, page.getByRole('button', { name, exact: true }));
  const take = async (page: Page, name: string, settleMs = 900) => {
    await page.waitForTimeout(settleMs);
    await studio.take(page, name);
  };
  async function visit(
    name: string,
    width: number,
    height: number,
    save: (() => Campaign) | undefined,
    tour: (page: Page) => Promise<void>,
  ) {
    if (!studio.wants(name)) return;
    const page = await studio.newPage(width, height, {
      touch: isPhone({ width, height }),
      scale: width < 400 ? 2 : 1,
    });
    const problems = await openGame(page, 'city-breaker', {
      storage: { ...(save && stored(save())), ...BEST_LOOKS },
      query: `?seed=${SEED}`,
    });
    if (save) await hit(page, page.getByRole('button', { name: /Continue|End report/ }));
    await tour(page);
    await page.close();
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }

  for (const [size, width, height] of SIZES) {
    /** Only a phone has tabs. */
    const takeTabs = async (page: Page, name: string, tabs: string[]) => {
      for (const tab of size === 'desk' ? [] : tabs) {
        await pressNamed(page, tab);
        await take(page, `${name}-${tab.toLowerCase()}`, 200);
      }
    };
    await visit(`${size}-day`, width, height, undefined, async (page) => {
      await take(page, `${size}-day-1-title`, 5000);
      await press(page);
      await pressNamed(page, 'Take command');
      await take(page, `${size}-day-2-hq`);
      await pressNamed(page, 'Plan the day');
      await take(page, `${size}-day-3-plan`);
      await takeTabs(page, `${size}-day-3-plan`, ['Flight', 'Force']);
      await press(page, '[data-action="bunker"]');
      await take(page, `${size}-day-4-bunker`, 7000);
      await press(page);
      await waitForScreen(page, 'debrief');
      await take(page, `${size}-day-5-debrief`, 1500);
    });
    await visit(`${size}-late`, width, height, eventfulMorning, async (page) => {
      await take(page, `${size}-late-1-hq`);
      await press(page);
      await take(page, `${size}-late-2-requisition`);
      await pressNamed(page, 'Map');
      await takeTabs(page, `${size}-late-3`, ['Wing', 'Links']);
      await press(page, '[data-link="steel"]');
      await take(page, `${size}-late-4-site`);
    });
    await visit(`${size}-end`, width, height, finished, async (page) => {
      await take(page, `${size}-end`, 8000);
      await press(page, '[data-action="picture"]');
      await page.locator('.picture img').waitFor();
      await take(page, `${size}-end-picture`);
    });
  }

  const overFires = () => airborne(SEED, 4, firebrand, { target: 'subSouth', time: 'night' }, within(2300));
  await visit('cover', 900, 600, undefined, async (page) => {
    await practiseUntilTheRun(page);
    await page.locator('[data-callout="missile"]').waitFor();
    await page.keyboard.press('KeyR');
    await take(page, 'cover', 2300);
    await page.keyboard.press('KeyR');
    await take(page, 'cover-bombs', 14_500);
  });
  await visit('air-upright', 390, 844, overFires, (page) => take(page, 'air-upright', 3000));
  await visit('air-sideways', 844, 390, overFires, (page) => take(page, 'air-sideways', 3000));
  for (const [time, height, metres] of [
    ['dawn', 'low', 9000],
    ['day', 'med', 2500],
    ['dusk', 'high', 5000],
  ] as const) {
    const save = () => airborne(SEED, 1, COMMANDERS.staff, { target: 'steel', time, height }, within(metres));
    await visit(`air-${time}`, 900, 600, save, (page) => take(page, `air-${time}`, 2500));
  }
  for (const kind of COMPLICATIONS) {
    const { after, time } = COMPLICATION_SHOTS[kind];
    const save = () => airborne(SEED, 1, COMMANDERS.staff, { target: 'steel', time }, hasLasted(after), kind);
    await visit(`air-${kind}`, 900, 600, save, (page) => take(page, `air-${kind}`, 1200));
  }
  await visit('too-small', 200, 160, undefined, (page) => take(page, 'too-small'));
}
