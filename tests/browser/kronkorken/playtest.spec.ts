import { expect, test } from '@playwright/test';
import { centreOf, Fingers } from '../../../scripts/browser/fingers';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { HECKLES } from '../../../src/shared/kronkorken/content/heckles';
import { retortTo, weaponAgainst } from '../../../src/worker/kronkorken/rules/bots/duellist';
import { expectAccessible } from '../accessibility';
import {
  allowSkippingSongs,
  button,
  expectCounts,
  goTo,
  meter,
  open,
  PHONE,
  poke,
  pourUntil,
  saved,
  screenOf,
  setTimeSpeed,
  talk,
  tap,
} from './guest';

test.use(PHONE);

const primary = (page) => page.locator('[data-primary]');

async function playPrologue(page, look) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Saschas Kronkorken Kreuzzug: 40 Jahre Bass & Gerstensaft',
  );
  await expect(page.getByText('Smartphone-Lautstärke aufdrehen für echten 135-BPM-Mittelalter-Techno!')).toBeVisible();
  await expect(page.getByAltText('König Sascha I.')).toBeVisible();
  await look('intro', true);
  await tap(page, button(page, 'SPIEL STARTEN / RETTE DAS JUBILÄUM!'));
  await talk(page);
  await look('balcony', true);
  await talk(page, 'Flo, du schaust', 'Zünd an');
  await look('inferno', true);
  await talk(page, '🚒 MIT DEM LÖSCHZUG NEU STARTEN', 'Viktor, was rät', 'Beiß zu');
  await look('dust');
  await talk(page, '🧄 MIT KNOBLAUCH-KUR NEU STARTEN', 'Verena, was würde', 'Auf zum Kreuzzug');
}

/** The clumsiest way up: one thumb on one half of the screen, and the balloons for the rest. */
async function playClimb(page, fingers, look) {
  for (const [level, caps] of [4, 7, 11].entries()) {
    await expect(page.locator('.platformer-hud-top')).toContainText(`Level ${level + 1}`);
    await expect(page.locator('.heckle')).toContainText(Object.values(HECKLES)[level][0]);
    await look(`climb-${level + 1}`, level === 0);
    await fingers.touch(1, { x: level === 1 ? 80 : 310, y: 600 });
    await setTimeSpeed(page, 15);
    await waitForScreen(page, 'talk', 120_000);
    await fingers.cancel();
    await setTimeSpeed(page, 1);
    await expectCounts(page, caps, level + 1);
    await talk(page);
  }
}

async function winByWords(page, answerTo, look, name) {
  await look(`${name}-rules`, name === 'gstanzl');
  await tap(page, primary(page));
  await look(name, true);
  while (await page.locator('.duel').count()) {
    await tap(page, button(page, answerTo(await page.locator('.words').textContent())));
    await expect(page.locator('.verdict.won')).toBeVisible();
    await tap(page, primary(page));
  }
  await talk(page);
}

/** Doubts any bid that needs more than one of Papa's dice, and otherwise takes the bid on offer. */
async function playDice(page, look) {
  await look('dice-rules');
  await tap(page, primary(page));
  await look('dice', true);
  while (await page.locator('.duel').count()) {
    const missing =
      Number(await page.locator('.bid').getAttribute('data-count')) -
      (await page.locator('[data-owner="Du"] .matches').count());
    await tap(page, missing > 1 && (await page.locator('.call').count()) ? page.locator('.call') : primary(page));
  }
  await talk(page);
}

