import { expect } from '@playwright/test';
import { Fingers } from '../../../scripts/browser/fingers';
import { waitForScreen } from '../../../scripts/browser/open-game';
import { settled } from '../site';
import { button, goTo, poke, primary, setTimeSpeed, talk, tap } from './guest';

// Stretches of play by touch that fit any party. They need `allowSkippingSongs`, and are quick with `FAST_FRAMES`.

/** Walks and gags are watched at this speed, and a climb is played at that. */
export const SPEED = { story: 8, climb: 15 };

/** The clumsiest way up: one thumb on one half of the screen, and the balloons for the rest. */
export async function climbLevel(page, fingers, x = 310) {
  await waitForScreen(page, 'play');
  await settled(page);
  await fingers.touch(1, { x, y: 600 });
  await setTimeSpeed(page, SPEED.climb);
  await waitForScreen(page, 'talk', 120_000);
  await fingers.cancel();
  await setTimeSpeed(page, SPEED.story);
}

export async function skipRestOfSong(page) {
  await waitForScreen(page, 'play');
  await page.evaluate('globalThis.skippedSeconds = (globalThis.skippedSeconds ?? 0) + 80');
  await waitForScreen(page, 'talk');
}

/** Takes whatever is on offer until the duel is decided, which earns the string either way. */
async function muddleThrough(page, room, rival, challenge) {
  await goTo(page, room);
  await poke(page, rival, challenge);
  do {
    const call = page.locator('.call:enabled');
    await tap(page, (await call.count()) ? call : primary(page));
    await page.locator('.gag').waitFor({ state: 'detached' });
  } while (await page.locator('.duel').count());
  await talk(page);
}

/** The shortest way from the intro to the certificate: no puzzle, no secret, and a lucky guess at the trial. */
export async function playToCertificate(page) {
  const fingers = await Fingers.on(page);
  await tap(page, button(page, 'SPIEL STARTEN'));
  await talk(page, 'was würden Erwachsene', 'Auf zum Kreuzzug');
  for (let level = 0; level < 3; level++) {
    await climbLevel(page, fingers);
    await talk(page);
  }
  await muddleThrough(page, 'tavern', 'rhymer', 'Zieh blank');
  await muddleThrough(page, 'market', 'hunter', 'fordere');
  await muddleThrough(page, 'mountains', 'elder', 'Becher');
  await goTo(page, 'hinterland');
  await poke(page, 'bard', 'Auf die Bühne');
  await tap(page, primary(page));
  await skipRestOfSong(page);
  await talk(page, 'Weiter zur Krönung');
  await tap(page, page.locator('[data-suspect="partner"]'));
  await talk(page, 'Bass aufdrehen');
  await expect(page.locator('.parchment')).toBeVisible();
}
