import { expect, test } from '@playwright/test';
import { ROOMS, SIGNS } from '../../../src/shared/kronkorken/content/rooms';
import { SCRIPT } from '../../../src/shared/kronkorken/content/script';
import { visibleBox } from '../../../src/shared/kronkorken/layout';
import { ROOM_IDS, save } from '../../../src/shared/kronkorken/save';
import { createRng } from '../../../src/shared/runtime/random';
import { newDiceRound } from '../../../src/worker/kronkorken/rules/dice';
import { newGstanzl } from '../../../src/worker/kronkorken/rules/gstanzl';
import { bodyAt, peopleIn } from '../../../src/worker/kronkorken/rules/residents';
import { button, carryOn, goTo, item, open, PHONE, poke, primary, saveOf, tap } from './guest';

test.use(PHONE);

const SIZES = [
  [320, 560],
  [390, 844],
  [844, 390],
  [667, 320],
];
const SAFE_PX = 24;
const SHELL_CORNER_PX = 48;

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
          await boxesOf(page, '.header, .scene-bottom-nav, .bag button'),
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

test('the tallest panels fit under the header with their way out, and the tabs fit beside them', async ({ page }) => {
  await open(page, undefined, { placement: 'page' });
  const saves = [
    ...[...TALLEST_TALKS, newGstanzl(createRng(1)), newDiceRound(createRng(1))].map((activity) =>
      saveOf('village', { activity }),
    ),
    ...['concert', 'trial', 'villageDone'].map((checkpoint) => saveOf(checkpoint)),
  ];
  const cutOff = [];
  for (const text of saves) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [save.key, text]);
    await page.reload();
    await carryOn(page);
    await expect(page.locator('span.portrait')).toHaveCount(0);
    for (const [width, height] of SIZES) {
      await resize(page, width, height);
      const [header, ...parts] = await boxesOf(page, '.header, .panel, .panel .portrait, .panel button, nav button');
      const outside = parts.filter(
        ({ top, left, right, bottom }) => top < header.bottom || left < 0 || right > width || bottom > height,
      );
      cutOff.push(...outside.map(({ name }) => `${parts[0].name} at ${width}x${height}: ${name}`));
    }
  }
  expect(cutOff).toEqual([]);
});

const smallestText = (page) =>
  page.locator('main *, dialog *').evaluateAll((elements) => {
    const worded = elements.filter(({ childNodes }) => [...childNodes].some(({ data }) => /\p{L}/u.test(data ?? '')));
    return Math.min(...worded.map((element) => Number.parseFloat(getComputedStyle(element).fontSize)));
  });

for (const size of [16, 32]) {
  test(`text follows a browser’s size of ${size} px on a small phone, and all stays within reach`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 560 });
    const session = await page.context().newCDPSession(page);
    await session.send('Page.enable');
    await session.send('Page.setFontSizes', { fontSizes: { standard: size } });
    const check = async () => {
      expect(await smallestText(page)).toBeGreaterThanOrEqual((12 * size) / 16);
      const spilling = await page
        .locator('.panel, .panel :is(h2, p), dialog')
        .evaluateAll((parts) =>
          parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.outerHTML),
        );
      expect(spilling).toEqual([]);
    };
    await open(page, 'village', { placement: 'page' });
    await expect(button(page, 'Tipp')).toBeInViewport({ ratio: 1 });
    await check();
    await tap(page, item(page, 'note'));
    await check();
    await tap(page, primary(page));
    await goTo(page, 'mountains');
    await poke(page, 'elder', 'Becher');
    await check();
    await tap(page, primary(page));
    await check();
    await tap(page, button(page, 'Chui Niu!'));
    await button(page, 'Einstellungen').tap();
    await button(page, 'Spielstand zurücksetzen').tap();
    await check();
  });
}

test('a shell’s corner stays clear, and a left-handed guest gets the bag and the way out on the left', async ({
  page,
}) => {
  await open(page, 'village', { placement: 'page', build: 'napplets' });
  const [gear] = await boxesOf(page, '.gear');
  expect(gear.right).toBeLessThanOrEqual(390 - SHELL_CORNER_PX);
  await button(page, 'Einstellungen').tap();
  await button(page, 'Weitere Einstellungen').tap();
  await page.getByRole('switch', { name: 'Für Linkshänder' }).tap();
  await button(page, /^Zurück$/).tap();
  await button(page, 'Weiterspielen').tap();
  const leftEdges = async (selector) => (await boxesOf(page, selector)).map(({ left }) => left);
  expect(Math.max(...(await leftEdges('.bag, nav .primary')))).toBeLessThan(40);
  await tap(page, button(page, 'Tipp'));
  expect(Math.max(...(await leftEdges('.close')))).toBeLessThan(40);
});
