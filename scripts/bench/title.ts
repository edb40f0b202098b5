import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { openGame, type PlacementName } from '../browser/open-game';
import { DIST } from '../games';
import { serveFolder } from '../serve/static-server';
import { costOf } from './cost';
import { PHONE, probeScript } from './frames';

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const LEFT_ALONE_MS = 10_000;

/** Over 400 kbit/s with 400 ms of latency: when something first shows, and when the title is ready. */
export async function slowStart(browser: Browser, id: string) {
  const server = await serveFolder(join(DIST, 'web'), 0);
  const page = await browser.newPage({ viewport: PHONE, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.goto(`http://127.0.0.1:${server.port}/${id}/`);
  await page.locator('html[data-engine]').waitFor({ state: 'attached' });
  const times = await page.evaluate(() => ({
    firstPictureMs: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? Number.NaN,
    readyMs: performance.now(),
  }));
  await page.close();
  server.close();
  return times;
}

/** A title that is left alone, and the second after a touch. */
export async function restingTitle(browser: Browser, id: string, placement: PlacementName) {
  const page = await browser.newPage({ viewport: PHONE });
  await openGame(page, id, { placement, enginePrelude: await probeScript() });
  await page.waitForTimeout(LEFT_ALONE_MS);
  const resting = await costOf(browser, page, () => page.waitForTimeout(2000));
  await page.mouse.move(5, 5);
  const touched = await costOf(browser, page, () => page.waitForTimeout(1000));
  await page.close();
  return { restingFps: resting.fps, restingCores: resting.cores, touchedFps: touched.fps, touchedCores: touched.cores };
}
