import { expect, test } from '@playwright/test';
import { Fingers } from '../../../scripts/browser/fingers';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { campaignOn, stored } from '../../../scripts/city-breaker/saves';
import { CITY_CORNERS, ROUTE_MARGIN } from '../../../src/worker/city-breaker/session/session';
import { MapCamera, project } from '../../../src/worker/city-breaker/view/map/map-camera';
import { expectAccessible } from '../accessibility';
import { figure, layoutFaults, pressContinue, primary, resume, savedCampaign } from './desk';

const SEED = 'vesper-41';

test('the primary button alone carries a campaign from the title to its end, with a reload in a raid', async ({
  page,
}) => {
  const problems = await openGame(page, 'city-breaker', { query: `?seed=${SEED}` });
  for (const screen of ['title', 'hq', 'plan', 'play']) {
    await primary(page).click();
    await waitForScreen(page, screen);
  }
  await page.reload();
  await pressContinue(page, 'play');
  await expect(page.locator('h1')).toHaveText('DAY 1');

  // Clicking from inside the page spares a round trip for each of some hundred presses.
  await page.evaluate(async () => {
    const state = () => `${document.documentElement.dataset.screen} ${document.querySelector('h1')?.textContent}`;
    while (!state().startsWith('end')) {
      const before = state();
      while (state() === before) {
        document.querySelector('[data-primary]')?.click();
        await new Promise((resolve) => setTimeout(resolve, 40));
      }
    }
  });
  // The page and Node reach the same end, so the reload rerolled nothing.
  const expected = campaignOn(SEED, 61);
  await expect(page.locator('.verdict')).toHaveAttribute('data-outcome', expected.outcome);
  await expect(page.locator('h1')).toHaveText(`DAY ${expected.day}`);
  await expect(page.locator('[data-counter="dead"] b')).toHaveText(expected.toll.dead.toLocaleString('en'));
  await expectAccessible(page);

  await page.locator('[data-action="picture"]').click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toBe(`city-breaker-${SEED}.png`);
  expect(problems).toEqual([]);
});

test('a day fits a 320x560 phone, in a napplet on the page with no storage', async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true });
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
    if (screen === 'play') await page.getByRole('button', { name: 'Pause' }).tap();
    await expectAccessible(page);
    if (screen === 'play') await primary(page).tap();
  }
  await expect(page.locator('.photos .developed')).toHaveCount(2);
  await expect(page.locator('.newspaper h2')).toHaveText(campaignOn(SEED, 2).report.paper.headline);

  await page.setViewportSize({ width: 200, height: 160 });
  await expect(page.getByRole('alert')).toContainText('300×260');
  expect(problems).toEqual([]);
  await page.close();
});

test('a plan is changed by mouse and keys, says why it cannot fly, and is kept', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  const problems = await resume(page, campaignOn(SEED, 4), 'hq');
  await page.locator('[data-link="yard"]').click();
  await expect(page.locator('.card')).toContainText('Feeds Rail Bridge, Road Bridge');
  await page.getByRole('button', { name: 'Crews' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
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
  await page.keyboard.press('KeyW');
  await expect.poll(async () => (await turn()).y).toBeLessThan(before.y);

  const { plan } = await savedCampaign(page);
  const camera = await cameraOver(page, plan);
  const handle = project(camera.goal, plan.route.exit);
  await page.mouse.move(handle.x, handle.y);
  await page.mouse.down();
  await page.mouse.move(handle.x + 50, handle.y + 50, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await savedCampaign(page)).plan.route.exit).not.toEqual(plan.route.exit);
  const mill = project(camera.goal, (await savedCampaign(page)).sites.steel.at);
  await page.mouse.click(mill.x, mill.y);
  await expect(page.locator('[data-action="targets"]')).toContainText('Steel Mill');

  await page.reload();
  await pressContinue(page, 'plan');
  await expect(page.getByRole('button', { name: 'High', exact: true })).toHaveAttribute('aria-pressed', 'true');
  expect(problems).toEqual([]);

  /** The same camera as the engine's, to find things on its canvas. */
  async function cameraOver(window, { route, target }) {
    const { x: left, y: top, width, height } = await window.locator('.map-surface').boundingBox();
    const twin = new MapCamera();
    twin.setBox({ left, top, width, height });
    twin.frame(
      [route.entry, before, (await savedCampaign(window)).sites[target].seenAt, route.exit, ...CITY_CORNERS],
      ROUTE_MARGIN,
    );
    return twin;
  }
});

test('a pad commands a day, and New campaign warns before it replaces a save', async ({ page }) => {
  const pad = await stubPad(page);
  const problems = await openGame(page, 'city-breaker', { storage: stored(campaignOn(SEED, 1)) });
  await page.getByRole('button', { name: 'New campaign' }).click();
  await expect(page.getByRole('dialog')).toContainText('This replaces your campaign');
  await pad.press(PAD.B);
  await primary(page).focus();
  for (const screen of ['hq', 'plan', 'play']) {
    await pad.press(PAD.A);
    await waitForScreen(page, screen);
  }
  await pad.down(PAD.LB);
  await pad.press(PAD.Down);
  await pad.up(PAD.LB);
  await waitForScreen(page, 'debrief', 120_000);
  await expect(figure(page, 'On target')).toHaveText('0/0');
  expect(problems).toEqual([]);
});

test('two fingers zoom the map around the one that rests, and select nothing', async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const campaign = campaignOn(SEED, 5);
  const problems = await resume(page, campaign, 'hq');
  const { x: left, y: top, width, height } = await page.locator('.map-surface').boundingBox();
  const twin = new MapCamera();
  twin.setBox({ left, top, width, height });
  twin.frame(CITY_CORNERS, 150);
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
