import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { FLOOR_SCRIPT } from '../../../scripts/browser/floor-script';
import { watchProblems } from '../../../scripts/browser/open-game';
import { servePage } from '../../../scripts/serve/static-server';
import { draftFormat } from '../../../src/party/draft/draft';
import { readPartyFile } from '../../../src/party/file/party-file';
import { drawnGroup, drawnPhoto } from '../../rules/kronkorken/party/face';
import { HOUSE_TRACES } from '../../rules/kronkorken/party/traces';
import { expectAccessible } from '../accessibility';
import { allowSkippingSongs, button, FAST_FRAMES, PHONE } from './guest';
import { download, jpeg, pick, scan, scanCertificate, step, test } from './host';
import { playToCertificate } from './playthrough';

const GUESTS =
  'Thomas Erna Jörg Zoë Clara Dieter Elif Franz Gerda Hans Ines Jonas Karin Luca Mia Norbert Olga Paul Rita Stefan Tina Uwe Vera Willi Xenia Yusuf Andi Birgit Christian'.split(
    ' ',
  );
const MARKUP = '<b>Bo</b></script>';

async function makeParty(page, site) {
  await page.goto(`${site}/werkstatt/`);
  await page.getByLabel('Vorname').fill(' Gabi ');
  await page.getByLabel('Alter').fill('50');
  await page.getByLabel('Herrscht über').fill('Oberpfaffing');
  // Stored on its side, as a phone does, and with the place where it was taken.
  const sideways = await drawnPhoto({ hair: '#b04018' })
    .rotate(270)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { ImageDescription: 'Geheimer Ort' } })
    .jpeg()
    .toBuffer();
  await pick(page, 'Foto wählen', jpeg('IMG_1.jpg', sideways));
  await button(page, 'Foto übernehmen').tap();
  await expectAccessible(page);

  await step(page, 'Gäste');
  await page
    .getByLabel('Gästeliste')
    .fill(`[04.01.27, 22:31] Tom: ${GUESTS.join(', ')}\n${MARKUP} – Hofnarr: {king} $& <i>`);
  await button(page, '30 Gäste einladen').tap();
  await pick(page, 'Fotos wählen', [
    jpeg('jörg.jpg', await drawnPhoto().jpeg().toBuffer()),
    jpeg('IMG_3.jpg', await (await drawnGroup(3)).toBuffer()),
  ]);
  await button(page, 'Das ist Jörg').tap();
  for (const [index, name] of ['Thomas', 'Auslassen', 'Erna'].entries()) {
    await expect(page.getByRole('dialog')).toContainText(`Gesicht ${index + 1} von 3`);
    await button(page.getByRole('dialog'), name).tap();
  }
  await expect(button(page, 'Fotos wählen (3 von 30)')).toBeVisible();
  await expectAccessible(page);

  await step(page, 'Rollen');
  await page.getByLabel('Bessere Hälfte').selectOption({ label: 'Thomas' });
  await page.getByLabel('Würfel-Legende').selectOption({ label: 'Erna' });
  await button(page, 'verlosen').tap();
  await step(page, 'Worte');
  await page.getByLabel('Anekdoten über Gabi').fill('Gabi hat am Gardasee das Zelt vergessen.');
  await page.reload();
  await expect(page.getByLabel('Anekdoten über Gabi')).toHaveValue(/Gardasee/);

  await step(page, 'Probe');
  const preview = page.frameLocator('iframe');
  await expect(preview.getByRole('heading', { name: /Gabis Kronkorken Kreuzzug:/ })).toBeVisible();
  await button(page, 'Berge').tap();
  await expect(preview.locator('[data-spot="elder"]')).toContainText('Erna');
  await step(page, 'Fertig');
  return download(page, 'Spiel herunterladen');
}

