import { expect, test } from '@playwright/test';
import { Fingers } from '../../../scripts/browser/fingers';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { campaignOn, campaignWhen, isEventful, stored } from '../../../scripts/city-breaker/saves';
import { MapCamera, project } from '../../../src/worker/city-breaker/session/map-camera';
import { CITY_CORNERS, ROUTE_MARGIN } from '../../../src/worker/city-breaker/session/session';
import { expectAccessible } from '../accessibility';
import { settled } from '../site';
import { figure, layoutFaults, pressContinue, primary, resume, savedCampaign } from './desk';

const SEED = 'vesper-41';

const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap();

async function phone(browser, width, height) {
  return browser.newPage({ viewport: { width, height }, hasTouch: true, isMobile: true });
}

/** The same camera as the engine's, to find things on its canvas. */
async function cameraOver(page, points, margin) {
  const { x: left, y: top, width, height } = await page.locator('.map-surface').boundingBox();
  const twin = new MapCamera();
  twin.setBox({ left, top, width, height });
  twin.frame([...points, ...CITY_CORNERS], margin);
  return twin;
}

/** The smallest visible lettering, in pixels. */
function smallestText(page) {
  return page.evaluate(() => {
    const hasText = (one) => [...one.childNodes].some((node) => node.nodeType === 3 && node.textContent.trim());
    const shown = [...document.querySelectorAll('main *')].filter((one) => hasText(one) && one.checkVisibility());
    return Math.min(...shown.map((one) => Number.parseFloat(getComputedStyle(one).fontSize)));
  });
}

