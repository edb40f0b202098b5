import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { shellPolicy, withPolicy } from '../../src/shared/runtime/shell-policy';
import { DIST } from '../games';

export type PlacementName = 'worker' | 'page';
export const PLACEMENTS: readonly PlacementName[] = ['worker', 'page'];

export interface OpenOptions {
  placement?: PlacementName;
  /** Where the engine should end up, if not where the policy lets it start. */
  expected?: PlacementName | 'nowhere';
  /** The napplet file opens with no shell around it, and so with no domain but the `storage` given. */
  build?: 'web' | 'napplets';
  query?: string;
  /** Stored before the first load. The web build keeps its own changes over a reload. */
  storage?: Record<string, string>;
  /** Deletes what the oldest supported browsers lack before anything loads. The engine then runs on the page. */
  oldBrowser?: boolean;
  /** The folder that holds the builds. */
  dist?: string;
  /** Code that runs in the engine's thread before the engine, to watch it or to break it. */
  enginePrelude?: string;
}

/** Nothing listens here: the one document is answered from disk, inside the browser. */
const ORIGIN = 'http://localhost:4599';

/**
 * Opens a built game under a shell's policy, which alone decides the placement, and waits for its engine.
 * Returns a live list of console errors, uncaught errors and requests, all of which should stay absent.
 */
export async function openGame(page: Page, id: string, options: OpenOptions = {}): Promise<string[]> {
  const { placement = 'worker', oldBrowser, expected = oldBrowser ? 'page' : placement } = options;
  const { build = 'web', query = '', storage, dist = DIST } = options;
  const built = await readFile(join(dist, build, id, 'index.html'), 'utf8');
  // Loaded only on demand, since MDN's data is large.
  const ageing = oldBrowser ? (await import('./floor-script')).FLOOR_SCRIPT : '';
  if (ageing) await page.addInitScript(ageing);
  const html = built.replace(' id="engine">', (tag) => tag + ageing + (options.enginePrelude ?? ''));
  const url = `${ORIGIN}/${id}/`;
  const problems = watchProblems(page);
  await page.route(/^https?:/, (route) => {
    const request = route.request();
    if (request.isNavigationRequest() && request.url().startsWith(url)) {
      return route.fulfill({ contentType: 'text/html', body: withPolicy(html, shellPolicy(placement === 'worker')) });
    }
    problems.push(`request: ${request.url()}`);
    return route.abort();
  });
  if (storage && build === 'napplets') {
    await page.addInitScript(`{
      const kept = new Map(${JSON.stringify(Object.entries(storage))});
      globalThis.napplet = { storage: {
        getItem: async (key) => kept.get(key) ?? null,
        setItem: async (key, text) => void kept.set(key, text),
        removeItem: async (key) => void kept.delete(key),
      } };
    }`);
  } else if (storage) {
    await page.addInitScript((entries) => {
      if (sessionStorage.getItem('seeded')) return;
      sessionStorage.setItem('seeded', 'yes');
      for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
    }, storage);
  }
  await page.goto(url + query);
  const mark = expected === 'nowhere' ? 'data-screen="error"' : `data-engine="${expected}"`;
  await page.locator(`html[${mark}]`).waitFor({ state: 'attached' });
  return problems;
}

export function watchProblems(page: Page): string[] {
  const problems: string[] = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => problems.push(`error: ${error.message}`));
  return problems;
}

export function waitForScreen(page: Pick<Page, 'locator'>, name: string, timeout?: number): Promise<void> {
  return page.locator(`html[data-screen="${name}"]`).waitFor({ state: 'attached', timeout });
}
