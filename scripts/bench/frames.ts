import { join } from 'node:path';
import type { Browser, Page, Worker } from '@playwright/test';
import { bundle } from '../build/bundle';
import { inlineScript } from '../build/document';
import type { Probe } from './probe';

declare const probe: Probe;

export const PHONE = { width: 390, height: 844 };
export const probeScript = async () => (await bundle(join(import.meta.dirname, 'probe.ts'))).script;

/** The worker where there is one, else the page. */
export function engineThread(page: Page): Pick<Worker, 'evaluate'> {
  return page.workers()[0] ?? page;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

/** Records the frames that are drawn while `during` runs. */
export async function recordFrames(page: Page, during: () => Promise<unknown>) {
  const thread = engineThread(page);
  await thread.evaluate(() => void Object.assign(probe, { recording: true, frames: [], presses: [] }));
  await during();
  const { frames, presses } = await thread.evaluate(() => {
    probe.recording = false;
    return { frames: probe.frames.splice(0), presses: probe.presses.splice(0) };
  });
  const starts = frames.map(([start]) => start);
  const gaps = starts.slice(1).map((start, index) => start - (starts[index] ?? 0));
  return {
    starts,
    presses,
    gaps,
    fps: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0),
    drawCalls: Math.max(...frames.map((frame) => frame[1])),
    triangles: Math.max(...frames.map((frame) => frame[2])),
  };
}

/** The rate at which Chromium puts frames on the screen while `during` runs. A canvas may draw more than it shows. */
export async function shownFps<Result>(browser: Browser, page: Page, during: () => Promise<Result>) {
  await browser.startTracing(page, { categories: ['viz'] });
  const result = await during();
  const { traceEvents }: { traceEvents: { name: string; ts: number }[] } = JSON.parse(`${await browser.stopTracing()}`);
  const micros = traceEvents.filter(({ name }) => name === 'Display::DrawAndSwap').map(({ ts }) => ts);
  if (micros.length < 2) throw new Error('The trace shows no frames');
  return { ...result, shownFps: (1e6 * (micros.length - 1)) / (Math.max(...micros) - Math.min(...micros)) };
}

export function firstFrameEnd(page: Page): Promise<number> {
  return engineThread(page).evaluate(async () => {
    while (!probe.firstFrameEnd) await new Promise((resolve) => setTimeout(resolve, 20));
    return probe.firstFrameEnd;
  });
}

export async function baselineFps(browser: Browser, seconds: number): Promise<number> {
  const { script } = await bundle(join(import.meta.dirname, 'baseline-scene.ts'));
  const page = await browser.newPage({ viewport: PHONE });
  await page.setContent(`<body style="margin:0">${inlineScript(await probeScript())}${inlineScript(script)}`);
  await page.waitForTimeout(2000);
  const { fps } = await recordFrames(page, () => page.waitForTimeout(seconds * 1000));
  await page.close();
  return fps;
}
