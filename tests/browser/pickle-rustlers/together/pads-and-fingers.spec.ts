import { expect, test } from '@playwright/test';
import { centreOf, Fingers } from '../../../../scripts/browser/fingers';
import { waitForScreen } from '../../../../scripts/browser/open-game';
import { PAD } from '../../../../scripts/browser/stub-pad';
import { stubPads } from '../../../../scripts/browser/stub-pads';
import { settled } from '../../site';
import { hud } from '../game';
import { openLobby, pane, shows, tows } from './lobby';

for (const [mode, fromShell] of [
  ['showdown', false],
  ['posse', true],
]) {
  test(`four ${fromShell ? 'of a shell’s ' : ''}pads ride a ${mode}, and one that drops out gets its seat back`, async ({
    page,
  }) => {
    const pads = await stubPads(page, 4, fromShell);
    const { problems, until, afterCount } = await openLobby(page, mode, { build: fromShell ? 'napplets' : 'web' });
    for (const index of [2, 0, 3, 1]) await pads[index].press(PAD.A);
    await expect(page.locator('.card[data-seat="pad"]')).toHaveCount(4);
    await settled(page);
    await expect(async () => {
      await pads[2].press(PAD.A);
      await waitForScreen(page, 'play', 1000);
    }).toPass();
    if (mode === 'showdown') await afterCount();

    await pads[3].plug(false);
    await expect(page.getByRole('alert')).toContainText('Yellow’s pad is gone');
    await pads[3].plug(true);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await pads[1].press(PAD.Start);
    await waitForScreen(page, 'play');
    await pads[3].press(PAD.RB);
    await until(shows('shells2', 1), 1);
    for (const seat of [0, 1, 3]) await expect(hud(page, `shells${seat}`)).toHaveAttribute('data-count', '2');
    await pads[0].press(PAD.Start);
    await waitForScreen(page, 'paused');
    expect(problems).toEqual([]);
  });
}

test.describe('a flat tablet', () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const [mode, viewport, towardTheMiddle] of [
    ['showdown', { width: 800, height: 500 }, { x: 1, y: 0 }],
    ['posse', { width: 420, height: 760 }, { x: 0, y: -1 }],
  ]) {
    test(`seats two at opposite ends for a ${mode}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      const { problems, until, afterCount } = await openLobby(page, mode);
      for (const seat of [0, 1]) await page.locator('.card').nth(seat).getByText('Tap to join').tap();
      await expect(page.getByText('sit at opposite ends')).toBeVisible();
      if (mode === 'showdown') for (const _ of [0, 1, 2]) await page.locator('[data-action="bots"]').tap();
      await page.locator('[data-primary]').tap();
      await waitForScreen(page, 'play');
      await settled(page);

      // Each pushes away from themselves, which is the opposite way on the glass. Backwards would hold the horse.
      const fingers = await Fingers.on(page);
      for (const seat of [0, 1]) {
        const stick = await centreOf(pane(page, seat).locator('.stick-base'));
        const push = seat === 0 ? 55 : -55;
        await fingers.touch(seat, { x: stick.x + towardTheMiddle.x * push, y: stick.y + towardTheMiddle.y * push });
      }
      if (mode === 'showdown') await afterCount();
      await fingers.touch(2, await centreOf(pane(page, 1).locator('[data-control="shoot"]')));
      await fingers.lift(2);
      await until(shows('shells1', 1), 1);
      await expect(hud(page, 'shells0')).toHaveAttribute('data-count', '2');
      for (const seat of [0, 1]) {
        await fingers.touch(2 + seat, await centreOf(pane(page, seat).locator('[data-control="lasso"]')));
      }
      if (mode === 'showdown') for (const seat of [0, 1]) await until(tows(seat));
      else await until('[data-hud="delivered"]:not(:text-is("0"))');
      expect(problems).toEqual([]);
    });
  }
});
