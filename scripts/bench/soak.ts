import type { Browser } from '@playwright/test';
import { waitForScreen } from '../browser/open-game';
import { heapMegabytes } from './heap';
import { openScene, playFor, type SceneRun } from './stage-scene';

const SAMPLES = 5;

/** Plays one scene for a long time, quitting to the title and entering again, and samples the heap on the way. */
export async function soak(browser: Browser, run: SceneRun, minutes: number, restarts: number): Promise<number[]> {
  const { page } = await openScene(browser, run);
  const heaps: number[] = [];
  for (let round = 0; round <= restarts; round++) {
    await run.scene.enter(page);
    await playFor(page, run.scene, (minutes * 60) / restarts);
    if (round % Math.ceil(restarts / SAMPLES) === 0) heaps.push(Number((await heapMegabytes(page)).toFixed(2)));
    // A run that has ended shows some poster, whose primary button leads back into play.
    while (!(await page.locator('html[data-screen="paused"]').count())) {
      const playing = await page.locator('html[data-screen="play"]').count();
      await page.keyboard.press(playing ? 'KeyP' : 'Enter');
      await page.waitForTimeout(300);
    }
    await page.locator('[data-action="quit"]').click();
    await waitForScreen(page, 'title');
  }
  await page.close();
  return heaps;
}
