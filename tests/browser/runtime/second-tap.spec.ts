import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { ROOT } from '../../../scripts/games';
import { storageAt } from '../../../scripts/kronkorken/checkpoints';
import { test } from '../site';
import { holdClock, installWalker } from './walker';

const fixture = (path) => readFileSync(join(ROOT, 'tests/fixtures', path), 'utf8');

const PR = 'pickle-rustlers';
const CB = 'city-breaker';

/** Where each walk starts, and screens that it must come through. */
const WALKS = [
  ['firefly', {}, ['title', 'paused']],
  [PR, { [PR]: fixture(`${PR}/victory-v1.json`) }, ['title', 'victory', 'lobby', 'paused']],
  [CB, { 'city-breaker-save-v1': fixture(`${CB}/save-v1.json`) }, ['title', 'hq', 'plan', 'play', 'debrief']],
  ['kronkorken', storageAt('village'), ['title', 'paused', 'explore', 'talk']],
  ['kronkorken', storageAt('certificate'), ['certificate']],
];
/** The runtime's own dialogs are the same in every game, so only the example's walk goes through them. */
const SHARED_DIALOGS = /^(Settings|Einstellungen|Save code|Spielstand-Code):/;
/** After so many presses with no new button, a walk starts afresh from its save. */
const PATIENCE = 8;

test.describe('each button, tapped twice, acts once', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 712 } });

  for (const [id, storage, screens] of WALKS) {
    test(`${id}: ${screens.join(', ')}`, async ({ page, site }) => {
      page.on('filechooser', () => {});
      for (const script of [holdClock, installWalker]) await page.addInitScript(script);
      await page.addInitScript(
        (entries) => {
          localStorage.clear();
          Object.assign(localStorage, entries);
        },
        { ...storage, [`${id}.preferences`]: '{"quality":"low"}' },
      );
      const problems = await openGame(page, id, id === 'firefly' ? { dist: site.dist } : {});
      const skipped = id === 'firefly' ? /^$/ : SHARED_DIALOGS;
      const tried = new Set();
      const seen = new Set();
      const doubled = [];

      const walk = async () => {
        for (let stale = 0; stale < PATIENCE; stale++) {
          const step = await page.evaluate((known) => globalThis.walker.next(...known), [[...tried], skipped]);
          seen.add(step.screen);
          if (!step.name) {
            await page.keyboard.press('KeyP');
            continue;
          }
          if (!tried.has(step.name) && !skipped.test(step.name)) stale = 0;
          tried.add(step.name);
          await page.touchscreen.tap(step.x, step.y);
          await page.evaluate(() => globalThis.walker.quiet(200));
          await page.touchscreen.tap(step.x, step.y);
          const [first, second] = await page.evaluate(() => globalThis.walker.presses);
          if (first?.isButton && second && !second.wanted) doubled.push(`${step.name} → ${second.label}`);
        }
      };
      for (let known = -1; tried.size > known;) {
        known = tried.size;
        await walk();
        await page.reload();
        await page.locator('html[data-engine]').waitFor({ state: 'attached' });
      }
      expect(doubled).toEqual([]);
      expect([...seen]).toEqual(expect.arrayContaining(screens));
      expect(problems).toEqual([]);
    });
  }
});

test('a second click, Enter or pad press does not act on the dialog that the first opened', async ({
  page,
  openFirefly,
}) => {
  const pad = await stubPad(page);
  await page.addInitScript(holdClock);
  await openFirefly();
  const later = () => page.evaluate(() => Object.assign(globalThis, { heldAt: globalThis.heldAt + 1000 }).heldAt);
  const settings = page.getByRole('button', { name: 'Settings' });
  const click = () => page.locator('dialog [data-primary]').or(settings).last().click({ force: true });
  for (const press of [click, () => page.keyboard.press('Enter'), () => pad.press(PAD.A)]) {
    await settings.focus();
    await press();
    await expect(page.locator('dialog.settings')).toBeVisible();
    await press();
    await expect(page.locator('dialog.settings')).toBeVisible();
    await later();
    await press();
    await expect(page.locator('dialog')).toHaveCount(0);
    await waitForScreen(page, 'title');
    await later();
  }
});
