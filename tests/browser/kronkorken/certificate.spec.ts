import { expect } from '@playwright/test';
import { watchProblems } from '../../../scripts/browser/open-game';
import { FEATS, podiumLink, resultCode } from '../../../src/shared/kronkorken/party/result-code';
import { save } from '../../../src/shared/kronkorken/save';
import { button, saveOf } from './guest';
import { scanCertificate, step, test } from './host';

async function openCertificate(page, site) {
  await page.goto(`${site}/kronkorken/`);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [save.key, saveOf('certificate')]);
  await page.reload();
  await button(page, 'Weiterspielen').click();
  await page.locator('#guest').fill('Anna');
}

test("the house party's podium counts a scan once, tells namesakes apart and refuses strangers", async ({
  page,
  site,
}) => {
  const problems = watchProblems(page);
  await openCertificate(page, site);
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute('content', 'noindex');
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

/** What is under 12 px at the usual size, or reaches past the sides of the screen where nothing scrolls to it. */
const unreadable = (page, size) =>
  page.locator('main *, dialog *').evaluateAll(
    (elements, least) => {
      const worded = elements.filter(({ childNodes }) => [...childNodes].some(({ data }) => /\p{L}/u.test(data ?? '')));
      const isFaulty = (element) => {
        const { left, right } = element.getBoundingClientRect();
        return Number.parseFloat(getComputedStyle(element).fontSize) < least || left < -1 || right > 321;
      };
      return worded
        .filter((element) => element.checkVisibility() && isFaulty(element))
        .map(({ textContent }) => textContent);
    },
    (12 * size) / 16,
  );

test('intro, certificate, podium and workshop follow a doubled text size on a small phone', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const check = async (shown) => {
    await page.getByText(shown).first().waitFor();
    expect.soft(await unreadable(page, 32), shown).toEqual([]);
  };
  await page.goto(`${site}/kronkorken/`);
  await check('Tipp auf Leute');
  await openCertificate(page, site);
  await check('Königliche Urkunde');
  await page.goto(await scanCertificate(page));
  await check('Siegerpodest');
  await page.goto(`${site}/werkstatt/`);
  await check('Wer wird gefeiert');
  await button(page, 'Figur und Spruch').tap();
  await check('Spielfigur');
  await button(page, 'Schließen').tap();
  for (const [name, shown] of [
    ['Gäste', 'Wer feiert mit'],
    ['Rollen', 'Die Nächsten'],
    ['Fertig', 'Ins Netz damit'],
  ]) {
    await step(page, name);
    await check(shown);
  }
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