test('in an old browser the primary button alone carries a campaign from the title to its end', async ({ page }) => {
  const problems = await openGame(page, 'city-breaker', { query: `?seed=${SEED}`, oldBrowser: true });
  for (const screen of ['title', 'hq', 'plan']) {
    await primary(page).click();
    await waitForScreen(page, screen);
  }
  await page.reload();
  await pressContinue(page, 'plan');

  // Each of some two hundred presses is dated long after the one before, so that none is taken for a second tap.
  await page.evaluate(async () => {
    const button = () => document.querySelector('[data-primary]');
    const state = () =>
      [
        document.documentElement.dataset.screen,
        document.querySelector('h1')?.textContent,
        button()?.textContent,
      ].join();
    for (let timeStamp = 1e6; !state().startsWith('end'); timeStamp += 1e6) {
      const before = state();
      const isSigning = document.querySelector('.requisitions');
      button().dispatchEvent(
        Object.defineProperty(new MouseEvent('click', { bubbles: true }), 'timeStamp', { value: timeStamp }),
      );
      const isPending = () => state() === before || !button() || (isSigning && state().endsWith('Requisition'));
      while (isPending()) await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
  // The page and Node reach the same end.
  const expected = campaignOn(SEED, 61);
  await expect(page.locator('.verdict')).toHaveAttribute('data-outcome', expected.outcome);
  await expect(page.locator('h1')).toHaveText(`DAY ${expected.day}`);
  await expect(page.locator('[data-counter="dead"] b')).toHaveText(expected.toll.dead.toLocaleString('en'));
  await expect.poll(async () => (await savedCampaign(page)).stage).toBe('end');

  await page.reload();
  await expect(page.locator('[data-action="report"]')).toBeVisible();
  await expect(primary(page)).toHaveText('New campaign');
  await page.locator('[data-action="report"]').click();
  await expect(page.locator('.report .news')).toContainText('weakest link');
  await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`seed=${SEED}&difficulty=commander$`));
  await expectAccessible(page);
  await page.locator('[data-action="picture"]').click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toBe(`city-breaker-${SEED}.png`);
  expect(problems).toEqual([]);
});

test('a day fits a 320x560 phone, in a napplet on the page with no storage', async ({ browser }) => {
  const page = await phone(browser, 320, 560);
  const problems = await openGame(page, 'city-breaker', { placement: 'page', build: 'napplets' });
  await expect(page.locator('.save-notice')).toContainText('will not be kept');
  await expectAccessible(page);
  await primary(page).tap();
  await page.getByRole('textbox').fill(' ?! ');
  await expect(page.getByText('needs a letter or a digit')).toBeVisible();
  await page.getByRole('textbox').fill('  Vésper 41 ');
  await expectAccessible(page);
  for (const screen of ['hq', 'plan', 'play', 'debrief']) {
    await primary(page).tap();
    await waitForScreen(page, screen);
    expect(await layoutFaults(page, '.status h1, [data-counter], .status .button, .orders .button'), screen).toEqual(
      [],
    );
    expect(await smallestText(page), screen).toBeGreaterThanOrEqual(12);
    if (screen === 'play') await page.getByRole('button', { name: 'Pause' }).tap();
    await expectAccessible(page);
    if (screen === 'play') await primary(page).tap();
  }
  await expect(page.locator('.photos .developed')).toHaveCount(2);
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  expect(await top('.assessment')).toBeLessThan(await top('.photos'));
  await expect(page.locator('.newspaper h2')).toHaveText(campaignOn(SEED, 2).report.paper.headline);

  await page.setViewportSize({ width: 200, height: 160 });
  await expect(page.getByRole('alert')).toContainText('300×260');
  expect(problems).toEqual([]);
  await page.close();
});

test('a plan is changed by mouse and keys, says why it cannot fly, and is kept', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  const problems = await resume(page, campaignOn(SEED, 4), 'hq');
  await page.locator('[data-link="ore"]').click();
  await expect(page.locator('.card')).toContainText('Feeds Steel Mill');
  await page.getByRole('button', { name: 'Crews' }).click();
  await expectAccessible(page);
  await settled(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await primary(page).click();
  await waitForScreen(page, 'plan');

  const damage = await figure(page, 'Damage').innerText();
  await page.getByRole('button', { name: 'High', exact: true }).click();
  await expect(figure(page, 'Damage')).not.toHaveText(damage);
  await page.getByRole('button', { name: 'Guided' }).click();
  await expect(page.locator('.outlook')).toContainText('guided bombs are left');
  await expect(page.locator('[data-action="fly"]')).toBeDisabled();

  const turn = async () => (await savedCampaign(page)).plan.route.turn;
  const before = await turn();
  await page.getByRole('button', { name: 'Turn', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Turn', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await settled(page);
  await page.keyboard.press('KeyW');
  await expect.poll(async () => (await turn()).y).toBeLessThan(before.y);

  const { plan, sites } = await savedCampaign(page);
  const camera = await cameraOver(page, [plan.route.entry, before, sites.ore.seenAt, plan.route.exit], ROUTE_MARGIN);
  const handle = project(camera.goal, plan.route.exit);
  await page.mouse.move(handle.x, handle.y);
  await page.mouse.down();
  await page.mouse.move(handle.x + 50, handle.y + 50, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await savedCampaign(page)).plan.route.exit).not.toEqual(plan.route.exit);
  const mill = project(camera.goal, sites.steel.at);
  await page.mouse.click(mill.x, mill.y);
  await expect(page.locator('.retarget')).toContainText('Keep Ore Terminal');
  await page.locator('[data-action="retarget"]').click();
  await expect(page.locator('[data-action="targets"]')).toContainText('Steel Mill');

  await settled(page);
  await page.keyboard.press('Escape');
  await expect(primary(page)).toHaveText('Back to the plan');
  await page.reload();
  await pressContinue(page, 'hq');
  await primary(page).click();
  for (const name of ['High', 'Guided']) {
    await expect(page.getByRole('button', { name, exact: true })).toHaveAttribute('aria-pressed', 'true');
  }
  expect(problems).toEqual([]);
});

test('on a small phone with doubled text: a requisition, the last debrief, and a stepper tapped fast', async ({
  browser,
}) => {
  const page = await phone(browser, 320, 560);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.enable');
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 32 } });
  const campaign = campaignWhen(SEED, isEventful);
  const problems = await resume(page, campaign, 'hq');
  expect(await smallestText(page)).toBeGreaterThanOrEqual(24);
  expect(await layoutFaults(page, '.status h1, [data-counter], .map-surface, .zoom, .panel, .orders .button')).toEqual(
    [],
  );

  await tap(page, 'Requisition');
  await expectAccessible(page);
  const offer = page.locator('[data-offer]', { hasNotText: /flying|crews/ }).first();
  const id = await offer.getAttribute('data-offer');
  await offer.tap();
  await tap(page, 'Sign');
  await expect(primary(page)).toHaveText('Plan the day');
  await expect.poll(async () => (await savedCampaign(page)).granted).toContainEqual({ id, day: campaign.day });

  await tap(page, 'Last debrief');
  await expect(page.locator('.newspaper h2')).toHaveText(campaign.report.paper.headline);
  await primary(page).tap();
  await expect(page.locator('h1')).toHaveText(`DAY ${campaign.day}`);

  await page.locator('[data-deadline]').last().tap();
  await expect(page.locator('.card')).toContainText('Strike by');
  await primary(page).tap();
  await tap(page, 'Force');
  const fewer = page.getByRole('button', { name: 'Fewer Heavy bombers' });
  const sent = async () => (await savedCampaign(page)).plan.aircraft.heavy;
  const before = await sent();
  await settled(page);
  await fewer.evaluate((button) => {
    for (let taps = 0; taps < 3; taps++) button.click();
  });
  await expect.poll(sent).toBe(before - 3);
  expect(await layoutFaults(page, '.map-surface, .zoom, .panel, .outlook, .orders .button')).toEqual([]);
  expect(problems).toEqual([]);
  await page.close();
});

