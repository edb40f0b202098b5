import { expect, test } from '@playwright/test';
import { centreOf, Fingers } from '../../../scripts/browser/fingers';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { PAD } from '../../../scripts/browser/stub-pad';
import { stubPads } from '../../../scripts/browser/stub-pads';
import { checkpoint, runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { HAND_CLOCK, HandClock } from '../../../scripts/pickle-rustlers/hand-clock';
import { expectAccessible } from '../accessibility';
import { settled } from '../site';
import { button, hud, ID, stored } from './game';

const QUERY = '?valley=first-ride';
const pane = (page, seat) => page.locator(`[data-pane="${seat}"]`);
const choices = (page, part) => page.locator(`[data-choice="${part}"]`);

/** Opens a mode's lobby. The game's time then passes only in `until`, which runs it up to a sight on the page. */
async function openLobby(page, mode, options = {}) {
  const problems = await openGame(page, ID, { enginePrelude: HAND_CLOCK, query: QUERY, ...options });
  const clock = new HandClock(page);
  await page.locator('[data-action="together"]').click();
  await page.locator(`[data-mode="${mode}"]`).click();
  await waitForScreen(page, 'lobby');
  const until = async (selector, ticks = 6) => {
    const seen = async () => clock.run(ticks).then(() => page.locator(selector).count());
    await expect.poll(seen, { intervals: [0], timeout: 120_000, message: selector }).toBeGreaterThan(0);
  };
  const afterCount = async () => {
    await until('.call');
    await until('[data-pane="0"] [data-news]', 30);
  };
  return { problems, until, afterCount };
}

const shows = (name, count) => `[data-hud="${name}"][data-count="${count}"]`;
const tows = (seat) => `[data-hud="towing${seat}"]:not([data-count="0"])`;

test('two at one keyboard ride a Showdown to its end, and a rematch is one press', async ({ page }) => {
  const storage = { [ID]: checkpoint(runAt('solo-valley', 3)) };
  const { problems, until, afterCount } = await openLobby(page, 'showdown', { storage });
  const solo = await stored(page);
  for (const key of ['KeyW', 'ArrowUp', 'KeyD']) await page.keyboard.press(key);
  // The sombrero is taken, so the first rider's step passes it.
  await expect(choices(page, 'hat')).toHaveText([/Stovepipe/, /Sombrero/]);
  await expectAccessible(page);

  await button(page, 'Keys…').click();
  await page.locator('[data-rebind="1 shoot"]').click();
  await page.keyboard.press('KeyM');
  await page.locator('dialog [data-primary]').click();
  await settled(page);
  await page.keyboard.press('Enter');
  await afterCount();
  await page.keyboard.press('KeyM');
  await until(shows('shells1', 1));
  await expect(hud(page, 'shells0')).toHaveAttribute('data-count', '2');
  for (const key of ['KeyW', 'KeyE']) await page.keyboard.down(key);
  await until(tows(0));
  await expect(hud(page, 'towing1')).toHaveAttribute('data-count', '0');
  await expectAccessible(page);

  await until('html[data-screen="showdown-end"]', 600);
  await expect(page.locator('h1')).toHaveText(/bot wins!/);
  await settled(page);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await until('[data-pane="1"] .call:has-text("Round 1")');
  expect([await stored(page), problems]).toEqual([solo, []]);
});

test('a Posse wins a day on the page, and has a save of its own', async ({ page }) => {
  const { problems, until } = await openLobby(page, 'posse', { placement: 'page' });
  for (const key of ['ArrowUp', 'KeyL', 'KeyL']) await page.keyboard.press(key);
  await expect(page.locator('[data-action="bots"]')).toContainText('Gunslinger');
  await settled(page);
  await page.keyboard.press('Enter');
  await waitForScreen(page, 'play');
  // The partner does the day's work, so that no key's timing can change how it ends.
  await until('html[data-screen="posse-end"]', 300);
  await expect(page.locator('h1')).toHaveText('Quota met!');
  await expect(page.getByText('Posse saved at the dawn of day 2.')).toBeVisible();
  const bounty = await page.locator('.reward b').textContent();

  await page.reload();
  await expect(page.locator('[data-primary]')).not.toContainText('Continue');
  await page.locator('[data-action="together"]').click();
  await page.getByRole('button', { name: 'Posse: day 2' }).click();
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  await page.locator('[data-primary]').click();
  await expect(pane(page, 1).locator('.banner')).toContainText('Day 2');
  await page.keyboard.press('KeyK');
  await until(shows('shells1', 1), 1);
  await expect(hud(page, 'shells0')).toHaveAttribute('data-count', '2');
  const dollars = (text) => Number(text.replace(/\D/g, ''));
  expect(dollars(await hud(page, 'bounty').textContent())).toBeGreaterThanOrEqual(dollars(bounty));

  await page.keyboard.press('KeyP');
  await button(page, 'Change riders').click();
  await expect(page.locator('.card[data-seat="keys"]')).toHaveCount(2);
  for (const name of ['Back', 'New Posse', 'Start over']) await button(page, name).click();
  await page.locator('[data-primary]').click();
  await waitForScreen(page, 'play');
  await page.keyboard.press('KeyP');
  await expect(page.getByText('Posse saved at the dawn of day 1.')).toBeVisible();
  expect(problems).toEqual([]);
});

for (const [mode, fromShell] of [
  ['showdown', false],
  ['posse', true],
]) {
  test(`four ${fromShell ? 'of a shell’s ' : ''}pads ride a ${mode}, and one that drops out gets its seat back`, async ({
    page,
  }) => {
    const pads = await stubPads(page, 4, fromShell);
    const { problems, until, afterCount } = await openLobby(page, mode, { build: fromShell ? 'napplets' : 'web' });
    for (const index of [2, 0, 3, 1]) await pads[index].press(PAD.A);
    await expect(page.locator('.card[data-seat="pad"]')).toHaveCount(4);
    await settled(page);
    await expect(async () => {
      await pads[2].press(PAD.A);
      await waitForScreen(page, 'play', 1000);
    }).toPass();
    if (mode === 'showdown') await afterCount();

    await pads[3].plug(false);
    await expect(page.getByRole('alert')).toContainText('Yellow’s pad is gone');
    await pads[3].plug(true);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await pads[1].press(PAD.Start);
    await waitForScreen(page, 'play');
    await pads[3].press(PAD.RB);
    await until(shows('shells2', 1), 1);
    for (const seat of [0, 1, 3]) await expect(hud(page, `shells${seat}`)).toHaveAttribute('data-count', '2');
    await pads[0].press(PAD.Start);
    await waitForScreen(page, 'paused');
    expect(problems).toEqual([]);
  });
}

test.describe('a flat tablet', () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const [mode, viewport, towardTheMiddle] of [
    ['showdown', { width: 800, height: 500 }, { x: 1, y: 0 }],
    ['posse', { width: 420, height: 760 }, { x: 0, y: -1 }],
  ]) {
    test(`seats two at opposite ends for a ${mode}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      const { problems, until, afterCount } = await openLobby(page, mode);
      for (const seat of [0, 1]) await page.locator('.card').nth(seat).getByText('Tap').tap();
      await expect(page.getByText('sit at opposite ends')).toBeVisible();
      if (mode === 'showdown') for (const _ of [0, 1, 2]) await page.locator('[data-action="bots"]').tap();
      await page.locator('[data-primary]').tap();
      await waitForScreen(page, 'play');
      await settled(page);

      // Each pushes away from themselves, which is the opposite way on the glass. Backwards would hold the horse.
      const fingers = await Fingers.on(page);
      for (const seat of [0, 1]) {
        const stick = await centreOf(pane(page, seat).locator('.stick-base'));
        const push = seat === 0 ? 55 : -55;
        await fingers.touch(seat, { x: stick.x + towardTheMiddle.x * push, y: stick.y + towardTheMiddle.y * push });
      }
      if (mode === 'showdown') await afterCount();
      await fingers.touch(2, await centreOf(pane(page, 1).locator('[data-control="shoot"]')));
      await fingers.lift(2);
      await until(shows('shells1', 1), 1);
      await expect(hud(page, 'shells0')).toHaveAttribute('data-count', '2');
      for (const seat of [0, 1]) {
        await fingers.touch(2 + seat, await centreOf(pane(page, seat).locator('[data-control="lasso"]')));
      }
      if (mode === 'showdown') for (const seat of [0, 1]) await until(tows(seat));
      else await until('[data-hud="delivered"]:text-is("1")');
      expect(problems).toEqual([]);
    });
  }
});

test('a frame that is too small says so, in the lobby and in play', async ({ page }) => {
  await page.setViewportSize({ width: 200, height: 160 });
  await openLobby(page, 'showdown');
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toHaveText(/too small for 2 riders/);
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(page.locator('[data-primary]')).toBeDisabled();
  await page.setViewportSize({ width: 640, height: 480 });
  await page.locator('[data-primary]').click();
  await waitForScreen(page, 'play');
  await page.setViewportSize({ width: 200, height: 160 });
  await expect(page.getByRole('dialog')).toContainText('too small for 2 riders');
});
