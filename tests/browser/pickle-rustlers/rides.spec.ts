import { expect, test } from '@playwright/test';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { botRide, replayAtOnce } from '../../../scripts/pickle-rustlers/bot-rides';
import { checkpoint, runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { HAND_CLOCK, HandClock } from '../../../scripts/pickle-rustlers/hand-clock';
import { dayIsWon, runWith, StuntRider, skilledBot } from '../../../scripts/pickle-rustlers/stunt-rider';
import { dollars } from '../../../src/main/pickle-rustlers/figures';
import { checkCode, checkRide } from '../../../src/shared/pickle-rustlers/rides/known-ride';
import { packRide } from '../../../src/shared/pickle-rustlers/rides/ride-code';
import { packCode } from '../../../src/shared/runtime/save-code';
import { expectAccessible } from '../accessibility';
import { settled } from '../site';
import { button, hud, ID, stored } from './game';

const COURSE = { valley: 'wild-flats-47', pace: 'rodeo' };
const friend = await checkRide(botRide('skilled', COURSE, 2), replayAtOnce);

const action = (page, name) => page.locator(`[data-action="${name}"]`);
const bountyShown = (page) => page.locator('.opened-ride .ride-bounty');

/** Time passes only when asked, so no test here waits for software graphics. */
async function open(page, options) {
  const problems = await openGame(page, ID, { enginePrelude: HAND_CLOCK, ...options });
  const clock = new HandClock(page);
  await clock.run(0);
  return { problems, clock };
}

async function expectCentred(page, selector) {
  const { x, width } = await page.locator(selector).boundingBox();
  expect(Math.abs(x + width / 2 - page.viewportSize().width / 2)).toBeLessThan(2);
}

function paste(target, text) {
  return target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test('a friend’s link is raced by keys, and the answer is a link that replays to the poster’s bounty', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(globalThis, { shared: data });
  });
  const { problems, clock } = await open(page, { query: `#ride=${friend.code}` });
  await expect(bountyShown(page)).toHaveText(dollars(friend.bounty));
  await expect(page.locator('.ride-card')).toContainText(COURSE.valley);
  await expectAccessible(page);
  await action(page, 'race').click();
  await waitForScreen(page, 'play');
  await settled(page);

  for (const [key, ticks] of [
    ['KeyE', 1],
    ['KeyW', 300],
    ['KeyF', 60],
    ['KeyD', 6000],
  ]) {
    clock.expectInput();
    await page.keyboard.down(key);
    await clock.run(ticks);
    if (key === 'KeyW') await expect(hud(page, 'lead')).toHaveText(/^\$[\d,]+ (ahead|behind)$|^Level$/);
  }
  await waitForScreen(page, 'lost');
  const { trail } = await stored(page);
  const own = await checkRide({ ...COURSE, days: trail }, replayAtOnce);
  expect(own.bounty).toBeGreaterThan(0);
  const gap = friend.days[0].bounty - own.bounty;
  await expect(page.locator('.race-ledger caption')).toHaveText(`Your friend leads by ${dollars(gap)}`);
  const ledger = [own, ...friend.days].map(({ bounty }) => dollars(bounty).slice(1));
  await expect(page.locator('.race-ledger td:not(:empty)')).toHaveText(ledger);
  await expectAccessible(page);

  await button(page, 'Send an answer').click();
  await button(page, 'Share').click();
  const { text } = await page.evaluate(() => globalThis.shared);
  expect(text).toContain(`Pickle Rustlers: ${dollars(own.bounty)}`);
  expect(text).toContain(`/${ID}/#ride=`);
  expect(await checkCode(text, replayAtOnce)).toEqual(own);

  await page.goto(page.url().split('#')[0]);
  await button(page, 'Ghosts…').click();
  await page.getByRole('button', { name: `${COURSE.valley} ${dollars(own.bounty)}` }).click();
  await expect(bountyShown(page)).toHaveText(dollars(own.bounty));
  await button(page, 'Send').click();
  await expectCentred(page, '.send-ride');
  await button(page.locator('.send-ride'), 'Back').click();

  await action(page, 'race').click();
  await waitForScreen(page, 'play');
  await settled(page);
  await page.keyboard.press('KeyP');
  await button(page, 'Race a friend').click();
  await expect(page.locator('.send-ride')).toContainText('your pace is Rodeo');
  await expectCentred(page, '.send-ride');
  expect(problems).toEqual([]);
});