test("a host makes a woman's 50th on a phone, a guest plays it, and the podium crowns them", async ({
  page,
  site,
  browser,
}) => {
  const problems = watchProblems(page);
  page.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.isNavigationRequest() && problems.push(request.url()),
  );
  await page.addInitScript(FLOOR_SCRIPT);
  const file = await makeParty(page, site);
  const html = file.toString();
  const draft = readPartyFile(html).data;
  const hair = draft.honoured.look.hairColour;
  expect(hair >> 16, 'red hair, read from the upright photo').toBeGreaterThan((hair & 255) * 2);
  expect.soft(html.match(HOUSE_TRACES)).toBeNull();
  expect(html).toContain('<meta name="robots" content="noindex">');
  expect(html).not.toContain('Geheimer Ort');
  const portraits = [draft.honoured, ...draft.guests].map(({ photo }) => photo?.length ?? 0);
  // Equal photos would deflate to nothing, so the other 27 are counted at the size of the largest.
  expect(gzipSync(file).length + 27 * Math.max(...portraits)).toBeLessThan(400_000);

  const party = await servePage(Buffer.from(html.replace(' id="engine">', (tag) => tag + FAST_FRAMES)), 0);
  const address = `http://127.0.0.1:${party.port}/`;
  const phone = await browser.newContext(PHONE);
  try {
    await page.getByLabel('Adresse des Spiels').fill(` 127.0.0.1:${party.port} `);
    const cards = (await download(page, 'Karten herunterladen')).toString();
    expect(cards).toContain('Flasche leer? Königin in Not!');
    expect(await scan(Buffer.from(cards.match(/<svg.*?<\/svg>/s)[0]))).toBe(address);

    const guest = await phone.newPage();
    const guestProblems = watchProblems(guest);
    await guest.addInitScript(FLOOR_SCRIPT);
    await allowSkippingSongs(guest);
    await guest.goto(address);
    await expect(guest).toHaveTitle('Gabis Kronkorken Kreuzzug');
    await playToCertificate(guest);
    await guest.locator('#guest').fill('Jörg');
    await guest.getByLabel('Deine Zeile für Gabis Gästebuch').fill(`Alles Gute! ${MARKUP}`);
    await expect(guest.locator('.postscript')).toContainText('Kein Wort zu Gabi! Dein König Thomas');
    const points = await guest.locator('tfoot td').textContent();
    const link = await scanCertificate(guest);
    expect(link).toContain(`${address}#podium=`);
    expect(await scan(await guest.locator('img.code').screenshot())).toBe(link);

    await page.goto(link);
    await expect(page.getByRole('status')).toHaveText('Jörg steigt auf Platz 1 ein!');
    await expect(page.getByRole('listitem')).toContainText([points]);
    await expectAccessible(page);
    await button(page, 'Gästebuch').tap();
    await expect(page.getByRole('listitem')).toHaveText(`Alles Gute! ${MARKUP}Jörg`);
    await button(page, 'Zur Liste').tap();
    await button(page, 'Siegerehrung').tap();
    await expect(async () => {
      await page.keyboard.press('ArrowRight');
      await expect(page.locator('[data-slide="opening"]')).toHaveCount(0, { timeout: 100 });
    }).toPass();
    await expect(page.locator('[data-slide="medal"] .caption')).toContainText(/Platz 1.*Jörg/);
    expect([...problems, ...guestProblems]).toEqual([]);
  } finally {
    await phone.close();
    party.close();
  }

  await page.goto(`${site}/werkstatt/`);
  await button(page, 'Neue Party').tap();
  await button(page, 'Ersetzen').tap();
  await expect(page.getByLabel('Vorname')).toHaveValue('');
  await pick(page, 'Fertiges Spiel öffnen', { name: 'gabis-50.html', mimeType: 'text/html', buffer: file });
  await expect(page.getByLabel('Vorname')).toHaveValue(' Gabi ');
  expect(await page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data, draftFormat.key)).toEqual(draft);
});

test('the workshop names what is wrong, and loses nothing by it', async ({ page, site }) => {
  await page.goto(`${site}/werkstatt/`);
  await pick(page, 'Foto wählen', {
    name: 'IMG_2.HEIC',
    mimeType: 'image/heic',
    buffer: Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'),
  });
  await expect(page.getByRole('dialog')).toContainText(/HEIC.*Screenshot/);
  await button(page, 'Zurück').tap();
  await pick(page, 'Fertiges Spiel öffnen', {
    name: 'brief.html',
    mimeType: 'text/html',
    buffer: Buffer.from('<p>Hallo'),
  });
  await expect(page.getByRole('status')).toContainText('kein Spiel aus der Werkstatt');
  await step(page, 'Gäste');
  const crowd = Array.from({ length: 61 }, (_, index) => `Gast${index}`).join('\n');
  await page.getByLabel('Gästeliste').fill(crowd);
  await expect(page.getByText('Das wären 61 Gäste, 60 passen')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Gästeliste')).toHaveValue(crowd);
  await step(page, 'Fertig');
  await expect(button(page, 'Spiel herunterladen')).toBeDisabled();
  await button(page, 'keinen Namen').tap();
  await expectAccessible(page);
});
