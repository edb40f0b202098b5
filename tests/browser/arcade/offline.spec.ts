import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { writeGameWorker, writeMenuWorker } from '../../../scripts/build/service-worker';
import { DIST, GAME_IDS } from '../../../scripts/games';
import { serveFolder } from '../../../scripts/serve/static-server';
import { startPlaying, test, waitForCatch } from '../site';

async function visitMenu(page, folder) {
  const server = await serveFolder(folder, 0);
  const menu = `http://127.0.0.1:${server.port}/`;
  await page.goto(menu);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { server, menu };
}

test('after one visit to the menu it can be installed, and every game plays with no server', async ({ page }) => {
  const { server, menu } = await visitMenu(page, join(DIST, 'web'));
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  server.close();

  for (const id of GAME_IDS) {
    await page.goto(`${menu}${id}?seed=7`);
    await expect(page.locator('html')).toHaveAttribute('data-engine', 'worker');
    await waitForScreen(page, 'title');
  }
  await page.goto(menu);
  await expect(page.locator('a.game')).toHaveCount(GAME_IDS.length);
});

test('a new release leaves a game in play alone, arrives at the next start, and keeps the save', async ({
  page,
  site,
}, testInfo) => {
  const folder = testInfo.outputPath('web');
  await cp(join(DIST, 'web'), folder, { recursive: true });
  await cp(join(site.dist, 'web/firefly'), join(folder, 'firefly'), { recursive: true });
  await writeMenuWorker(folder, ['firefly']);
  const { server, menu } = await visitMenu(page, folder);
  await page.goto(`${menu}firefly/`);
  await startPlaying(page);
  await waitForCatch(page);

  const file = join(folder, 'firefly/index.html');
  await writeFile(file, (await readFile(file, 'utf8')).replace('<title>Firefly', '<title>Firefly II'));
  await writeMenuWorker(folder, ['firefly']);
  await page.evaluate(async () => {
    const taken = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });
  await expect(page).toHaveTitle('Firefly');
  await expect(page.locator('html')).toHaveAttribute('data-screen', 'play');

  server.close();
  await page.reload();
  await expect(page).toHaveTitle('Firefly II');
  await expect(page.locator('[data-primary]')).toHaveText(/Continue from [1-9]/);
});

test('a guest who never sees the menu has the game offline, and fetches no other', async ({ page }) => {
  const server = await serveFolder(join(DIST, 'web'), 0);
  const paths = new Set();
  page.context().on('request', (request) => paths.add(new URL(request.url()).pathname.split('/')[1]));
  await page.goto(`http://127.0.0.1:${server.port}/kronkorken/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  await page.reload();
  await waitForScreen(page, 'title');
  expect(paths).not.toContain('city-breaker');
});

test('a game that takes the arcade’s place reaches those who have seen the menu, and a removed worker goes', async ({
  page,
  site,
}, testInfo) => {
  const folder = testInfo.outputPath('web');
  await cp(join(DIST, 'web'), folder, { recursive: true });
  const { server } = await visitMenu(page, folder);
  const comesBackTo = (title) =>
    expect(async () => {
      await page.reload();
      await page.evaluate(() =>
        navigator.serviceWorker.getRegistration().then((found) => found?.update().catch(() => {})),
      );
      expect(await page.title()).toBe(title);
    }).toPass();

  await rm(folder, { recursive: true });
  await cp(join(site.dist, 'web/firefly'), folder, { recursive: true });
  await writeGameWorker(folder);
  await comesBackTo('Firefly');

  await rm(join(folder, 'sw.js'));
  await writeFile(join(folder, 'index.html'), '<title>Gone</title>');
  await comesBackTo('Gone');
  server.close();
});
