import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openGame, waitForScreen } from '../../../../scripts/browser/open-game';
import { checkpoint, runAt } from '../../../../scripts/pickle-rustlers/checkpoints';
import { HAND_CLOCK } from '../../../../scripts/pickle-rustlers/hand-clock';
import { expectAccessible } from '../../accessibility';
import { settled } from '../../site';
import { button, hud, ID, stored } from '../game';
import { choices, openLobby, shows, tows } from './lobby';

test('two at one keyboard ride a Showdown to its end, and a rematch is one press', async ({ page }) => {
  const storage = { [ID]: checkpoint(runAt('solo-valley', 3)) };
  const { problems, until, afterCount } = await openLobby(page, 'showdown', { storage });
  const solo = await stored(page);
  for (const key of ['ArrowUp', 'KeyW', 'KeyD']) await page.keyboard.press(key);
  // The left half of the keyboard gets the left seat, though it joined second.
  await expect(choices(page, 'hat')).toHaveText([/Stovepipe/, /Ten-gallon/]);
  await expectAccessible(page);

  await button(page, 'Keys…').click();
  await page.locator('[data-rebind="1 shoot"]').click();
  await page.keyboard.press('KeyM');
  await page.locator('dialog [data-primary]').click();
  await settled(page);
  await page.keyboard.press('Enter');
  await afterCount();
  await page.keyboard.press('KeyM');
  await until(shows('shells1', 1));
  await expect(hud(page, 'shells0')).toHaveAttribute('data-count', '2');
  for (const key of ['KeyW', 'KeyE']) await page.keyboard.down(key);
  await until(tows(0));
  await expect(hud(page, 'towing1')).toHaveAttribute('data-count', '0');
  await expectAccessible(page);

  await until('html[data-screen="showdown-end"]', 600);
  await expect(page.locator('h1')).toHaveText(/(Wyatt Burp|Annie Okra) wins!/);
  await settled(page);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await until('[data-pane="1"] .call:has-text("Round 1")');
  expect([await stored(page), problems]).toEqual([solo, []]);
});

test('a Posse wins a day on the page, and has a save of its own', async ({ page }) => {
  const { problems, until } = await openLobby(page, 'posse', { oldBrowser: true });
  for (const key of ['ArrowUp', 'KeyL', 'KeyL']) await page.keyboard.press(key);
  await expect(page.locator('[data-action="bots"]')).toContainText('Gunslinger');
  await settled(page);
  await page.keyboard.press('Enter');
  await waitForScreen(page, 'play');
  // The partner does the day's work, so that no key's timing can change how it ends.
  await until('html[data-screen="posse-end"]', 300);
  await expect(page.locator('h1')).toHaveText('Quota met!');
  await expect(page.getByText('Posse saved at the dawn of day 2.')).toBeVisible();
  const bounty = await page.locator('.reward b').textContent();

  await page.reload();
  await expect(page.locator('[data-primary]')).not.toContainText('Continue');
  await page.locator('[data-action="together"]').click();
  await page.getByRole('button', { name: 'Posse: day 2' }).click();
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  await page.locator('[data-primary]').click();
  await expect(page.locator('.banner')).toContainText('Day 2');
  await page.keyboard.press('KeyK');
  await until(shows('shells1', 1), 1);
  await expect(hud(page, 'shells0')).toHaveAttribute('data-count', '2');
  const dollars = (text) => Number(text.replace(/\D/g, ''));
  expect(dollars(await hud(page, 'bounty').textContent())).toBeGreaterThanOrEqual(dollars(bounty));

  await page.keyboard.press('KeyP');
  await button(page, 'Change riders').click();
  await expect(page.locator('.card[data-seat="keys"]')).toHaveCount(2);
  for (const name of ['Back', 'New Posse', 'Start over']) await button(page, name).click();
  await page.locator('[data-primary]').click();
  await waitForScreen(page, 'play');
  await page.keyboard.press('KeyP');
  await expect(page.getByText('Posse saved at the dawn of day 1.')).toBeVisible();
  expect(problems).toEqual([]);
});

test('a Posse’s code is loaded after a question, and a solo code is named as one', async ({ page }) => {
  const fixture = (name) => readFileSync(`tests/fixtures/${ID}/${name}`, 'utf8');
  const storage = { [`${ID}.posse`]: fixture('posse-v1.json').replace('"day":3', '"day":4') };
  await openGame(page, ID, { enginePrelude: HAND_CLOCK, storage });
  await page.locator('[data-action="together"]').click();
  await button(page, 'Posse code').click();
  const load = async (name) => {
    await page.getByLabel('Paste a code').fill(fixture(name));
    await button(page, 'Load code').click();
  };
  await load('code-v1.txt');
  await expect(page.getByText('That is not a Posse’s code')).toBeVisible();
  await load('posse-code-v1.txt');
  await expect(page.getByText('Yours stands at day 4, and the code’s at day 3')).toBeVisible();
  await button(page, 'Replace').click();
  await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), `${ID}.posse`)).toContain('"day":3');
  await expect(page.locator('[data-mode="posse"]')).toContainText('day 3');
});
