import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openGame, PLACEMENTS, waitForScreen } from '../../../scripts/browser/open-game';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { dayIsOver, dayIsWon, runWith, StuntRider, skilledBot } from '../../../scripts/pickle-rustlers/stunt-rider';
import { dollars } from '../../../src/main/pickle-rustlers/figures';
import { idleBot } from '../../../src/worker/pickle-rustlers/rules/bots/bot';
import { sleep } from '../../../src/worker/pickle-rustlers/rules/campaign';
import { expectAccessible } from '../accessibility';
import { button, hud, ID, shareOf, stored } from './game';

const fixture = (name) => readFileSync(`tests/fixtures/${ID}/${name}`, 'utf8');

test('a day is won and the next begins, for the same bounty as in Node', async ({ page }) => {
  const rider = await StuntRider.at(page, runWith(1, dayIsWon), { placement: 'page' });
  await rider.rideUntil(dayIsWon, skilledBot());
  const bounty = dollars(rider.world.totals.bounty);
  await waitForScreen(page, 'day-end');
  await expect(page.locator('.reward b')).toHaveText(bounty);
  await expect(page.locator('.tomorrow')).toContainText('Onion Stampede');
  await expectAccessible(page);

  await rider.nextDay(sleep(rider.world));
  await expect(page.locator('.banner h1')).toHaveText('Day 2 Onion Stampede');
  await expect.poll(async () => (await stored(page)).run.day).toBe(2);
  await page.reload();
  await expect(page.locator('[data-primary]')).toHaveText('Continue day 2');
  await expect(page.locator('.records')).toHaveText(`Best bounty ${bounty}`);
  expect(rider.problems).toEqual([]);
});

test('the King falls, and the win survives a reload', async ({ page }) => {
  const rider = await StuntRider.at(page, runWith(5, dayIsWon));
  const bot = skilledBot();
  await rider.rideUntil(({ kingLayers }) => kingLayers < 25, bot);
  await expect(hud(page, 'king')).toHaveText(`${rider.world.kingLayers}`);
  await expectAccessible(page);
  await rider.rideUntil(dayIsWon, bot);
  await expect(page.getByRole('heading', { name: 'THE WEST IS BRINED' })).toBeVisible();
  await expect(page.locator('.save-notice')).toHaveAttribute('data-status', 'saved');
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator('.records')).toContainText('1 win');
  await button(page, 'Continue').click();
  await waitForScreen(page, 'victory');
  await button(page, 'Keep riding').click();
  await expect(page.locator('.banner h1')).toHaveText('Day 6 Encore 1');
  expect(rider.problems).toEqual([]);
});

test('a lost day can be tried again', async ({ page }) => {
  const rider = await StuntRider.at(page, runAt('idle', 2));
  await rider.rideUntil(dayIsOver, idleBot());
  await expect(page.getByRole('heading', { name: 'All cried out' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try day 2 again').click();
  await rider.clock.run(1);
  await expect(hud(page, 'tears')).toHaveAttribute('data-count', '0');
  expect(rider.problems).toEqual([]);
});

for (const placement of PLACEMENTS) {
  test(`the score card shows the poster over the night sky, with the engine on the ${placement}`, async ({ page }) => {
    const problems = await openGame(page, ID, { placement, storage: { [ID]: fixture('victory-v1.json') } });
    await button(page, 'Continue').click();
    await button(page, 'Share score card').click();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download' }).click();
    const card = readFileSync(await (await download).path());
    expect([card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual([1200, 675]);
    const isNight = (red, green, blue) => blue > 50 && blue > red && blue > green;
    expect(await shareOf(card, isNight, { left: 0, top: 0, width: 650, height: 200 })).toBeGreaterThan(0.6);
    const isPaper = (red, green) => red > 240 && green > 225;
    expect(await shareOf(card, isPaper, { left: 720, top: 80, width: 360, height: 520 })).toBeGreaterThan(0.6);

    await page.keyboard.press('Escape');
    await button(page, 'Ride again').click();
    await expect(page.locator('.banner h1')).toHaveText('Day 1 High Noon');
    await expect.poll(() => stored(page)).toMatchObject({ wins: 1, best: { rodeo: 12480 }, run: { day: 1 } });
    expect(problems).toEqual([]);
  });
}

test.describe('the title', () => {
  test('starts the daily ride and the pony ride', async ({ page }) => {
    await page.clock.setFixedTime('2027-03-09T12:00Z');
    await openGame(page, ID);
    await expectAccessible(page);
    await button(page, 'Pony ride (easy)').click();
    await expect.poll(async () => (await stored(page))?.run.pace).toBe('pony');
    await page.reload();
    await expect(page.locator('[data-primary]')).toHaveText('Continue day 1');
    await button(page, 'Daily ride').click();
    await expect
      .poll(async () => (await stored(page)).run)
      .toMatchObject({ valley: 'daily-2027-03-09', pace: 'rodeo' });
  });

  test('takes a typed valley, asks before ending a run, and gives a link that leads a friend there', async ({
    page,
  }) => {
    await openGame(page, ID, { storage: { [ID]: fixture('save-v1.json') } });
    await expect(page.locator('[data-primary]')).toHaveText('Continue day 4');
    await button(page, 'New ride…').click();
    await page.getByRole('textbox').fill('?!');
    await page.keyboard.press('Enter');
    await expect(page.getByText('needs a letter or a digit')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Pony ride').click();
    await page.getByRole('textbox').fill('');
    await page.keyboard.type(' Wïld Pass 7 ');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Your run stands at day 4')).toBeVisible();
    expect((await stored(page)).run.day).toBe(4);
    await button(page, 'Start over').click();
    await waitForScreen(page, 'play');

    await page.keyboard.press('KeyP');
    await button(page, 'Race a friend').click();
    const link = new URL(await page.getByRole('textbox').inputValue());
    await expectAccessible(page);
    const friend = await page.context().browser().newPage();
    await openGame(friend, ID, { query: link.search });
    await button(friend, 'Ride wild-pass-7').click();
    await expect.poll(async () => (await stored(friend))?.run).toMatchObject({ valley: 'wild-pass-7', pace: 'pony' });
    await friend.close();
  });
});
