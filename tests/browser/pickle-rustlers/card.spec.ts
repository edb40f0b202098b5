import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { openGame } from '../../../scripts/browser/open-game';
import { HAND_CLOCK } from '../../../scripts/pickle-rustlers/hand-clock';
import { button, ID } from './game';

const NAMES = [
  '<img src=x onerror=alert(1)> <b>Bold</b>',
  '🤠🥒 👩‍👩‍👧‍👦 Dill',
  '\u202eمخلل الغرب האמיץ',
  'W'.repeat(5000),
  `Z${'\u0301\u0316'.repeat(400)}algo`,
];
/** The picture, the name's line, and the rest of the poster above and below it. */
const PARTS = {
  scene: { left: 0, top: 0, width: 660, height: 675 },
  name: { left: 700, top: 192, width: 410, height: 68 },
  above: { left: 700, top: 60, width: 410, height: 120 },
  below: { left: 700, top: 275, width: 410, height: 340 },
};

/** A shell in which someone is signed in. Nothing here posts. */
const SHELL = `globalThis.napplet = {
  storage: { getItem: async (key) => (key === '${ID}' ? SAVE : null), setItem: async () => {}, removeItem: async () => {} },
  identity: {
    getPublicKey: async () => 'a'.repeat(64),
    getProfile: async () => ({ name: globalThis.profileName }),
    onChanged: (listener) => { globalThis.signIn = listener; },
  },
  upload: { upload() {} },
  outbox: { publish() {} },
};`;

test('any profile name changes its own line of the card and nothing else', async ({ page }, testInfo) => {
  const save = readFileSync(`tests/fixtures/${ID}/victory-v1.json`, 'utf8');
  await page.addInitScript(SHELL.replace('SAVE', JSON.stringify(save)));
  const problems = await openGame(page, ID, { build: 'napplets', enginePrelude: HAND_CLOCK });
  await button(page, 'Continue').click();
  await expect(button(page, 'Post score card')).toBeVisible();

  const cards = [];
  for (const [index, name] of ['Jane', ...NAMES].entries()) {
    await page.evaluate(
      ([profileName, key]) => Object.assign(globalThis, { profileName }).signIn(key),
      [name, `${index}`.repeat(64)],
    );
    await button(page, 'Post score card').click();
    const address = await page.locator('.composer img').evaluate(async (image) => {
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 675 });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL();
    });
    const png = Buffer.from(address.split(',')[1], 'base64');
    await sharp(png).toFile(testInfo.outputPath(`card-${index}.png`));
    cards.push(await Promise.all(Object.values(PARTS).map((part) => sharp(png).extract(part).raw().toBuffer())));
    await page.keyboard.press('Escape');
  }
  const [plain, ...others] = cards;
  const unchanged = others.map((card) => card.map((part, index) => part.equals(plain[index])));
  expect(unchanged).toEqual(NAMES.map(() => [true, false, true, true]));
  expect(problems).toEqual([]);
});