async function playVillage(page, fingers, look) {
  await look('tavern', true);
  await poke(page, 'partner', 'Was liest du', 'Ich brenne');
  await poke(page, 'rhymer', 'Zieh blank');
  await winByWords(page, retortTo, look, 'gstanzl');
  await poke(page, 'taps');
  await tap(page, primary(page));
  await pourUntil(page, fingers, 1);
  await look('tap', true);
  await tap(page, button(page, 'Schließen'));
  await poke(page, 'smith');
  await expectCounts(page, 18, 4);

  const floor = await centreOf(page.locator('.trapdoor-hotspot'));
  // Stamped by the test, so that the gap between the taps does not depend on the machine's load.
  const touches = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [floor] : [];
    await touches.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + index * 0.08 });
  }
  await waitForScreen(page, 'talk');
  await talk(page);
  await look('bunker');
  await poke(page, 'oracle');
  await page.locator('[data-spot="tavern"]').tap();
  await expect(button(page, 'Luke zum Party Bunker')).toBeVisible();

  await page.locator('[data-spot="atelier"]').tap();
  await poke(page, 'painter');
  await poke(page, 'mirror', 'Spieglein');
  await look('atelier');
  await goTo(page, 'market');
  await look('market');
  await poke(page, 'juggler', 'Bis vier');
  await poke(page, 'hunter', 'fordere');
  await winByWords(page, weaponAgainst, look, 'boar');
  await goTo(page, 'hinterland');
  await look('hinterland');
  await poke(page, 'hiker');
  await page.locator('[data-spot="mountains"]').tap();
  await poke(page, 'elder', 'Becher');
  await playDice(page, look);
  await look('mountains');
  await goTo(page, 'atelier');
  await poke(page, 'painter');
}

async function playConcert(page, look) {
  await goTo(page, 'hinterland');
  await poke(page, 'bard', 'Auf die Bühne');
  await look('concert-rules', true);
  await tap(page, primary(page));
  const string = await centreOf(button(page, 'D LINKS'));
  await expect(async () => {
    await page.touchscreen.tap(string.x, string.y);
    expect(await page.locator('.concert-hud h2').textContent()).not.toBe('0 Punkte');
  }).toPass({ intervals: [90] });
  await look('concert', true);
  expect(await meter(page, 'Lied')).toBeGreaterThan(0);
  await page.evaluate('globalThis.skippedSeconds = 80');
  await waitForScreen(page, 'talk');
  await talk(page, 'Weiter zur Krönung');
}

test('a guest plays from the intro to the certificate by touch', async ({ page }, testInfo) => {
  test.setTimeout(600_000);
  await allowSkippingSongs(page);
  const problems = await open(page);
  const fingers = await Fingers.on(page);
  const shots = [];
  const look = async (name, audit) => {
    await expect(page.locator('span.portrait')).toHaveCount(0);
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    shots.push(await page.screenshot({ path: testInfo.outputPath(`${shots.length + 1}-${name}.jpg`) }));
    if (audit) await expectAccessible(page);
  };

  await playPrologue(page, look);
  await playClimb(page, fingers, look);
  await playVillage(page, fingers, look);

  const before = await saved(page);
  const wonDice = before.facts.includes('taiwan_dice_champion');
  await page.reload();
  await waitForScreen(page, 'title');
  await look('reloaded');
  await button(page, 'Weiterspielen').tap();
  await expectCounts(page, wonDice ? 35 : 25, 4);
  expect(await saved(page)).toEqual(before);

  await playConcert(page, look);
  await look('coronation');
  await talk(page, 'Rede');
  const total = (wonDice ? 4000 : 3000) + 4 * 250 + (await saved(page)).concertPoints + 1500 + 3 * 500;
  await expect(page.locator('tfoot td')).toHaveText(total.toLocaleString('de'));
  await look('certificate', true);
  await button(page, '📸 URKUNDE DRUCKEN / SCREENSHOT').tap();
  await expect(button(page, /^Drucken$/)).toBeVisible();
  await look('picture', true);
  await button(page, 'Zurück').tap();

  await tap(page, button(page, '🔄 NOCHMAL SPIELEN'));
  expect(await screenOf(page)).toBe('title');
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expectCounts(page, 0, 0);
  expect(shots.length).toBeGreaterThanOrEqual(25);
  expect(problems).toEqual([]);
});
