import { expect, test } from '@playwright/test';
import { centreOf, Fingers } from '../../../scripts/browser/fingers';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { retortTo, weaponAgainst } from '../../../src/worker/kronkorken/rules/bots/duellist';
import { PUZZLE_ROUND, SECRETS } from '../../../src/worker/kronkorken/rules/bots/walkthrough';
import { expectAccessible } from '../accessibility';
import {
  allowSkippingSongs,
  button,
  carryOn,
  expectCounts,
  goTo,
  item,
  meter,
  open,
  PHONE,
  poke,
  pourUntil,
  primary,
  saved,
  setTimeSpeed,
  spot,
  talk,
  tap,
  tapTwice,
} from './guest';
import { climbLevel, SPEED, skipRestOfSong } from './playthrough';

test.use(PHONE);

async function playPrologue(page, look) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Saschas Kronkorken Kreuzzug: 40 Jahre Bass & Gerstensaft',
  );
  await expect(page.getByText('Smartphone-Lautstärke aufdrehen für echten 135-BPM-Mittelalter-Techno!')).toBeVisible();
  await expect(page.getByAltText('König Sascha I.')).toBeVisible();
  await look('intro', true);
  await tap(page, button(page, 'SPIEL STARTEN / RETTE DAS JUBILÄUM!'));
  await setTimeSpeed(page, SPEED.story);
  await talk(page);
  await look('balcony', true);
  await talk(page, 'Flo, du schaust', 'Zünd an');
  await look('inferno', true);
  await talk(page, '🚒 MIT DEM LÖSCHZUG NEU STARTEN', 'Viktor, was rät', 'Beiß zu');
  await look('dust');
  await talk(page, '🧄 MIT KNOBLAUCH-KUR NEU STARTEN', 'Verena, was würde', 'Auf zum Kreuzzug');
}

async function playClimb(page, fingers, look) {
  for (const [level, sister] of ['Saskia', 'Maja', 'Miriam'].entries()) {
    await expect(page.locator('.platformer-hud-top')).toContainText(`Level ${level + 1}`);
    await expect(page.getByRole('meter', { name: `Weg zu ${sister}` })).toBeVisible();
    await look(`climb-${level + 1}`, level === 0);
    await climbLevel(page, fingers, level === 1 ? 80 : 310);
    await expectCounts(page, [4, 7, 11][level], level + 1);
    await talk(page);
  }
}

async function winByWords(page, answerTo, look, name) {
  await look(`${name}-rules`, name === 'gstanzl');
  await tap(page, primary(page));
  await look(name, name === 'gstanzl');
  while (await page.locator('.duel').count()) {
    await tap(page, button(page, answerTo(await page.locator('.words').textContent())));
    await expect(page.locator('.verdict.won')).toBeVisible();
    await tap(page, primary(page));
  }
  await talk(page);
}

/** Doubts any bid that needs more than one of Papa's dice, and otherwise takes the bid on offer. */
async function playDice(page, look) {
  await tap(page, primary(page));
  await look('dice', true);
  while (await page.locator('.duel').count()) {
    const missing =
      Number(await page.locator('.bid').getAttribute('data-count')) -
      (await page.locator('[data-owner="Du"] .matches').count());
    await tap(page, missing > 1 && (await page.locator('.call').count()) ? page.locator('.call') : primary(page));
    await page.locator('.gag').waitFor({ state: 'detached' });
  }
  await talk(page);
}

async function playDuels(page, fingers, look) {
  await look('tavern', true);
  await poke(page, 'rhymer', 'Zieh blank');
  await winByWords(page, retortTo, look, 'gstanzl');
  await poke(page, 'taps');
  await setTimeSpeed(page, 1);
  await tap(page, primary(page));
  await pourUntil(page, fingers, 1);
  await look('tap', true);
  await tap(page, button(page, 'Schließen'));
  await setTimeSpeed(page, SPEED.story);
  await tap(page, spot(page, 'market'));
  await look('market');
  await poke(page, 'hunter', 'fordere');
  await winByWords(page, weaponAgainst, look, 'boar');
  await tap(page, spot(page, 'hinterland'));
  await look('hinterland');
  await tap(page, spot(page, 'mountains'));
  await look('mountains');
  await poke(page, 'elder', 'Becher');
  await playDice(page, look);
}

async function run(page, { room, spot: id, joins = [], holding, answers = [] }) {
  await goTo(page, room);
  for (const part of joins) await tap(page, item(page, part));
  await talk(page);
  if (holding) await tap(page, item(page, holding));
  await poke(page, id, ...answers);
}

async function solvePuzzles(page, look) {
  for (const errand of PUZZLE_ROUND.filter(
    ({ spot, holding }) => holding || !['smith', 'juggler', 'painter'].includes(spot),
  ))
    await run(page, errand);
  await look('atelier');
  await tap(page, item(page, 'note'));
  await expect(page.locator('.clues li:not(.missing)')).toHaveCount(4);
  await look('casebook', true);
  await tap(page, primary(page));
}

async function findSecrets(page, look) {
  for (const secret of SECRETS) await run(page, secret);
  await page.locator('html:not([data-settling]) .trapdoor-hotspot').waitFor();
  await tapTwice(page, page.locator('.trapdoor-hotspot'));
  await waitForScreen(page, 'talk');
  await talk(page);
  await look('bunker');
  await tap(page, spot(page, 'tavern'));
  await expect(button(page, 'Luke zum Party Bunker')).toBeVisible();
}

async function playFinale(page, look) {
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
  await skipRestOfSong(page);
  await setTimeSpeed(page, SPEED.story);
  await talk(page, 'Weiter zur Krönung');
  await look('trial', true);
  await talk(page, 'Verena');
  await look('coronation');
  await talk(page, 'Rede');
}

test('a guest with an old phone plays from the intro to the certificate by touch', async ({ page }, testInfo) => {
  test.setTimeout(600_000);
  await allowSkippingSongs(page);
  const problems = await open(page, undefined, { oldBrowser: true });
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
  await playDuels(page, fingers, look);
  await solvePuzzles(page, look);
  await findSecrets(page, look);

  const { facts } = await saved(page);
  const wonDice = facts.includes('taiwan_dice_champion');
  await page.reload();
  await waitForScreen(page, 'title');
  await look('reloaded');
  await carryOn(page);
  await expectCounts(page, wonDice ? 35 : 25, 4);
  expect((await saved(page)).facts).toEqual(facts);

  await playFinale(page, look);
  const total = (wonDice ? 4000 : 3000) + 4 * 250 + (await saved(page)).concertPoints + 1500 + 3 * 500;
  await expect(page.locator('tfoot td')).toHaveText(total.toLocaleString('de'));
  await expect(page.locator('.parchment')).toContainText('Spürnase der Krone');
  await look('certificate', true);
  await button(page, '📸 URKUNDE DRUCKEN / SCREENSHOT').tap();
  await expect(button(page, /^Drucken$/)).toBeVisible();
  await look('picture', true);
  await button(page, 'Zurück').tap();

  await button(page, '🔄 NOCHMAL SPIELEN').tap();
  await button(page, 'Ja, neu starten').tap();
  await waitForScreen(page, 'title');
  await expect.poll(() => saved(page)).toBeUndefined();
  await expectCounts(page, 0, 0);
  expect(shots.length).toBeGreaterThanOrEqual(25);
  expect(problems).toEqual([]);
});
