import { expect, test } from '@playwright/test';
import { centreOf } from '../../../scripts/browser/fingers';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { ROOMS, SIGNS } from '../../../src/shared/kronkorken/content/rooms';
import { SCRIPT } from '../../../src/shared/kronkorken/content/script';
import { visibleBox } from '../../../src/shared/kronkorken/layout';
import { ROOM_IDS, save } from '../../../src/shared/kronkorken/save';
import { createRng } from '../../../src/shared/runtime/random';
import { writeSave } from '../../../src/shared/runtime/save-format';
import { newDiceRound } from '../../../src/worker/kronkorken/rules/dice';
import { newGstanzl } from '../../../src/worker/kronkorken/rules/gstanzl';
import { bodyAt, peopleIn } from '../../../src/worker/kronkorken/rules/village';
import { button, goTo, open, PHONE, saved, tap } from './guest';

test.use(PHONE);

const SIZES = [
  [320, 560],
  [390, 844],
  [844, 390],
];
const SAFE_PX = 24;

const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => ({
      ...element.getBoundingClientRect().toJSON(),
      name: element.closest('[data-spot]')?.dataset.spot ?? element.className,
      exit: Boolean(element.closest('.exit')),
    })),
  );

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await expect(page.locator('.stage canvas')).toHaveJSProperty('width', visibleBox(width, height)[2]);
}

function faultsOf(room, badges, bars, width, height) {
  const [viewLeft, viewTop, viewWidth, viewHeight] = visibleBox(width, height);
  const onScreen = (name, [x, y, wide, high]) => ({
    name,
    left: ((x - viewLeft) * width) / viewWidth,
    right: ((x + wide - viewLeft) * width) / viewWidth,
    top: ((y - viewTop) * height) / viewHeight,
    bottom: ((y + high - viewTop) * height) / viewHeight,
  });
  const kept = [
    ...Object.entries(SIGNS).flatMap(([name, sign]) =>
      sign.room === room ? [onScreen(`the sign ${name}`, sign.box)] : [],
    ),
    ...[...peopleIn(room), { id: 'king', place: ROOMS[room].king }].map(({ id, place }) => onScreen(id, bodyAt(place))),
    ...badges,
    ...bars,
  ];
  return badges.flatMap((badge) => [
    ...kept
      .filter((other) => other.name !== badge.name && overlap(badge, other))
      .map((other) => `${badge.name} covers ${other.name}`),
    ...(badge.left < 0 || badge.right > width || badge.bottom > height ? [`${badge.name} is cut off`] : []),
    ...(badge.exit && badge.bottom > height * 0.82 ? [`${badge.name} is too low`] : []),
  ]);
}

for (const checkpoint of ['village', 'villageDone']) {
  test(`badges cover no sign, person or other badge, and exits stay above 82% (${checkpoint})`, async ({ page }) => {
    await open(page, checkpoint, { placement: 'page' });
    const faults = [];
    for (const room of ROOM_IDS.filter((id) => id !== 'bunker' || checkpoint === 'villageDone')) {
      await goTo(page, room);
      for (const [width, height] of SIZES) {
        await resize(page, width, height);
        const badges = await boxesOf(page, '.badge');
        expect(badges.length).toBeGreaterThan(1);
        const found = faultsOf(
          room,
          badges,
          await boxesOf(page, '.header, .scene-bottom-nav, .items li'),
          width,
          height,
        );
        faults.push(...found.map((fault) => `${room} at ${width}x${height}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

for (const checkpoint of ['hops', 'concert']) {
  test(`the HUD keeps 24 px from every edge, and the header's text fits (${checkpoint})`, async ({ page }) => {
    await open(page, checkpoint, { placement: 'page' });
    if (checkpoint === 'concert') await button(page, 'Oans').tap();
    for (const [width, height] of SIZES) {
      await resize(page, width, height);
      const { x, y, width: wide, height: high } = await page.locator('.hud').boundingBox();
      expect(Math.min(x, y, width - x - wide, height - y - high)).toBeGreaterThanOrEqual(SAFE_PX);
      expect(await page.locator('.game-name').evaluate((name) => name.scrollWidth <= name.clientWidth)).toBe(true);
      for (const control of await boxesOf(page, '.action-button, .gear'))
        expect(Math.min(control.width, control.height)).toBeGreaterThanOrEqual(44);
    }
  });
}

/** About how many rows a node's last line and its answers take. */
const rowsOf = ({ says, choices = [] }) =>
  says.at(-1).length / 32 + choices.reduce((rows, [text]) => rows + (text.length > 26 ? 2.6 : 2.4), 0);
const TALLEST_TALKS = Object.entries(SCRIPT)
  .toSorted(([, one], [, other]) => rowsOf(other) - rowsOf(one))
  .slice(0, 3)
  .map(([node, { says }]) => ({ kind: 'talk', node, line: says.length - 1 }));

test('the tallest talks and the duels fit under the header, with their way out', async ({ page }) => {
  await open(page, undefined, { placement: 'page' });
  const cutOff = [];
  for (const activity of [...TALLEST_TALKS, newGstanzl(createRng(1)), newDiceRound(createRng(1))]) {
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [save.key, writeSave(save, { ...progressAt('village'), activity })],
    );
    await page.reload();
    await button(page, 'Weiterspielen').tap();
    await page.locator('.panel img').first().waitFor();
    for (const [width, height] of SIZES) {
      await resize(page, width, height);
      const [header, ...parts] = await boxesOf(page, '.header, .panel, .panel .portrait, .panel button');
      const outside = parts.filter(({ top, left, right }) => top < header.bottom || left < 0 || right > width);
      cutOff.push(...outside.map(({ name }) => `${activity.node ?? activity.kind} at ${width}x${height}: ${name}`));
    }
  }
  expect(cutOff).toEqual([]);
});

test('the trapdoor cannot be seen, ignores a single tap, and opens to a double click', async ({ page }) => {
  await open(page, 'village');
  const trapdoor = page.locator('.trapdoor-hotspot');
  await trapdoor.hover();
  const looks = await trapdoor.evaluate((element) => {
    const { backgroundColor, borderWidth, outlineStyle, boxShadow, cursor } = getComputedStyle(element);
    return [backgroundColor, borderWidth, outlineStyle, boxShadow, cursor, element.title, element.textContent];
  });
  expect(looks).toEqual(['rgba(0, 0, 0, 0)', '0px', 'none', 'none', 'auto', '', '']);

  const { x, y } = await centreOf(trapdoor);
  await page.touchscreen.tap(x, y);
  await tap(page, button(page, 'Tipp'));
  await tap(page, button(page, 'Schließen'));
  expect((await saved(page)).facts).not.toContain('bunker');
  await trapdoor.dblclick();
  await expect(page.locator('.news')).toContainText('Party Bunker (+500)');
});

test('without a pointer, the trapdoor opens to a double stomp', async ({ page }) => {
  await open(page, 'village');
  await expect(page.locator('.trapdoor-hotspot')).toBeAttached();
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so a slow machine cannot pull the two stomps apart.
  const timestamp = Date.now() / 1000;
  for (const [step, type] of ['keyDown', 'keyUp', 'keyDown', 'keyUp'].entries()) {
    await session.send('Input.dispatchKeyEvent', { type, code: 'KeyX', key: 'x', timestamp: timestamp + step / 20 });
  }
  await expect(page.locator('.news')).toContainText('Party Bunker (+500)');
});
