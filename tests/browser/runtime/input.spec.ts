import { expect } from '@playwright/test';
import { centreOf, Fingers } from '../../../scripts/browser/fingers';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { PAD, stubPad } from '../../../scripts/browser/stub-pad';
import { expectAccessible } from '../accessibility';
import { expectJarAt, expectNothingHeld, settled, startPlaying, test, waitForCatch } from '../site';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test.describe('keys', () => {
  test('one held while the focus leaves an embedded game is let go, and the game pauses', async ({
    page,
    openShell,
  }) => {
    const { game } = await openShell({ workers: 'allowed' });
    await page.locator('[name="profile"]').focus();
    await startPlaying(game);
    await page.keyboard.down('ArrowRight');
    await expectJarAt(game, 100);
    await page.locator('[name="profile"]').click();
    await page.keyboard.up('ArrowRight');
    await waitForScreen(game, 'paused');
    await startPlaying(game);
    await expectNothingHeld(page, game);
  });

  test('are bound by position, and shown by what the player’s layout prints there', async ({ page, openFirefly }) => {
    await openFirefly();
    await startPlaying(page);
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
    await expectJarAt(page, 0);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyP', key: 'l' });
    await button(page, 'Settings').click();
    await button(page, 'Controls').click();
    await expect(page.locator('[data-rebind="pause"] kbd')).toHaveText('L');
  });

  test('can be rebound for good, though not to a key of the browser', async ({ page, openFirefly }) => {
    await openFirefly();
    await button(page, 'Settings').click();
    await expectAccessible(page);
    await button(page, 'Controls').click();
    const right = page.locator('[data-rebind="right"]');
    for (const [key, told] of [
      ['Tab', [/belong to the browser/]],
      ['KeyK', []],
    ]) {
      await right.click();
      await expect(right).toContainText('Press…');
      await page.keyboard.press(key);
      await expect(page.locator('[data-rebind="right"] + .message')).toHaveText(told);
    }
    await expect(right.locator('kbd')).toHaveText('K');
    await expectAccessible(page);
    await page.reload();
    await startPlaying(page);
    await page.keyboard.down('KeyK');
    await expectJarAt(page, 100);
  });

  test('one that was down before a screen came does nothing on it', async ({ page, openFirefly }) => {
    await openFirefly();
    await page.keyboard.down('Enter');
    await waitForScreen(page, 'play');
    await page.keyboard.press('KeyP');
    await waitForScreen(page, 'paused');
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expectAccessible(page);
    await expect(page.locator('html')).toHaveAttribute('data-screen', 'paused');
  });
});

test.describe('fingers', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  async function touchGame(page, openFirefly) {
    await openFirefly();
    await page.locator('[data-primary]').tap();
    await waitForScreen(page, 'play');
    const [left, right] = await Promise.all([button(page, 'Left'), button(page, 'Right')].map(centreOf));
    return { fingers: await Fingers.on(page), left, right };
  }

  test('each holds its own button, whichever lifts first', async ({ page, openFirefly }) => {
    const { fingers, left, right } = await touchGame(page, openFirefly);
    for (const [lifted, position] of [
      [1, 100],
      [2, 0],
    ]) {
      await fingers.touch(1, left);
      await fingers.touch(2, right);
      await fingers.lift(lifted);
      await expectJarAt(page, position);
      await fingers.lift(3 - lifted);
    }
  });

  test('a touch that the system cancels is let go', async ({ page, openFirefly }) => {
    const { fingers, right } = await touchGame(page, openFirefly);
    await fingers.touch(1, right);
    await expectJarAt(page, 100);
    await fingers.cancel();
    await expectNothingHeld(page);
  });

  test('no spot of a play screen zooms, selects or opens a menu', async ({ page, openFirefly }) => {
    await touchGame(page, openFirefly);
    const loose = await page.locator('body, body *:not(script)').evaluateAll((elements) =>
      elements.flatMap((element) => {
        const { touchAction, userSelect } = getComputedStyle(element);
        const menuOpens = element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
        return touchAction === 'auto' || userSelect !== 'none' || menuOpens ? [element.outerHTML.slice(0, 80)] : [];
      }),
    );
    expect(loose).toEqual([]);
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  });

  test('a phone’s browser may neither translate nor recolour the screens', async ({ page, openFirefly }) => {
    await openFirefly();
    await expect(page.locator('h1')).toHaveJSProperty('translate', false);
    await expect(page.locator('html')).toHaveCSS('color-scheme', /only/);
  });
});

test.describe('pads', () => {
  test('a standard one plays, pauses and moves through menus', async ({ page, openFirefly }) => {
    const pad = await stubPad(page, { axes: [0.12, -0.12, 0, 0] });
    await openFirefly();
    await pad.press(PAD.A);
    await waitForCatch(page);
    await expectJarAt(page, 50);
    await pad.tilt(-1, 0, 0, 0);
    await expectJarAt(page, 0);
    await pad.tilt(0, 0, 0, 0);
    await settled(page);
    for (const pressed of [PAD.Start, PAD.Down, PAD.A]) await pad.press(pressed);
    await expect(page.locator('dialog.settings')).toBeVisible();
    await pad.press(PAD.B);
    await settled(page);
    await pad.press(PAD.B);
    await waitForScreen(page, 'play');
  });

  test('one with an unknown layout moves nothing until the player binds it', async ({ page, openFirefly }) => {
    const resting = [0.12, 0, -1, 0, 0, -1, 0, 0];
    const pad = await stubPad(page, { mapping: '', axes: resting });
    await openFirefly();
    await startPlaying(page);
    await pad.down(PAD.Right);
    await waitForCatch(page);
    await expectJarAt(page, 50);
    await page.keyboard.press('KeyP');
    await button(page, 'Settings').click();
    await button(page, 'Controls').click();
    await page.locator('[data-rebind="left"]').click();
    await expect(page.locator('[data-rebind="left"]')).toContainText('Press…');
    await pad.tilt(...resting.with(2, 1));
    await pad.tilt(...resting);
    for (let dialog = 0; dialog < 3; dialog++) await page.locator('[data-primary]').click();
    await pad.tilt(...resting.with(2, 1));
    await expectJarAt(page, 0);
  });

  test('a shell that forbids polling still passes its own pads on', async ({ page, openShell }) => {
    const pad = await stubPad(page, { topOnly: true });
    const { game, problems } = await openShell();
    await startPlaying(game);
    await pad.down(PAD.Right);
    await expectJarAt(game, 100);
    expect(problems).toEqual([]);
  });
});

test('with Pause on Enter, Enter still works the pause menu, and Escape still pauses', async ({
  page,
  openFirefly,
}) => {
  await openFirefly({ storage: { 'firefly.preferences': '{"keys":{"pause":"Enter"}}' } });
  await startPlaying(page);
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'paused');
  await startPlaying(page);
  await page.keyboard.press('Enter');
  await waitForScreen(page, 'paused');
  await settled(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.locator('dialog.settings')).toBeVisible();
});
