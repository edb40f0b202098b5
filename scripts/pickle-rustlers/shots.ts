import type { Page } from '@playwright/test';
import { about } from '../../src/shared/pickle-rustlers/about';
import { openGame } from '../browser/open-game';
import type { Studio } from '../shots/studio';
import { preferences } from './checkpoints';
import { HAND_CLOCK, HandClock } from './hand-clock';
import { SHOTS, type Shot } from './shot-list';
import { dayIsOver, runWith, StuntRider, skilledBot } from './stunt-rider';

/** The title at the moment that its onion pops. The cover goes without the buttons. */
async function shootTitle(studio: Studio, name: string, width: number, height: number): Promise<void> {
  if (!studio.wants(name)) return;
  const page = await studio.newPage(width, height, { touch: width < 900 && width > 200 });
  await openGame(page, about.id, {
    placement: 'page',
    storage: preferences({ quality: 'high' }),
    enginePrelude: HAND_CLOCK,
  });
  const clock = new HandClock(page);
  await clock.run(0);
  await clock.run(98, true, 2);
  if (name === 'cover') await page.addStyleTag({ content: 'main > :not(:has(h1)) { visibility: hidden }' });
  await studio.take(page, name);
  await page.close();
}

async function shootPlay(studio: Studio, name: string, shot: Shot): Promise<void> {
  const { day, moment, size: [width, height] = [900, 600], touch, quality = 'high', after = 0, evening } = shot;
  const newBot = shot.bot ?? skilledBot;
  const run = runWith(day, moment, newBot, { evening });
  const page = await studio.newPage(width, height, { touch, scale: touch ? 2 : 1 });
  const rider = await StuntRider.at(page, run, { placement: 'page', storage: preferences({ quality }) });
  const bot = newBot();
  await rider.rideUntil(moment, bot, 3);
  if (evening && dayIsOver(rider.world)) {
    await rider.rideOn();
    await rider.rideUntil(moment, bot, 3);
  }
  const until = rider.world.ticks + after;
  if (after) await rider.rideUntil(({ ticks }) => ticks === until, bot, 1);
  if (dayIsOver(rider.world)) await rider.clock.run(150, true, 2);
  if (touch) await page.touchscreen.tap(width / 2, height / 2);
  if (shot.colourBlind) {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setEmulatedVisionDeficiency', { type: 'deuteranopia' });
  }
  await settle(page, rider.world.ticks);
  await studio.take(page, name);
  await page.close();
}

/** Banners and stamps run on the page's clock, which the hand clock has outrun. */
function settle(page: Page, ticks: number): Promise<void> {
  return page.evaluate((early) => {
    for (const animation of document.getAnimations()) {
      if (early) animation.currentTime = 1000;
      else animation.finish();
    }
  }, ticks < 200);
}

export async function shoot(studio: Studio): Promise<void> {
  await shootTitle(studio, 'cover', 1200, 750);
  await shootTitle(studio, 'title-900x600', 900, 600);
  await shootTitle(studio, 'title-portrait', 390, 844);
  await shootTitle(studio, 'title-landscape', 844, 390);
  await shootTitle(studio, 'title-200x160', 200, 160);
  for (const [name, shot] of Object.entries(SHOTS)) if (studio.wants(name)) await shootPlay(studio, name, shot);
}
