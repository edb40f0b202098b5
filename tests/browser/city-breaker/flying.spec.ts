import { expect, test } from '@playwright/test';
import { centreOf, Fingers } from '../../../scripts/browser/fingers';
import { openGame, waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { airborne, campaignOn, stored, within } from '../../../scripts/city-breaker/saves';
import { saveFormat } from '../../../src/shared/city-breaker/save';
import { packCode } from '../../../src/shared/runtime/save-code';
import { COMMANDERS } from '../../../src/worker/city-breaker/rules/bots/commanders';
import { expectAccessible } from '../accessibility';
import { settled } from '../site';
import { figure, layoutFaults, pressContinue, primary, resume, savedCampaign } from './desk';

const onTheWayIn = () => airborne('vesper-41', 1, COMMANDERS.staff, { time: 'night' }, within(7000));
const control = (page, action) => page.locator(`[data-control="${action}"]`);
const gauge = (label) => async (page) => Number.parseInt(await figure(page, label).innerText(), 10);
const PANELS = '.action-button, .stick-base, .status, .gauges, .call, .radio';
const [height, speed] = ['Height', 'km/h'].map(gauge);

/** Presses until the bombs fall, since the doors take a moment to open. */
async function releaseAndGoHome(page, fire, handOver) {
  await expect(async () => {
    await fire();
    expect((await savedCampaign(page)).sortie.raid.bay.drops).toHaveLength(1);
  }).toPass({ intervals: [200] });
  await handOver();
  await primary(page).click();
  await waitForScreen(page, 'debrief');
  await expect(page.locator('.dossier')).toContainText('Flown by you');
  await expect.poll(async () => (await savedCampaign(page)).report?.bombs).toBeGreaterThan(30);
}

test('a raid is flown by keys, with the engine on the page', async ({ page }) => {
  const problems = await resume(page, onTheWayIn(), 'play', { placement: 'page' });
  const press = (key) => page.keyboard.press(key);
  const start = await height(page);
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => height(page)).toBeGreaterThan(start + 150);
  await page.keyboard.up('ArrowUp');
  for (const [key, action, text] of [
    ['KeyC', 'chaff', /CHAFF C\s*[0-4]/],
    ['KeyQ', 'mode', 'salvo'],
    ['Digit3', 'formation', 'loose'],
    ['KeyB', 'doors', 'open'],
  ]) {
    await press(key);
    await expect(control(page, action)).toContainText(text);
  }
  await press('KeyL');
  await expect(page.getByRole('dialog')).toContainText('tail turret');
  await expectAccessible(page);
  await settled(page);
  await press('Escape');
  await press('KeyP');
  await waitForScreen(page, 'paused');
  await press('KeyP');
  await waitForScreen(page, 'play');
  await releaseAndGoHome(
    page,
    () => press('Space'),
    () => press('KeyR'),
  );
  expect(problems).toEqual([]);
});

test('a raid is flown by touch, and nothing overlaps either way up', async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const problems = await resume(page, onTheWayIn(), 'play');
  const fingers = await Fingers.on(page);
  const tap = async (action) => {
    await fingers.touch(2, await centreOf(control(page, action)));
    await fingers.lift(2);
  };
  await settled(page);
  const start = await height(page);
  const stick = await centreOf(page.locator('.stick-base'));
  await fingers.touch(1, { x: stick.x, y: stick.y - 55 });
  await tap('doors');
  await expect(control(page, 'doors')).toContainText('open');
  await expect.poll(() => height(page)).toBeGreaterThan(start + 100);
  await fingers.lift(1);
  await fingers.touch(1, await centreOf(control(page, 'slower')));
  await expect.poll(() => speed(page)).toBeLessThan(490);
  await fingers.lift(1);

  for (const [width, tall] of [
    [320, 560],
    [360, 640],
    [300, 260],
    [568, 320],
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height: tall });
    await expect.poll(() => layoutFaults(page, PANELS)).toEqual([]);
  }
  const sizes = await page
    .locator('.action-button')
    .evaluateAll((all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  await releaseAndGoHome(
    page,
    () => tap('fire'),
    () => tap('handOver'),
  );
  expect(problems).toEqual([]);
  await page.close();
});

test('a practice raid is flown by pad and saves nothing', async ({ page }) => {
  const pad = await stubPad(page);
  const problems = await openGame(page, 'city-breaker');
  await page.locator('[data-action="practice"]').click();
  await waitForScreen(page, 'play');
  await expectAccessible(page);
  const start = await height(page);
  await pad.tilt(0, -1, 0, 0);
  await expect.poll(() => height(page)).toBeGreaterThan(start + 100);
  await pad.tilt(0, 0, 0, 0);
  await pad.press(PAD.Y);
  await expect(control(page, 'doors')).toContainText('open');
  await pad.down(PAD.LB);
  await pad.press(PAD.LT);
  await expect(page.getByRole('dialog')).toContainText('tail turret');
  await pad.up(PAD.LB);
  await settled(page);
  await pad.press(PAD.B);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await settled(page);
  await pad.down(PAD.LB);
  await pad.press(PAD.Y);
  await pad.up(PAD.LB);
  await primary(page).click();
  await waitForScreen(page, 'debrief');
  await primary(page).click();
  await waitForScreen(page, 'title');
  expect(await savedCampaign(page)).toBeUndefined();
  expect(problems).toEqual([]);
});

