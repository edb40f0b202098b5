import type { Page } from '@playwright/test';
import { ROOM_IDS } from '../../src/shared/kronkorken/save';
import { openGame, waitForScreen } from '../browser/open-game';
import type { Studio } from '../shots/studio';
import { type Checkpoint, storageAt } from './checkpoints';

const SIZES = { phone: [390, 844], small: [320, 560], wide: [844, 390], low: [667, 320], desk: [900, 600] } as const;
const SETTLE_MS = 550;

type Take = (name: string) => Promise<void>;

const primary = (within: Pick<Page, 'locator'>) => within.locator('[data-primary]').tap();

async function pressUntil(page: Page, selector: string): Promise<void> {
  while (!(await page.locator(selector).isVisible())) {
    await page.keyboard.press('Enter');
    await page.waitForTimeout(120);
  }
}

async function duel(page: Page, take: Take, room: string, rival: string): Promise<void> {
  await page.locator(`[data-room="${room}"]`).tap();
  await page.locator(`[data-spot="${rival}"]`).tap();
  await page.locator('.talk').waitFor();
  await pressUntil(page, '.briefing');
  await take(`${rival}-rules`);
  await primary(page);
  await take(`${rival}-duel`);
  if (rival !== 'barkeep') {
    await pressUntil(page, '.verdict');
    await take(`${rival}-verdict`);
  }
  await page.locator('.close').tap();
}

/** Each reel starts from a bot's save and goes on by touch. */
const REELS: Record<string, { from?: Checkpoint; shoot(page: Page, take: Take): Promise<void> }> = {
  story: {
    async shoot(page, take) {
      await take('intro');
      await primary(page);
      await pressUntil(page, '.choices');
      await take('council');
      await pressUntil(page, '.ending');
      await take('inferno');
      await page.locator('.gear').tap();
      await take('settings');
    },
  },
  climb: { from: 'cliff', shoot: (_, take) => take('cliff') },
  tower: { from: 'tower', shoot: (_, take) => take('start') },
  summit: { from: 'summit', shoot: (_, take) => take('captive1') },
  rooms: {
    from: 'villageDone',
    async shoot(page, take) {
      for (const room of ROOM_IDS) {
        await page.locator(`[data-room="${room}"]`).tap();
        await take(room);
      }
    },
  },
  puzzle: {
    from: 'village',
    async shoot(page, take) {
      await page.locator('[data-spot="pretzel"]').tap();
      await primary(page.locator('.talk'));
      await page.locator('[data-room="market"]').tap();
      await page.locator('[data-item="pretzel"]').tap();
      await take('in-hand');
      await page.locator('[data-spot="pigeons"]').tap();
      await page.locator('.gag').waitFor();
      await take('gag');
      await page.locator('.talk').waitFor();
      await take('feather');
      await primary(page);
      await primary(page.locator('nav'));
      await take('hints');
      await page.locator('.close').tap();
      await page.locator('[data-item="note"]').tap();
      await take('casebook');
    },
  },
  trial: { from: 'trial', shoot: (_, take) => take('accusation') },
  duels: {
    from: 'village',
    async shoot(page, take) {
      await take('arrival');
      await duel(page, take, 'tavern', 'rhymer');
      await duel(page, take, 'market', 'hunter');
      await duel(page, take, 'mountains', 'elder');
      await duel(page, take, 'tavern', 'barkeep');
    },
  },
  concert: {
    from: 'concert',
    async shoot(page, take) {
      await take('rules');
      await primary(page);
      await waitForScreen(page, 'play');
      await page.waitForTimeout(3300);
      await take('song');
    },
  },
  finale: {
    from: 'coronation',
    async shoot(page, take) {
      await take('hall');
      await pressUntil(page, '.parchment');
      await page.locator('#guest').fill('Ritterin Jördis 🍻');
      await take('certificate');
      await primary(page);
      await take('picture');
    },
  },
};

async function open(studio: Studio, width: number, height: number, from?: Checkpoint): Promise<Page> {
  const page = await studio.newPage(width, height, { touch: true });
  await openGame(page, 'kronkorken', { storage: from && storageAt(from) });
  if (from) await primary(page);
  return page;
}

export async function shoot(studio: Studio): Promise<void> {
  if (studio.wants('cover')) {
    const page = await open(studio, 1280, 800, 'village');
    await page.locator('[data-spot="rhymer"]').waitFor();
    await page.waitForTimeout(SETTLE_MS * 2);
    await studio.take(page, 'cover');
    await page.close();
  }
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    for (const [name, reel] of Object.entries(REELS)) {
      if (!studio.wants(`${size}-${name}`)) continue;
      const page = await open(studio, width, height, reel.from);
      await reel.shoot(page, async (shot) => {
        await page.waitForTimeout(SETTLE_MS);
        await studio.take(page, `${size}-${name}-${shot}`);
      });
      await page.close();
    }
  }
}
