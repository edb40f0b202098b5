import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { openGame, waitForScreen, watchProblems } from '../../scripts/browser/open-game';
import { buildGame } from '../../scripts/build/build-game';
import { buildShell } from '../../scripts/build/build-shell';
import { DIST, exampleSources, GAME_IDS } from '../../scripts/games';
import { serveFolder } from '../../scripts/serve/static-server';

/** The runtime is tested through the example game, which is small and cheap to draw, and through the development shell. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const dist = await mkdtemp(join(tmpdir(), 'pocket-arcade-'));
      await buildGame(await exampleSources('firefly'), dist);
      for (const id of GAME_IDS) await symlink(join(DIST, 'napplets', id), join(dist, 'napplets', id));
      await buildShell(dist, ['firefly', ...GAME_IDS]);
      const server = await serveFolder(dist, 0);
      await use({ dist, origin: `http://127.0.0.1:${server.port}` });
      server.close();
      await rm(dist, { recursive: true });
    },
    { scope: 'worker' },
  ],

  /** Opens the example on its title. Returns the live list of problems. */
  openFirefly: async ({ page, site }, use) => {
    await use((options = {}, tab = page) => openGame(tab, 'firefly', { dist: site.dist, ...options }));
  },

  /** Opens the development shell with these switches, and waits for the game's engine. */
  openShell: async ({ page, site }, use) => {
    await page.setViewportSize({ width: 1300, height: 900 });
    const problems = watchProblems(page);
    await use(async (switches = {}) => {
      await page.goto(`${site.origin}/shell/?${new URLSearchParams(switches)}`);
      const game = page.frameLocator('iframe');
      await game.locator('html[data-engine]').waitFor({ state: 'attached' });
      // The frame has a process of its own, and pointer events miss it until its first picture has been composed.
      const reachFrame = async () => {
        await page.locator('iframe').hover({ force: true });
        expect(await game.locator(':hover').count()).toBeGreaterThan(0);
      };
      if (switches.size !== '1x1') await expect(reachFrame).toPass();
      return { game, problems, calls: (method) => page.locator(`#log li[data-method="${method}"]`) };
    });
  },
});

export async function startPlaying(game) {
  await game.locator('[data-primary]').click();
  await waitForScreen(game, 'play');
}

/** Keys, pads and raw touches do not wait for a new screen to take presses, as `click` does. */
export function settled(game) {
  return game.locator('html:not([data-settling])').waitFor({ state: 'attached' });
}

/** Any game gets going by its primary button alone, though some ask a question first. */
export function leaveTitle(game) {
  return expect(async () => {
    await game
      .locator('html[data-screen="title"] [data-primary]')
      .click({ timeout: 2000 })
      .catch(() => {});
    expect(await game.locator('html').getAttribute('data-screen')).not.toMatch(/title|error/);
  }).toPass({ intervals: [300] });
}

export function expectJarAt(game, position) {
  return expect(game.locator('meter')).toHaveJSProperty('value', position);
}

/** The first firefly falls into a jar that nobody has moved, and each catch is saved. */
export function waitForCatch(game, from = 0) {
  return expect.poll(async () => Number((await game.locator('h1').textContent()).match(/\d+/))).toBeGreaterThan(from);
}

/** Left and right cancel out, so the jar gets to the left edge only if nothing still holds it right. */
export async function expectNothingHeld(page, game = page) {
  await page.keyboard.down('ArrowLeft');
  await expectJarAt(game, 0);
  await page.keyboard.up('ArrowLeft');
}

export const fireflySave = (caught) => JSON.stringify({ version: 1, data: { caught } });
