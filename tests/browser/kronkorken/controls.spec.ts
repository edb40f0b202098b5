import { expect, test } from '@playwright/test';
import { Fingers } from '../../../scripts/browser/fingers';
import { PLACEMENTS, waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { BEAT_SECONDS } from '../../../src/shared/kronkorken/tempo';
import { expectAccessible } from '../accessibility';
import { settled } from '../site';
import { button, meter, open, PHONE, poke, saved, setTimeSpeed, tap } from './guest';

test.use(PHONE);

for (const placement of PLACEMENTS) {
  test(`arrows climb, the gear pauses and mutes, and a reset asks first (${placement})`, async ({ page }) => {
    const problems = await open(page, 'hops', { placement });
    await waitForScreen(page, 'play');
    await page.keyboard.down('ArrowRight');
    await setTimeSpeed(page, 10);
    await expect.poll(() => meter(page, 'Weg zu Saskia'), { intervals: [50] }).toBeGreaterThan(15);
    await setTimeSpeed(page, 1);
    await page.keyboard.up('ArrowRight');

    await button(page, 'Einstellungen').tap();
    await waitForScreen(page, 'paused');
    await expect(page.locator('.how-to')).toContainText('linke oder rechte Hälfte');
    await button(page, '🔊 Sound: AN').tap();
    await expect(button(page, '🔇 Sound: AUS')).toBeVisible();
    const picture = () => page.locator('.stage canvas').evaluate((canvas) => canvas.toDataURL());
    const frozen = await picture();
    expect(frozen.length).toBeGreaterThan(10_000);
    await expectAccessible(page);
    expect((await picture()) === frozen).toBe(true);

    await button(page, '🔄 Spielstand zurücksetzen').tap();
    await button(page, 'Abbrechen').tap();
    expect((await saved(page)).ledge).toBeGreaterThan(0);
    await button(page, '🔄 Spielstand zurücksetzen').tap();
    await button(page, 'Ja, zurücksetzen').tap();
    await waitForScreen(page, 'title');
    await expect.poll(() => saved(page)).toBeUndefined();
    expect(problems).toEqual([]);
  });
}

test('a thumb that slides across the middle steers the other way, and a cancelled touch lets go', async ({ page }) => {
  await open(page, 'hops');
  await waitForScreen(page, 'play');
  await settled(page);
  const fingers = await Fingers.on(page);
  await fingers.touch(1, { x: 60, y: 600 });
  await expect(page.locator('.half.held')).toHaveAttribute('data-control', 'left');
  await fingers.touch(1, { x: 330, y: 600 });
  await expect(page.locator('.half.held')).toHaveAttribute('data-control', 'right');
  await fingers.cancel();
  await expect(page.locator('.half.held')).toHaveCount(0);
});

test('a pad talks, opens a duel, leaves it and taps a beer', async ({ page }) => {
  const pad = await stubPad(page);
  const press = async (key, screen) => {
    await settled(page);
    await pad.press(key);
    await waitForScreen(page, screen);
  };
  const problems = await open(page, 'village', { placement: 'page' });
  await poke(page, 'rhymer');
  for (const screen of ['talk', 'briefing', 'gstanzl']) await press(PAD.A, screen);
  await press(PAD.B, 'explore');
  await poke(page, 'taps');
  await press(PAD.A, 'play');
  await settled(page);
  await pad.down(PAD.A);
  await expect.poll(() => meter(page, 'Füllstand')).toBeGreaterThan(5);
  expect(problems).toEqual([]);
});

test('the concert plays only the beat, on one grid through pauses, and a strum adds a chord', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: 'auto' };
    globalThis.started = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      globalThis.started.push({ at, wave: this.type, hz: Math.round(this.frequency.value) });
      globalThis.audio = this.context;
      start.call(this, at);
    };
  });
  const heard = () => page.evaluate(() => globalThis.started);
  const kicks = async () => (await heard()).filter(({ wave }) => wave === 'sine');
  const problems = await open(page, 'concert', { placement: 'page' });
  await tap(page, button(page, 'Oans'));
  await expect.poll(() => meter(page, 'Lied')).toBeGreaterThan(0);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
  await page.evaluate(() => globalThis.started.splice(0));
  for (let pause = 0; pause < 3; pause++) {
    await expect.poll(async () => (await kicks()).length, { intervals: [50] }).toBeGreaterThan(pause);
    await page.keyboard.press('KeyP');
    await button(page, 'Weiterspielen').tap();
    await waitForScreen(page, 'play');
  }
  const times = (await kicks()).map(({ at }) => at);
  for (const at of times)
    expect((at - times[0]) / BEAT_SECONDS).toBeCloseTo(Math.round((at - times[0]) / BEAT_SECONDS), 4);
  expect((await heard()).filter(({ wave }) => wave === 'sawtooth' || wave === 'square')).toEqual([]);

  await expect(async () => {
    await page.keyboard.press('ArrowLeft');
    expect(
      (await heard())
        .filter(({ wave }) => wave === 'sawtooth')
        .slice(0, 3)
        .map(({ hz }) => hz),
    ).toEqual([294, 370, 440]);
  }).toPass({ intervals: [90] });

  // As when a call comes in.
  await page.evaluate(() => globalThis.audio.suspend());
  await waitForScreen(page, 'paused');
  expect(problems).toEqual([]);
});

test('the concert can be played where there is no audio at all', async ({ page }) => {
  await page.addInitScript('delete globalThis.AudioContext');
  const problems = await open(page, 'concert');
  await button(page, 'Einmessen').tap();
  for (let taps = 0; taps < 8; taps++) await button(page, `Klick! (${taps}/8)`).tap();
  await expect(page.getByText(/Fertig! Verzögerung: -?\d+ ms/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Zurück').tap();
  await tap(page, button(page, 'Oans'));
  await expect(async () => {
    await page.keyboard.press('KeyJ');
    expect(await page.locator('.concert-hud h2').textContent()).not.toBe('0 Punkte');
  }).toPass({ intervals: [90] });
  expect(problems).toEqual([]);
});

test('a name stays text, and a napplet offers a clean view of the certificate', async ({ page }) => {
  const problems = await open(page, 'certificate', { placement: 'page', build: 'napplets' });
  const signature = page.locator('#guest');
  await signature.fill('x'.repeat(5000));
  await expect(page.getByText('passen 40 Zeichen')).toBeVisible();
  await signature.fill('  <img src=x>  Jörg & 👩‍🎤 ');
  await expect(page.locator('.guest')).toHaveText('<img src=x> Jörg & 👩‍🎤');
  await expect(page.locator('.guest *')).toHaveCount(0);
  await button(page, 'URKUNDE DRUCKEN').tap();
  await expect(page.getByAltText('<img src=x> Jörg & 👩‍🎤: 11.750 Punkte')).toHaveJSProperty('naturalWidth', 1080);
  await expect(button(page, /^Drucken$/)).toHaveCount(0);
  await button(page, 'Knöpfe für den Screenshot ausblenden').tap();
  await expect(page.locator('.picture .buttons')).toHaveCSS('opacity', '0');
  expect(problems).toEqual([]);
});
