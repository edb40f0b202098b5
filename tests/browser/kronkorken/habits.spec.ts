import { expect, test } from '@playwright/test';
import { centreOf } from '../../../scripts/browser/fingers';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { createRng } from '../../../src/shared/runtime/random';
import { newDiceRound } from '../../../src/worker/kronkorken/rules/dice';
import { newGstanzl } from '../../../src/worker/kronkorken/rules/gstanzl';
import { settled } from '../site';
import { button, carryOn, item, meter, open, PHONE, poke, primary, saved, spot, tap, tapTwice } from './guest';

// What impatient thumbs do: tap twice, close, reload and swipe back.

test.use(PHONE);

const activityOf = async (page) => (await saved(page)).activity;

async function tapTwiceOn(page, target) {
  await settled(page);
  await tapTwice(page, target);
  await settled(page);
}

test('a second tap does not skip a Gstanzl’s verdict, and a closed duel goes on where it stood', async ({ page }) => {
  await open(page, 'village', { changes: { activity: { ...newGstanzl(createRng(1)), slot: 2, wins: 4, losses: 1 } } });
  await tapTwiceOn(page, page.locator('.choices button').last());
  await expect(page.locator('.verdict.won')).toBeVisible();
  await tap(page, button(page, 'Schließen'));
  await poke(page, 'rhymer', 'Zieh blank');
  await tap(page, button(page, 'Weiter bei 5:1'));
  await expect(page.getByRole('img', { name: 'Du: 5 von 6' })).toBeVisible();
});

test('a second tap bids no second time, and does not call the next round blind', async ({ page }) => {
  const round = { ...newDiceRound(createRng(1)), bids: [{ by: 'elder', count: 1, face: 2 }] };
  round.cups = { king: [3, 3, 3, 3, 3], elder: [3, 3, 3, 3, 3] };
  await open(page, 'village', { changes: { room: 'mountains', activity: round } });
  await tapTwiceOn(page, button(page, 'Biete'));
  await expect.poll(async () => (await activityOf(page)).bids.map(({ by }) => by)).toEqual(['elder', 'king', 'elder']);
  await tap(page, button(page, 'Chui Niu!'));
  await tapTwiceOn(page, button(page, 'Weiter'));
  await waitForScreen(page, 'dice');
  expect(await activityOf(page)).toMatchObject({ called: false });
});

test('dialogue and the bag take fast taps', async ({ page }) => {
  const activity = { kind: 'talk', node: 'village.arrival', line: 0 };
  await open(page, 'villageDone', { changes: { activity } });
  await tapTwiceOn(page, primary(page));
  await expect.poll(() => activityOf(page)).toMatchObject({ line: 2 });
  await tap(page, primary(page));
  await tap(page, item(page, 'strings'));
  await tapTwiceOn(page, item(page, 'gaoliang'));
  await expect(page.locator('.bag [aria-pressed="true"]')).toHaveCount(0);
});

test('the trapdoor cannot be seen, ignores a single tap, and opens to a double one with a buzz', async ({ page }) => {
  await page.addInitScript('navigator.vibrate = (pattern) => void (globalThis.buzzed = pattern)');
  await open(page, 'village');
  const trapdoor = page.locator('.trapdoor-hotspot');
  await trapdoor.hover();
  const looks = await trapdoor.evaluate((element) => {
    const { backgroundColor, borderWidth, outlineStyle, boxShadow, cursor } = getComputedStyle(element);
    return [backgroundColor, borderWidth, outlineStyle, boxShadow, cursor, element.title, element.textContent];
  });
  expect(looks).toEqual(['rgba(0, 0, 0, 0)', '0px', 'none', 'none', 'auto', '', '']);

  const { x, y } = await centreOf(trapdoor);
  await page.touchscreen.tap(x, y);
  await tap(page, button(page, 'Tipp'));
  await tap(page, button(page, 'Schließen'));
  expect((await saved(page)).facts).not.toContain('bunker');
  await tapTwiceOn(page, trapdoor);
  await expect(page.locator('.news')).toContainText('Party Bunker (+500)');
  await expect.poll(() => page.evaluate('globalThis.buzzed')).toEqual([30, 60, 30]);
});

test('without a pointer, the trapdoor opens to a double stomp', async ({ page }) => {
  await open(page, 'village');
  await expect(page.locator('.trapdoor-hotspot')).toBeAttached();
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so a slow machine cannot pull the two stomps apart.
  const timestamp = Date.now() / 1000;
  for (const [step, type] of ['keyDown', 'keyUp', 'keyDown', 'keyUp'].entries()) {
    await session.send('Input.dispatchKeyEvent', { type, code: 'KeyX', key: 'x', timestamp: timestamp + step / 20 });
  }
  await expect(page.locator('.news')).toContainText('Party Bunker (+500)');
});

test('Back closes a talk, then leaves for the title', async ({ page }) => {
  await open(page, 'village');
  await tap(page, spot(page, 'anvil'));
  for (const screen of ['explore', 'title']) {
    await settled(page);
    await page.evaluate('history.back()');
    await waitForScreen(page, screen);
  }
});

test('a reloaded concert goes on with its points, and Back pauses it', async ({ page }) => {
  const song = { notes: 90, combo: 20, earned: 300, precision: 80, crowd: 1 };
  await open(page, 'concert', { changes: { song } });
  await tap(page, button(page, 'Weiter im Lied!'));
  await expect.poll(async () => (await saved(page)).song.notes).toBeGreaterThan(song.notes);
  const points = await page.locator('.concert-hud h2').textContent();
  expect(points).toMatch(/^\d\.\d+ Punkte/);
  await page.reload();
  await carryOn(page);
  await tap(page, button(page, 'Weiter im Lied!'));
  await expect(page.locator('.concert-hud h2')).toHaveText(points);
  expect(await meter(page, 'Lied')).toBeGreaterThan(50);
  await page.evaluate('history.back()');
  await waitForScreen(page, 'paused');
});

test('an early tap on the title, while the engine is still starting, goes on with the saved game', async ({ page }) => {
  const slowStart = 'for (const until = Date.now() + 1500; Date.now() < until; );';
  await open(page, 'village', { enginePrelude: slowStart });
  await page.addInitScript(() => {
    const timer = setInterval(() => {
      const start = document.querySelector('[data-primary]');
      if (start) clearInterval(timer);
      start?.click();
    }, 20);
  });
  await page.reload();
  await expect(page.locator('.act')).toContainText('AKT III');
  await expect(page.locator('dialog')).toHaveCount(0);
});
