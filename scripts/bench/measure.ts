import type { Browser, Page } from '@playwright/test';
import { firstFrameEnd, quantile, recordFrames, shownFps } from './frames';
import { heapMegabytes } from './heap';
import { atFullResolution, canvasWidth } from './resolution';
import type { Scene } from './scene';
import { openScene, playFor, type SceneRun } from './stage-scene';

/** Long enough for automatic quality to settle. */
const WARM_UP_SECONDS = 3;
/** A page that is still closing would take the cores from the next one's start. */
const REST_MS = 1000;
const BLOCK = { everyMs: 1000, forMs: 400, seconds: 3 };
const KEY_PRESSES = 7;

declare const marks: { usable: number; keys: number[] };

/** Notes when the title can be used, and when each key event happened. */
const PAGE_MARKS = `
  globalThis.marks = { usable: 0, keys: [] };
  addEventListener('keydown', (event) => marks.keys.push(performance.timeOrigin + event.timeStamp), true);
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('html[data-engine] [data-primary]')) return;
    marks.usable = performance.now();
    watcher.disconnect();
  });
  watcher.observe(document, { subtree: true, attributes: true, childList: true });`;

export type Measurement = Awaited<ReturnType<typeof measure>>;

export async function measure(browser: Browser, run: SceneRun, seconds: number) {
  const { scene } = run;
  const { page, problems } = await openScene(browser, run, async (fresh) => {
    await fresh.addInitScript(PAGE_MARKS);
    await fresh.waitForTimeout(REST_MS);
  });
  const firstFrameMs = (await firstFrameEnd(page)) - (await page.evaluate(() => performance.timeOrigin));
  const usableMs = await page.evaluate(() => marks.usable);

  await scene.enter(page);
  await playFor(page, scene, WARM_UP_SECONDS);
  const scriptMs = await scriptClock(page);
  const before = await scriptMs();
  const particles: number[] = [];
  const count = async () => void (scene.particles && particles.push(await particlesAlive(page)));
  const frames = await shownFps(browser, page, () => recordFrames(page, () => playFor(page, scene, seconds, count)));
  const pageScriptMs = ((await scriptMs()) - before) / frames.starts.length;

  const autoWidth = await canvasWidth(page);
  const result = {
    autoWidth,
    usableMs,
    firstFrameMs,
    fps: Math.min(frames.fps, frames.shownFps),
    particles: scene.particles && quantile(particles, 0.5),
    medianMs: quantile(frames.gaps, 0.5),
    p99Ms: quantile(frames.gaps, 0.99),
    drawCalls: frames.drawCalls,
    triangles: frames.triangles,
    pageScriptMs,
    // The scene should still be what it says: a run that ended early measured something else.
    endScreen: await page.locator('html').getAttribute('data-screen'),
    keyToFrameMs: await keyToFrame(page, scene),
    freezeMs: await longestFreeze(page),
    heapMb: await heapMegabytes(page),
    ...(await atFullResolution(browser, page, run, seconds, 'timesBaseline' in scene.budget)),
    timings: await scene.timings?.(page),
  };
  await page.close();
  if (problems.length > 0) throw new Error(`${scene.name}: ${problems.join('\n')}`);
  return result;
}

/** Only the cost at full resolution, which is quick and means something even on a busy machine. */
export async function measureCost(browser: Browser, run: SceneRun, seconds: number) {
  const { page } = await openScene(browser, run);
  await run.scene.enter(page);
  await playFor(page, run.scene, WARM_UP_SECONDS);
  const cost = await atFullResolution(browser, page, run, seconds, false);
  await page.close();
  return cost;
}

async function particlesAlive(page: Page): Promise<number> {
  return Number(/particles (\d+)/.exec(await page.locator('.frame-meter').innerText())?.[1] ?? 0);
}

async function scriptClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  // The thread's own time: software drawing takes the cores away from it, which a GPU would not.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN);
  };
}

/** From a key event until the first frame drawn with it has been handed over, which is when the next one starts. */
async function keyToFrame(page: Page, { key }: Scene): Promise<number | undefined> {
  if (!key) return undefined;
  await page.keyboard.up(key);
  await page.evaluate(() => marks.keys.splice(0));
  const { starts, presses } = await recordFrames(page, async () => {
    for (let press = 0; press < KEY_PRESSES; press++) {
      await page.keyboard.press(key, { delay: 40 });
      await page.waitForTimeout(130);
    }
  });
  const keys = await page.evaluate(() => marks.keys);
  if (presses.length !== keys.length) return undefined;
  const delays = presses.flatMap((arrived, index) => {
    const shown = starts.filter((start) => start >= arrived)[1];
    return shown === undefined ? [] : shown - (keys[index] ?? 0);
  });
  return quantile(delays, 0.5);
}

async function longestFreeze(page: Page): Promise<number> {
  const { gaps } = await recordFrames(page, () =>
    page.evaluate(async ({ everyMs, forMs, seconds }) => {
      for (let block = 0; block < seconds; block++) {
        await new Promise((resolve) => setTimeout(resolve, everyMs - forMs));
        const end = performance.now() + forMs;
        while (performance.now() < end);
      }
      await new Promise((resolve) => setTimeout(resolve, 200));
    }, BLOCK),
  );
  return Math.max(...gaps);
}
