import { expect } from '@playwright/test';
import { centreOf } from '../../../scripts/browser/fingers';
import { openGame } from '../../../scripts/browser/open-game';
import { storageAt } from '../../../scripts/kronkorken/checkpoints';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };

/** Lets a test hurry the engine's frames along. Every tick still runs, with the same inputs. */
const FAST_FRAMES = `{
  const request = requestAnimationFrame.bind(globalThis);
  let [real, shown] = [0, 0];
  globalThis.requestAnimationFrame = (callback) => request((now) => {
    shown += (now - real) * (globalThis.timeSpeed ?? 1);
    real = now;
    callback(shown);
  });
}`;

export async function open(page, checkpoint, options = {}) {
  const storage = checkpoint && storageAt(checkpoint);
  // Answers take no tap for their first moment, which would add up to a third of the run.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.choices, .talk { animation: none !important }');
    document.adoptedStyleSheets = [sheet];
  });
  const problems = await openGame(page, 'kronkorken', { storage, enginePrelude: FAST_FRAMES, ...options });
  if (checkpoint) await page.getByRole('button', { name: 'Weiterspielen' }).tap();
  return problems;
}

export async function setTimeSpeed(page, speed) {
  const engine = page.workers()[0] ?? page;
  await engine.evaluate((value) => Object.assign(globalThis, { timeSpeed: value }) && undefined, speed);
}

/** Gives the audio clock an offset that a test can move, to skip to the end of a song. */
export function allowSkippingSongs(page) {
  return page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'currentTime');
    Object.defineProperty(BaseAudioContext.prototype, 'currentTime', {
      get() {
        return get.call(this) + (globalThis.skippedSeconds ?? 0);
      },
    });
  });
}

export const button = (page, name) => page.getByRole('button', { name });
export const screenOf = (page) => page.locator('html').getAttribute('data-screen');
export const meter = async (page, name) =>
  Number(await page.getByRole('meter', { name }).getAttribute('aria-valuenow'));
export const expectCounts = (page, caps, helles) =>
  expect(page.locator('.counts')).toHaveText(`👑 ${caps}/40🍻 ${helles}`);
export const saved = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('sasch40_game_save_v1'))?.data);

/** Taps something, and waits for the engine's answer to reach the screen. */
export async function tap(page, target) {
  await target.waitFor();
  const main = page.locator('main');
  const before = await main.textContent();
  await target.tap();
  await expect.poll(() => main.textContent(), { intervals: [10] }).not.toBe(before);
}

/** Taps through lines until there is a choice, a game or a room, and picks the wanted answers on the way. */
export async function talk(page, ...answers) {
  const onward = page.locator('.talk .onward');
  for (const answer of [...answers, undefined]) {
    while (await onward.count()) await tap(page, onward);
    if (answer) await tap(page, button(page, answer));
  }
}

export async function goTo(page, room) {
  await page.locator(`[data-room="${room}"]`).tap();
  await expect(page.locator(`[data-room="${room}"]`)).toHaveAttribute('aria-current', 'true');
}

export async function poke(page, id, ...answers) {
  const spot = page.locator(`[data-spot="${id}"]`);
  await tap(page, spot);
  await talk(page, ...answers);
}

/** Holds the tap until the stein is full enough. A slow machine lets go late and spills, so it tries again. */
export async function pourUntil(page, fingers, steins) {
  const handle = await centreOf(page.locator('[data-control="pour"]'));
  const fill = () => expect.poll(() => meter(page, 'Füllstand'), { intervals: [10] });
  while (!(await page.locator('.pour h2').textContent()).startsWith(`${steins}`)) {
    await fingers.touch(1, handle);
    await fill().toBeGreaterThanOrEqual(80);
    await fingers.lift(1);
    await fill().toBe(0);
  }
}