test('a pad commands a day, and New campaign warns before it replaces a save', async ({ page }) => {
  const pad = await stubPad(page);
  const problems = await openGame(page, 'city-breaker', { storage: stored(campaignOn(SEED, 1)) });
  await page.getByRole('button', { name: 'New campaign' }).click();
  await expect(page.getByRole('dialog')).toContainText('This replaces your campaign');
  await settled(page);
  await pad.press(PAD.B);
  await primary(page).focus();
  for (const screen of ['hq', 'plan', 'play']) {
    await settled(page);
    await pad.press(PAD.A);
    await waitForScreen(page, screen);
  }
  await pad.down(PAD.LB);
  await pad.press(PAD.Down);
  await pad.up(PAD.LB);
  await waitForScreen(page, 'debrief', 120_000);
  await expect(page.locator('.verdict')).toHaveText('Aborted');
  await expect(page.locator('.photos')).toHaveCount(0);
  expect(problems).toEqual([]);
});

test('two fingers zoom the map around the one that rests, and select nothing', async ({ browser }) => {
  const page = await phone(browser, 390, 844);
  const campaign = campaignOn(SEED, 5);
  const problems = await resume(page, campaign, 'hq');
  await settled(page);
  const twin = await cameraOver(
    page,
    campaign.projects.filter(({ fate }) => fate === 'building').map(({ at }) => at),
    300,
  );
  const pivot = project(twin.goal, campaign.sites.yard.seenAt);
  const bridge = project(twin.goal, campaign.sites.railBridge.seenAt);

  const fingers = await Fingers.on(page);
  await fingers.touch(1, pivot);
  for (const apart of [40, 60, 80]) await fingers.touch(2, { x: pivot.x - apart, y: pivot.y });
  await fingers.lift(2);
  await fingers.lift(1);
  await expect(page.locator('.card')).toHaveCount(0);
  await page.touchscreen.tap(2 * bridge.x - pivot.x, 2 * bridge.y - pivot.y);
  await expect(page.locator('.card')).toContainText('Rail Bridge');
  expect(problems).toEqual([]);
  await page.close();
});

test('the title offers a stored campaign while the engine is still starting', async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.offered = new Set();
    const note = () => globalThis.offered.add(document.querySelector('[data-primary]')?.textContent);
    setInterval(note, 5);
  });
  const enginePrelude = 'for (const end = performance.now() + 500; performance.now() < end; );';
  await resume(page, campaignOn('vesper-41', 1), 'hq', { enginePrelude });
  expect(await page.evaluate(() => [...globalThis.offered])).not.toContain('New campaign');
});
