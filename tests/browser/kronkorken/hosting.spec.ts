import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { FLOOR_SCRIPT } from '../../../scripts/browser/floor-script';
import { watchProblems } from '../../../scripts/browser/open-game';
import { DIST } from '../../../scripts/games';
import { serveFolder, servePage } from '../../../scripts/serve/static-server';
import { draftFormat } from '../../../src/party/draft/draft';
import { partyOf } from '../../../src/party/draft/party-of';
import { readPartyFile } from '../../../src/party/file/party-file';
import { FEATS, podiumLink, resultCode } from '../../../src/shared/kronkorken/party/result-code';
import { save } from '../../../src/shared/kronkorken/save';
import { writeSave } from '../../../src/shared/runtime/save-format';
import { previewSave } from '../../../src/worker/kronkorken/rules/preview';
import { drawnPhoto } from '../../rules/kronkorken/party/face';
import { HOUSE_TRACES } from '../../rules/kronkorken/party/traces';
import { expectAccessible } from '../accessibility';
import { button, PHONE } from './guest';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const server = await serveFolder(join(DIST, 'web'), 0);
    await use(`http://127.0.0.1:${server.port}`);
    server.close();
  },
});
test.use({ ...PHONE, serviceWorkers: 'block' });

const GUESTS =
  'Thomas Erna Jörg Zoë Clara Dieter Elif Franz Gerda Hans Ines Jonas Karin Luca Mia Norbert Olga Paul Rita Stefan Tina Uwe Vera Willi Xenia Yusuf Andi Birgit Christian'.split(
    ' ',
  );
const MARKUP = '<b>Bo</b></script>';

const step = (page, name) => page.getByRole('navigation').getByRole('link', { name }).tap();
const jpeg = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer });

async function pick(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).tap();
  await (await chooser).setFiles(files);
}

async function download(page, name) {
  const started = page.waitForEvent('download');
  await button(page, name).tap();
  return readFile(await (await started).path());
}

async function scan(picture) {
  const { data, info } = await sharp(picture)
    .flatten({ background: '#fff' })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

async function scanCertificate(page) {
  await button(page, 'URKUNDE DRUCKEN').click();
  const source = await page.locator('dialog img[src]').getAttribute('src');
  await button(page, 'Zurück').click();
  return scan(Buffer.from(source.split(',')[1], 'base64'));
}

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
  const photos = GUESTS.slice(0, 2).map(async (name) => jpeg(`${name}.jpg`, await drawnPhoto().jpeg().toBuffer()));
  await pick(page, 'Fotos wählen', await Promise.all(photos));
  for (const name of GUESTS.slice(0, 2)) await button(page, `Das ist ${name}`).tap();
  await expect(button(page, 'Fotos wählen (2 von 30)')).toBeVisible();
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
  // Equal photos would deflate to nothing, so the other 28 are counted at the size of the largest.
  expect(gzipSync(file).length + 28 * draft.honoured.photo.length).toBeLessThan(400_000);

  const party = await servePage(file, 0);
  const address = `http://127.0.0.1:${party.port}/`;
  const phone = await browser.newContext(PHONE);
  try {
    await page.getByLabel('Adresse des Spiels').fill(` 127.0.0.1:${party.port} `);
    const cards = (await download(page, 'Karten herunterladen')).toString();
    expect(cards).toContain('Flasche leer? Königin in Not!');
    expect(await scan(Buffer.from(cards.match(/<svg.*?<\/svg>/s)[0]))).toBe(address);

    const guest = await phone.newPage();
    const guestProblems = watchProblems(guest);
    await guest.goto(address);
    await expect(guest).toHaveTitle('Gabis Kronkorken Kreuzzug');
    await guest.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [partyOf(draft).saveKey, writeSave(save, previewSave('certificate'))],
    );
    await guest.reload();
    await button(guest, 'Weiterspielen').click();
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

test("the house party's podium counts a scan once, tells namesakes apart and refuses strangers", async ({
  page,
  site,
}) => {
  const problems = watchProblems(page);
  await page.goto(`${site}/kronkorken/`);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [save.key, writeSave(save, previewSave('certificate'))],
  );
  await page.reload();
  await button(page, 'Weiterspielen').click();
  await page.locator('#guest').fill('Anna');
  const link = await scanCertificate(page);
  await button(page, 'NOCHMAL SPIELEN').click();
  await button(page, 'Abbrechen').click();
  await expect(page.locator('#guest')).toHaveValue('Anna');

  const feats = Object.fromEntries(FEATS.map((feat) => [feat, 0]));
  const other = (own) =>
    podiumLink(`${site}/kronkorken/podium/`, [
      resultCode({
        party: 'sasch40',
        run: 7,
        name: 'anna',
        greeting: '',
        points: 8000,
        accuracy: 1,
        seconds: 9,
        feats,
        ...own,
      }),
    ]);
  const rows = page.getByRole('listitem');
  for (const [scanned, answer] of [
    [link, 'steigt auf Platz 1 ein'],
    [link, 'Zweimal scannen zählt einmal'],
    [link.slice(0, -9), 'beschädigt'],
    [other({ party: 'gabi123' }), 'anderen Party'],
    [other(), 'war schon besser'],
  ]) {
    await page.goto(scanned);
    await expect(page.getByRole('status')).toContainText(answer);
    await expect(rows).toHaveCount(1);
  }
  await button(page, 'jemand anderes').tap();
  await expect(rows).toContainText(['11.750', '8.000']);
  await button(page, 'entfernen').first().tap();
  await page.reload();
  await expect(rows).toHaveText([/8\.000/]);
  expect(problems).toEqual([]);
});

test.describe('without storage', () => {
  test("the intro's warning is in view on small screens", async ({ page, site }) => {
    await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: undefined }));
    await page.goto(`${site}/kronkorken/`);
    for (const [width, height] of [
      [844, 390],
      [375, 553],
      [320, 560],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('.save-notice')).toContainText(/speicher/i);
      for (const shown of ['.save-notice', '[data-primary]'])
        await expect(page.locator(shown)).toBeInViewport({ ratio: 1 });
    }
  });
});
