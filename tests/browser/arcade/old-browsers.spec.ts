import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { openGame, watchProblems } from '../../../scripts/browser/open-game';
import { DIST, GAME_IDS, ROOT } from '../../../scripts/games';
import { leaveTitle } from '../site';

test.use({ viewport: { width: 320, height: 560 } });

const builtFile = (id) => readFile(join(DIST, 'web', id, 'index.html'), 'utf8');

for (const id of GAME_IDS) {
  test(`${id} loads a released code and plays on, without what the oldest browsers lack`, async ({ page }) => {
    const problems = await openGame(page, id, { oldBrowser: true });
    expect(
      await page.evaluate(() =>
        [[].toSorted, globalThis.OffscreenCanvas, globalThis.CompressionStream].map((one) => typeof one),
      ),
    ).toEqual(Array(3).fill('undefined'));
    const openCodes = page.getByRole('button', { name: /Save code|Spielstand-Code/ });
    if (id === 'kronkorken') await page.getByRole('button', { name: /Einstellungen/ }).click();
    await openCodes.click();
    await page
      .locator('textarea:not([readonly])')
      .fill(await readFile(join(ROOT, 'tests/fixtures', id, 'code-v1.txt'), 'utf8'));
    await page.locator('[data-primary]').click();
    await expect(page.locator('.signs')).toContainText(/Code (loaded|geladen)/);
    await leaveTitle(page);
    expect(problems).toEqual([]);
  });

  test(`${id} shows its name from its first 10 kB, and tells a browser below the floor why it stops`, async ({
    page,
  }) => {
    const html = await builtFile(id);
    await page.setContent(html.slice(0, 10_000));
    await expect(page.getByRole('heading')).toHaveText(await page.title());
    await expect(page.getByRole('progressbar')).toBeVisible();

    const problems = watchProblems(page);
    await page.evaluate(() => delete globalThis.HTMLDialogElement);
    await page.setContent(html);
    await expect(page.getByText(id === 'kronkorken' ? 'zu alt' : 'too old')).toBeVisible();
    await expect(page.locator('canvas, button')).toHaveCount(0);
    expect(problems).toEqual([]);
  });
}