/** The sizes of all the text that shows. */
const textSizes = (page) =>
  page
    .locator('.screen *')
    .evaluateAll((all) =>
      all
        .filter((one) => one.checkVisibility() && [...one.childNodes].some((node) => node.nodeValue?.trim()))
        .map((one) => Number.parseFloat(getComputedStyle(one).fontSize)),
    );

test('in a shell the cockpit suits a left hand and large text, and a release is felt', async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await page.addInitScript(() => {
    globalThis.felt = [];
    navigator.vibrate = (pattern) => globalThis.felt.push(pattern);
  });
  const campaign = airborne('vesper-41', 1, COMMANDERS.staff, { time: 'night' }, (raid) => raid.bay.doors === 1);
  const storage = { ...stored(campaign), 'city-breaker.preferences': JSON.stringify({ leftHanded: true }) };
  const problems = await openGame(page, 'city-breaker', { build: 'napplets', storage });
  await primary(page).tap();
  await waitForScreen(page, 'play');
  await settled(page);
  await control(page, 'fire').tap();
  await expect.poll(() => page.evaluate(() => globalThis.felt)).toContain(25);
  const [stick, fire] = await Promise.all(['stick', 'fire'].map((name) => centreOf(control(page, name))));
  expect([fire.x < 100, stick.x > 290]).toEqual([true, true]);

  await page.evaluate(() => {
    const corner = Object.assign(document.createElement('div'), { className: 'corner' });
    corner.style.cssText = 'position: fixed; top: 0; right: 0; width: 48px; height: 48px';
    document.body.append(corner);
  });
  const devtools = await page.context().newCDPSession(page);
  for (const standard of [16, 32]) {
    await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    for (const [width, tall] of [
      [844, 390],
      [320, 560],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height: tall });
      await expect.poll(() => layoutFaults(page, PANELS)).toEqual([]);
      expect(await layoutFaults(page, '.action-button, .corner')).toEqual([]);
      expect(Math.min(...(await textSizes(page)))).toBeGreaterThanOrEqual(12);
    }
    const call = await page.locator('.call').evaluate((one) => Number.parseFloat(getComputedStyle(one).fontSize));
    expect(call).toBeGreaterThanOrEqual(standard * 0.75);
  }
  await control(page, 'pause').tap();
  await expect(page.getByRole('dialog')).toContainText('The stick steers');
  expect(problems).toEqual([]);
  await page.close();
});

test('the bunker answers the crews, and a reload keeps the dead and the pilot’s seat', async ({ page }) => {
  const asked = (raid) => raid.complications[0].stage === 'on';
  // Over homes, people die whenever the order comes.
  const campaign = airborne('vesper-41', 1, COMMANDERS.staff, { time: 'night', target: 'altstadt' }, asked, 'cloud');
  campaign.sortie.flown = false;
  campaign.sortie.raid.pilot.auto = true;
  const problems = await resume(page, campaign, 'play');
  await page.getByRole('button', { name: 'Go under it' }).click();
  await expect(page.locator('.radio')).toContainText('Wilco');
  const dead = async () => Number(await page.locator('[data-counter="dead"] b').innerText());
  await expect.poll(dead, { timeout: 30_000, intervals: [50] }).toBeGreaterThan(0);
  await page.keyboard.press('KeyR');
  await expect(page.locator('.cockpit')).toBeVisible();
  const before = await dead();
  await expect.poll(async () => (await savedCampaign(page)).sortie.flown).toBe(true);
  await page.reload();
  await pressContinue(page, 'play');
  await expect(page.locator('.cockpit')).toBeVisible();
  await expect(page.getByRole('button', { name: '×1' })).toBeVisible();
  expect(await dead()).toBeGreaterThanOrEqual(before);
  expect(problems).toEqual([]);
});

test('a code loaded in the air stays, though the page is blocked as the raid is left', async ({ page }) => {
  const problems = await resume(page, onTheWayIn(), 'play');
  await settled(page);
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Save code' }).click();
  const code = packCode('city-breaker', stored(campaignOn('other', 1))[saveFormat.key]);
  await page.getByRole('textbox').last().fill(code);
  await primary(page).click();
  const replace = page.getByRole('button', { name: 'Replace', exact: true });
  await replace.waitFor();
  await settled(page);
  await replace.evaluate((button) => {
    button.click();
    for (const end = performance.now() + 1500; performance.now() < end;);
  });
  await expect(page.getByText('Code loaded')).toContainText('other');
  await pressContinue(page, 'hq');
  expect(await savedCampaign(page)).toMatchObject({ seed: 'other', sortie: null });
  expect(problems).toEqual([]);
});
