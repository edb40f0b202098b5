import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { openGame, PLACEMENTS, waitForScreen } from '../../../scripts/browser/open-game';
import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { dayIsOver, dayIsWon, runWith, StuntRider, skilledBot } from '../../../scripts/pickle-rustlers/stunt-rider';
import { dollars } from '../../../src/main/pickle-rustlers/figures';
import { idleBot } from '../../../src/worker/pickle-rustlers/rules/bots/bot';
import { playDay } from '../../../src/worker/pickle-rustlers/rules/bots/play';
import { BOTS } from '../../../src/worker/pickle-rustlers/rules/bots/roster';
import { sleep } from '../../../src/worker/pickle-rustlers/rules/campaign';
import { expectAccessible } from '../accessibility';
import { button, hud, ID, shareOf, stored } from './game';

const fixture = (name) => readFileSync(`tests/fixtures/${ID}/${name}`, 'utf8');

const amounts = async (locator) =>
  (await locator.allTextContents()).map((text) => Number(text.split('$')[1].replace(/,/g, '')));
const sum = (all) => all.reduce((total, one) => total + one);

function winsFiveDays(valley) {
  const bot = skilledBot();
  let world = playDay(runAt(valley, 1), bot);
  while (world.won && world.plan.number < 5) world = playDay(sleep(world), bot);
  return world.won;
}

test('keys ride from the title to victory in the oldest browser, for the same bounty as in Node', async ({ page }) => {
  const valley = ['sour-creek-12', 'wild-flats-47', 'salty-mesa-17', 'dusty-gulch-42'].find(winsFiveDays);
  const rider = await StuntRider.at(page, runAt(valley, 1), { placement: 'page', oldBrowser: true });
  const bot = skilledBot();
  await rider.rideUntil(({ openingSeconds }) => openingSeconds < 4, bot);
  await expect(page.getByText('has tipped over')).toBeVisible();
  for (const day of [1, 2, 3, 4, 5]) {
    await rider.rideUntil(dayIsWon, bot);
    const { bounty } = rider.world.totals;
    await expect(page.locator('.reward b')).toHaveText(dollars(bounty));
    expect(sum(await amounts(page.locator('.poster dd')))).toBe(bounty);
    if (day === 1) await expectAccessible(page);
    if (day === 5) break;
    await rider.nextDay(sleep(rider.world));
    await expect(page.locator('.banner h1')).toHaveText(`Day ${day + 1} ${rider.world.plan.name}`);
    await expect(page.locator('.valley-name')).toContainText(valley);
    // The clock counts the engine's messages, and must hear of those that the poster sent.
    await rider.clock.run(0);
  }
  await page.locator('[data-primary]').click();
  await expect(page.getByRole('heading', { name: 'THE WEST IS BRINED' })).toBeVisible();
  const { bounty } = rider.world.totals;
  expect(sum(await amounts(page.locator('.best-days li')))).toBe(bounty);
  await expectAccessible(page);

  await button(page, 'Keep riding').click();
  await expect(page.locator('.banner')).toContainText(/Day 6 Encore 1.*Gold Rush/);
  await expect.poll(async () => (await stored(page)).run.celebrating).toBe(false);
  await page.reload();
  await expect(page.locator('.records')).toContainText(`Best bounty ${dollars(bounty)}`);
  await expect(page.locator('[data-primary]')).toHaveText('Continue day 6');
  await button(page, 'Last win').click();
  await expect(page.locator('.reward b')).toHaveText(dollars(bounty));
  await expect(button(page, 'Share score card')).toBeVisible();
  expect(rider.problems).toEqual([]);
});

test('a streak shows, is saved with the day as it is won, and carries into the evening', async ({ page }) => {
  const wonOnStreak = ({ won, riders }) => won && riders[0].streak.price > 2;
  const rider = await StuntRider.at(page, runWith(1, wonOnStreak));
  const bot = skilledBot();
  await rider.rideUntil(({ riders }) => riders[0].towed.length === 3, bot);
  await expect(page.locator('.streak')).toContainText('Jar it for ×2');
  await rider.rideUntil(({ riders }) => riders[0].streak.price === 2, bot);
  await expect(hud(page, 'price')).toHaveText('×2');
  await expect(page.locator('.stamp')).toContainText('Jar pays ×2');
  await rider.rideUntil(({ won }) => won, bot);
  await expect.poll(async () => (await stored(page)).run.day).toBe(2);
  await expect(page.locator('.poster')).toHaveCount(0);

  await rider.rideUntil(dayIsWon, bot);
  await rider.rideOn();
  await expect(hud(page, 'price')).toHaveText(`×${rider.world.riders[0].streak.price}`);
  await expect(hud(page, 'medal')).toContainText('to silver');
  const expert = BOTS.expert(1);
  await rider.rideUntil(({ totals }) => totals.bounty >= 5000, expert);
  await expect(page.locator('.stamp')).toHaveText('That’s silver!');
  const waster = idleBot();
  waster(rider.world).held.lasso = true;
  await rider.rideUntil(({ riders }) => riders[0].misses === 2, waster);
  await expect(page.locator('.streak')).toContainText('Don’t miss!');
  await rider.rideUntil(({ riders }) => riders[0].misses === 3, waster);
  await expect(page.locator('.streak')).toContainText('Load spoiled');
  await expectAccessible(page);

  await page.keyboard.press('KeyP');
  await expect(page.getByText('Day 1 is won and saved')).toBeVisible();
  await button(page, 'Quit to title').click();
  await button(page, 'Stable ★ 2').click();
  await expect(button(page, 'Palomino, for 4 stars')).toBeDisabled();
  await button(page, 'Sombrero').click();
  await expect(page.getByRole('heading', { name: 'Hat: Sombrero' })).toBeVisible();
  await expectAccessible(page);
  expect(rider.problems).toEqual([]);
});

test('a lost day can be tried again, and Pause restarts it with one press', async ({ page }) => {
  const rider = await StuntRider.at(page, runAt('idle', 2));
  await rider.rideUntil(dayIsOver, idleBot());
  await expect(page.getByRole('heading', { name: 'All cried out' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try day 2 again').click();
  await rider.clock.run(1);
  await expect(hud(page, 'tears')).toHaveAttribute('data-count', '0');
  await rider.clock.run(180);
  await expect(hud(page, 'daylight')).toHaveText('72');
  await page.keyboard.press('KeyP');
  await button(page, 'Restart day').click();
  await waitForScreen(page, 'play');
  await rider.clock.run(1);
  await expect(hud(page, 'daylight')).toHaveText('75');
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
    await expect(page.getByText('A new ride ends this run')).toBeVisible();
    await button(page, 'Start over').click();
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
