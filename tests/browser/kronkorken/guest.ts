import { expect } from '@playwright/test';
import { centreOf } from '../../../scripts/browser/fingers';
import { openGame } from '../../../scripts/browser/open-game';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { save } from '../../../src/shared/kronkorken/save';
import { writeSave } from '../../../src/shared/runtime/save-format';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };

/** Runs before the engine, and lets a test hurry its frames along. Every tick still runs, with the same inputs. */
export const FAST_FRAMES = `{
  const request = requestAnimationFrame.bind(globalThis);
  let [real, shown] = [0, 0];
  globalThis.requestAnimationFrame = (callback) => request((now) => {
    shown += (now - real) * (globalThis.timeSpeed ?? 1);
    real = now;
    callback(shown);
  });
}`;

export const saveOf = (checkpoint, changes = {}) => writeSave(save, { ...progressAt(checkpoint), ...changes });

/** Opens the game, and goes on from a checkpoint if one is named. `changes` are made to its save. */
export async function open(page, checkpoint, { changes, ...options } = {}) {
  const storage = checkpoint && { [save.key]: saveOf(checkpoint, changes) };
  const problems = await openGame(page, 'kronkorken', { storage, enginePrelude: FAST_FRAMES, ...options });
  if (checkpoint) await carryOn(page);
  return problems;
}

export const carryOn = (page) => tap(page, button(page, 'Weiterspielen'));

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
export const primary = (page) => page.locator('[data-primary]');
export const spot = (page, id) => page.locator(`[data-spot="${id}"]`);
export const item = (page, id) => page.locator(`[data-item="${id}"]`);
export const screenOf = (page) => page.locator('html').getAttribute('data-screen');
export const meter = async (page, name) =>
  Number(await page.getByRole('meter', { name }).getAttribute('aria-valuenow'));
export const expectCounts = (page, caps, helles) =>
  expect(page.locator('.counts')).toHaveText(`👑 ${caps}/40🍻 ${helles}`);
export const saved = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, save.key);

/** Playwright looks again ever more rarely while it waits, which over a whole game adds up to a minute. */
const untilEnabled = async (element) => {
  while (element.ariaDisabled === 'true') await new Promise((resolve) => setTimeout(resolve, 10));
};

/** Gives the words on the screen, as soon as they are no longer `stale`. */
const wordsOtherThan = async (stale) => {
  const words = () => [...document.querySelectorAll('main > :not(.news)')].map((part) => part.textContent).join();
  while (words() === stale) await new Promise((resolve) => setTimeout(resolve, 10));
  return words();
};

/** Taps something as soon as it takes a tap, and waits for the engine's answer to reach the screen. */
export async function tap(page, target) {
  await target.evaluate(untilEnabled);
  const before = await page.evaluate(wordsOtherThan, undefined);
  await target.tap();
  await page.evaluate(wordsOtherThan, before);
}

/** Two taps with times of their own, so that the gap between them does not depend on the machine's load. */
export async function tapTwice(page, target, gapMs = 160) {
  const point = await centreOf(target);
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [point] : [];
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (began + (index * gapMs) / 2) / 1000,
    });
  }
}

/** Watches gags and taps through lines until there is a choice, a game or a room. */
async function readOn(page) {
  const onward = page.locator('.talk .onward');
  for (;;) {
    await page.locator('.gag').waitFor({ state: 'detached' });
    if ((await onward.count()) === 0) return;
    await tap(page, onward);
  }
}

/** Reads on, and picks the wanted answers on the way. */
export async function talk(page, ...answers) {
  await readOn(page);
  for (const answer of answers) {
    await tap(page, button(page, answer));
    await readOn(page);
  }
}

export async function goTo(page, room) {
  const tab = page.locator(`[data-room="${room}"]`);
  if ((await tab.getAttribute('aria-current')) !== 'true') await tap(page, tab);
}

export async function poke(page, id, ...answers) {
  await tap(page, spot(page, id));
  await talk(page, ...answers);
}

/** Holds the tap until the stein is full enough. A slow machine lets go late and spills, so it tries again. */
export async function pourUntil(page, fingers, steins) {
  const handle = await centreOf(page.locator('[data-control="pour"]'));
  const fill = () => expect.poll(() => meter(page, 'Füllstand'), { intervals: [10] });
  await page.locator('html:not([data-settling])').waitFor({ state: 'attached' });
  while (!(await page.locator('.pour h2').textContent()).startsWith(`${steins}`)) {
    await fingers.touch(1, handle);
    await fill().toBeGreaterThanOrEqual(80);
    await fingers.lift(1);
    await fill().toBe(0);
  }
}
