import type { Browser, Page } from '@playwright/test';
import { costOf } from './cost';
import { playFor, type SceneRun } from './stage-scene';

const HOLDS_FPS = 57;
/** Shares of the CSS width, tried from the widest down. */
const SHARES = [1, 0.95, 0.9, 0.85, 0.8, 0.75];

declare const napplet: { storage: Pick<Storage, 'setItem'> } | undefined;

export function canvasWidth(page: Page): Promise<number> {
  return page.locator('.stage canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);
}

/** Chooses Medium as another tab would, and makes the screen report this density. */
function drawAt(page: Page, id: string, share: number): Promise<void> {
  return page.evaluate(
    ({ key, ratio }) => {
      (typeof napplet === 'undefined' ? localStorage : napplet.storage).setItem(key, '{"quality":"medium"}');
      Object.defineProperty(window, 'devicePixelRatio', { value: ratio, configurable: true });
      for (const type of ['focus', 'resize']) dispatchEvent(new Event(type));
    },
    { key: `${id}.preferences`, ratio: share },
  );
}

/** A scene's cost at full CSS resolution, and if asked, the widest canvas that holds the frame rate. */
export async function atFullResolution(browser: Browser, page: Page, run: SceneRun, seconds: number, search: boolean) {
  const costAt = async (share: number) => {
    await drawAt(page, run.id, share);
    await playFor(page, run.scene, 1);
    return costOf(browser, page, () => playFor(page, run.scene, seconds));
  };
  const full = await costAt(1);
  let widest: number | undefined;
  for (const share of search ? SHARES : []) {
    const { fps } = share === 1 ? full : await costAt(share);
    widest = await canvasWidth(page);
    if (fps >= HOLDS_FPS) break;
  }
  return { frameCpuMs: full.frameCpuMs, fullFps: full.fps, widest };
}
