import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openGame } from '../../../scripts/browser/open-game';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { HAND_CLOCK } from '../../../scripts/pickle-rustlers/hand-clock';
import { StuntRider } from '../../../scripts/pickle-rustlers/stunt-rider';
import { button, hud, ID } from './game';

// biome-ignore format: a list
const SIZES = [[200, 160], [320, 560], [360, 640], [390, 844], [844, 390], [900, 600], [1920, 1080]];

test.use({ hasTouch: true, reducedMotion: 'reduce' });

/** Names each of the matching elements that leaves the window or overlaps another. */
function faults(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const shown = elements.filter((element) => element.checkVisibility());
    return shown.flatMap((element, index) => {
      const box = element.getBoundingClientRect();
      const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const covers = shown.slice(0, index).some((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        // Round buttons may share the corners of their boxes.
        const slack = Math.min(box.width, box.height) * 0.2;
        return (
          Math.min(right, box.right) - Math.max(left, box.left) > slack &&
          Math.min(bottom, box.bottom) - Math.max(top, box.top) > slack
        );
      });
      return outside || covers ? [`${innerWidth}x${innerHeight}: ${element.className} ${element.textContent}`] : [];
    });
  });
}

async function expectToFit(page, selector) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect.soft(await faults(page, selector)).toEqual([]);
  }
}

test('the HUD and the touch controls fit every size, late in a rich run', async ({ page }) => {
  const run = runAt('layout', 30);
  run.totals.bounty = 123_450;
  const { clock } = await StuntRider.at(page, run);
  await clock.run(270);
  await page.touchscreen.tap(320, 240);
  await expect(hud(page, 'bounty')).toHaveText('$123,450');
  await expect(hud(page, 'king')).toBeVisible();
  await expect(button(page, 'LASSO')).toBeVisible();
  await expectToFit(page, '.hud .badge, .brass, .stick-base');
});

test('the way on is in view at every size, on the title and on the victory poster', async ({ page }) => {
  const storage = { [ID]: readFileSync(`tests/fixtures/${ID}/victory-v1.json`, 'utf8') };
  await openGame(page, ID, { storage, enginePrelude: HAND_CLOCK });
  await expect(button(page, 'Continue')).toBeVisible();
  await expectToFit(page, '.logo, [data-primary]');
  await button(page, 'Continue').click();
  await expect(button(page, 'Keep riding')).toBeVisible();
  await expectToFit(page, 'h1, .reward, [data-primary]');
});
