import { expect, test } from '@playwright/test';
import { waitForScreen, watchProblems } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { DIST, GAME_IDS } from '../../../scripts/games';
import { serveFolder } from '../../../scripts/serve/static-server';
import { expectAccessible } from '../accessibility';

// Serving all of dist/ puts the menu under a path prefix.
let server;
let menu;
test.beforeAll(async () => {
  server = await serveFolder(DIST, 0);
  menu = `http://127.0.0.1:${server.port}/web/`;
});
test.afterAll(() => server.close());
test.use({ serviceWorkers: 'block' });

test('the menu shows three covers and loads no game', async ({ page }) => {
  const problems = watchProblems(page);
  const requests = [];
  page.on('request', (request) => requests.push(request.url().replace(menu, '')));
  await page.goto(menu);
  const widths = await page.locator('a.game img').evaluateAll((images) => images.map((image) => image.naturalWidth));
  expect(widths).toEqual([768, 768, 768]);
  expect(requests.filter((path) => path !== 'sw.js').toSorted()).toEqual([
    '',
    ...GAME_IDS.map((id) => `covers/${id}.webp`).sort(),
  ]);
  await expectAccessible(page);
  expect(problems).toEqual([]);
});

test('keys reach every game, and each has its names and a way back', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 560 });
  await page.goto(menu);
  for (const [place, id] of GAME_IDS.entries()) {
    for (let step = 0; step <= place; step++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await page.waitForURL(`${menu}${id}/`);
    await waitForScreen(page, 'title');
    await expect(page).toHaveTitle(/\w+ \w+/);
    await expect(page.locator('html')).toHaveAttribute('lang', id === 'kronkorken' ? 'de' : 'en');
    await expect(page.locator('meta[name="description"]')).toHaveAttribute('content', /.{20}/);
    await expect(page.locator('link[rel="icon"]')).toHaveAttribute('href', /^data:image\/png/);
    await page.locator('a.menu-link').press('Enter');
    await page.waitForURL(menu);
  }
});

test('a pad chooses a game', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 560 });
  const pad = await stubPad(page);
  await page.goto(menu);
  await pad.up(PAD.A);
  await pad.press(PAD.Right);
  await pad.press(PAD.Right);
  await page.evaluate((button) => void Object.assign(globalThis.stubbedPad.buttons[button], { pressed: true }), PAD.A);
  await page.waitForURL(`${menu}city-breaker/`);
});

test.describe('on a small phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 560 } });

  test('nothing is wider than the screen, and a tap chooses a game', async ({ page }) => {
    await page.goto(menu);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.locator('a[href="kronkorken/"]').tap();
    await waitForScreen(page, 'title');
  });
});