test('a day that was won is no ghost in its own evening, but is one in the rematch', async ({ page }) => {
  const rider = await StuntRider.at(page, runWith(1, dayIsWon));
  await rider.rideUntil(dayIsWon, skilledBot());
  const shelf = () => page.evaluate((id) => JSON.parse(localStorage.getItem(`${id}.ghosts`)), ID);
  await expect.poll(shelf).toMatchObject({ bests: [{ bounty: rider.world.totals.bounty }] });
  await rider.rideOn();
  await expect(hud(page, 'medal')).toBeVisible();
  await expect(hud(page, 'lead')).toHaveCount(0);

  const { valley } = (await stored(page)).run;
  const won = checkpoint({ ...runAt(valley, 6), celebrating: true });
  await page.goto(page.url().split('#')[0]);
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [ID, won]);
  await page.reload();
  await button(page, 'Continue').click();
  await button(page, 'Rematch').click();
  await button(page, 'Start over').click();
  await expect.poll(shelf).toMatchObject({ rival: { valley, rider: { kind: 'own' } } });
  expect((await stored(page)).run).toMatchObject({ valley, day: 1 });
  expect(rider.problems).toEqual([]);
});

test('watching has pause, speed and days, and the player’s own run ends only on their word', async ({ page }) => {
  const storage = { [ID]: checkpoint(runAt('my-own', 3)) };
  const { problems, clock } = await open(page, { placement: 'page', storage, query: `#ride=${friend.code}` });
  const before = await stored(page);
  await action(page, 'watch').click();
  await button(page, 'Day 2').click();
  await clock.run(1);
  await expect(hud(page, 'bounty')).toContainText(dollars(friend.days[0].bounty));

  const daylight = async () => Number((await hud(page, 'daylight').textContent()).match(/\d+/));
  const atStart = await daylight();
  await button(page, 'Speed 1×').click();
  await button(page, 'Speed 2×').waitFor();
  await button(page, 'Pause the ride').click();
  await button(page, 'Play the ride').waitFor();
  await clock.run(600);
  await button(page, 'Play the ride').click();
  await button(page, 'Pause the ride').waitFor();
  await clock.run(120);
  await expect.poll(daylight).toBe(atStart - 4);
  await expectAccessible(page);
  await clock.run(friend.ride.days[1].ticks / 2);

  await action(page, 'race').click();
  await expect(page.getByText('Your run in my-own stands at day 3')).toBeVisible();
  await button(page, 'Cancel').click();
  expect(await stored(page)).toEqual(before);
  await action(page, 'race').click();
  await button(page, 'End it and ride').click();
  await expect.poll(async () => (await stored(page)).run).toMatchObject({ ...COURSE, day: 1 });
  expect(problems).toEqual([]);
});

test('what friends paste opens, or is refused by its cause', async ({ page }) => {
  const { problems } = await open(page, {});
  const older = packRide({ ...friend.ride, days: [{ ...friend.ride.days[0], rules: 0 }] });
  for (const [code, cause] of [
    [friend.code.slice(0, -30), 'cut off'],
    [packCode('kronkorken', '{}'), 'another game'],
    [older, 'older rules'],
  ]) {
    await page.evaluate((hash) => Object.assign(location, { hash }), `ride=${code}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await expect(page.locator('[data-primary]')).toHaveText(`Ride ${COURSE.valley}`);
  await button(page, 'Back').click();

  const inChat = `${friend.code.slice(0, 99)}\n[04.01.27, 22:31] Jane: ${friend.code.slice(99)}`;
  await paste(page.locator('body'), inChat);
  await expect(bountyShown(page)).toHaveText(dollars(friend.bounty));
  await button(page, 'Back').click();

  await button(page, 'Ghosts…').click();
  await button(page, 'Bronze').click();
  await expect(page.locator('.ride-card').getByRole('img', { name: 'bronze' }).first()).toBeVisible();
  for (const dialog of ['.opened-ride', '.ghosts']) await button(page.locator(dialog), 'Back').click();

  await button(page, 'New ride…').click();
  await page.getByRole('textbox').fill('https://example.org/pickle-rustlers/');
  await button(page, 'Ride').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('names no valley');
  await page.getByRole('textbox').fill('https://example.org/?Valley=WildFlats47&amp;pace=pony');
  await button(page, 'Ride').click();
  await expect.poll(async () => (await stored(page))?.run).toMatchObject({ valley: 'wild-flats-47', pace: 'pony' });
  expect(problems).toEqual([]);
});
