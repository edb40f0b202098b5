import { expect } from '@playwright/test';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { GAME_IDS } from '../../../scripts/games';
import { DOMAINS } from '../../../src/main/arcade/shell/wire';
import { expectJarAt, leaveTitle, startPlaying, test, waitForCatch } from '../site';

const everyDomain = (mode) => Object.fromEntries(DOMAINS.map((domain) => [domain, mode]));

for (const mode of ['missing', 'empty', 'slow', 'refusing', 'silent']) {
  test(`a game plays and pauses while every domain is ${mode}`, async ({ page, openShell }) => {
    const { game, problems, calls } = await openShell(everyDomain(mode));
    await startPlaying(game);
    await waitForCatch(game);
    await page.keyboard.down('ArrowRight');
    await expectJarAt(game, 100);
    await page.keyboard.press('p');
    await waitForScreen(game, 'paused');
    await expect(game.locator('dialog .save-notice')).toHaveText(mode === 'slow' ? 'Saved.' : /will not be kept/);
    await expect(calls('policy.violation')).toHaveCount(0);
    expect(problems).toEqual([]);
  });
}

for (const id of GAME_IDS) {
  test(`${id} starts on the page within the strictest message budget`, async ({ page, openShell }) => {
    // The shell's clock is not the game's, so the game's own calls are counted against its own timers.
    await page.addInitScript(() => {
      const wait = setTimeout;
      const held = [];
      globalThis.setTimeout = (run, ms) => (ms >= 1000 && held.open !== true ? held.push([run, ms]) : wait(run, ms));
      globalThis.passFirstSecond = () => {
        held.open = true;
        for (const timer of held) wait(...timer);
      };
    });
    const { game, problems, calls } = await openShell({ game: id, size: '320x560', budget: 'strict' });
    await expect(game.locator('html')).toHaveAttribute('data-engine', 'page');
    await expect(game.locator('html')).toHaveAttribute('data-screen', 'title');
    await expect(calls('storage.getItem').first()).toHaveAttribute('data-outcome', 'ok');
    await expect(page.locator('#log li[data-outcome="waiting"]')).toHaveCount(0);
    expect(await page.locator('#log li').count()).toBeLessThanOrEqual(7);

    await game.locator('html').evaluate(() => globalThis.passFirstSecond());
    await leaveTitle(game);
    await expect(page.locator('#log li:not([data-outcome="ok"])')).toHaveCount(0);
    await expect(calls('policy.violation')).toHaveCount(0);
    expect(page.workers()).toEqual([]);
    expect(problems).toEqual([]);
  });

  test(`${id} starts in a frame of one pixel, with domains that are empty objects`, async ({ openShell }) => {
    const { game, problems } = await openShell({ game: id, size: '1x1', ...everyDomain('empty') });
    await waitForScreen(game, 'title');
    await game.locator('html').evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    await expect(game.locator('html')).toHaveAttribute('data-screen', 'title');
    expect(problems).toEqual([]);
  });
}

test('a shell that allows workers gets one, though its frame has no origin', async ({ openShell }) => {
  const { game, problems } = await openShell({ workers: 'allowed' });
  await expect(game.locator('html')).toHaveAttribute('data-engine', 'worker');
  expect(problems).toEqual([]);
});

test('settings follow the shell’s form at once, and leave the game’s own', async ({ page, openShell }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.sounds = 0;
    OscillatorNode.prototype.start = function (...args) {
      globalThis.sounds++;
      start.apply(this, args);
    };
  });
  const { game } = await openShell();
  const sounds = () => game.locator('html').evaluate(() => globalThis.sounds);
  await page.locator('[name="config.sound"]').uncheck();
  await game.getByRole('button', { name: 'Settings' }).click();
  await expect(game.getByRole('button', { name: 'Open shell settings' })).toBeVisible();
  await expect(game.locator('[data-setting="sound"]')).toHaveCount(0);
  await game.locator('[data-primary]').click();
  await startPlaying(game);
  await waitForCatch(game);
  expect(await sounds()).toBe(0);

  await page.locator('[name="config.sound"]').check();
  await openAgain(game);
  await expect.poll(sounds).toBeGreaterThan(0);
});

/** A new round, whose first firefly falls into the jar. */
async function openAgain(game) {
  await game.locator('[data-action="quit"]').click();
  await waitForScreen(game, 'title');
  await startPlaying(game);
}

test('a held key’s repeats do not reach a shell’s listener, which would send a message for each', async ({
  page,
  openShell,
}) => {
  const { game } = await openShell();
  await startPlaying(game);
  const html = game.locator('html');
  await html.evaluate(() => {
    globalThis.heard = 0;
    document.addEventListener('keydown', () => globalThis.heard++, true);
  });
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowLeft');
  await expectJarAt(game, 0);
  expect(await html.evaluate(() => globalThis.heard)).toBe(1);
});

for (const style of ['kehto', 'soyli']) {
  test(`${style}: a shell’s key acts once, however long it is held, and follows rebinding`, async ({
    page,
    openShell,
  }) => {
    const { game } = await openShell({ style });
    const screen = game.locator('html');
    const binding = page.locator('[name="keys.firefly.pause"]');
    await expect(binding).toHaveValue(/^p$/i);
    await startPlaying(game);
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('p');
    await page.keyboard.up('p');
    await expect(screen).toHaveAttribute('data-screen', 'paused');

    // While the shell has our default, the game's other keys stay, on any layout and with Shift down.
    await startPlaying(game);
    await page.keyboard.press('Escape');
    await expect(screen).toHaveAttribute('data-screen', 'paused');
    const keys = await page.context().newCDPSession(page);
    for (const [key, modifiers] of [
      ['з', 0],
      ['P', 8],
    ]) {
      await startPlaying(game);
      await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyP', key, modifiers });
      await expect(screen).toHaveAttribute('data-screen', 'paused');
    }

    await binding.fill('k');
    await startPlaying(game);
    await page.keyboard.press('k');
    await expect(screen).toHaveAttribute('data-screen', 'paused');
    // Now that the remap has shown, the old keys must not pause: the jar could not move if they did.
    await startPlaying(game);
    await page.keyboard.press('p');
    await page.keyboard.down('ArrowLeft');
    await expectJarAt(game, 0);
  });
}
