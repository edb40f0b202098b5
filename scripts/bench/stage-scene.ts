import type { Browser, Page } from '@playwright/test';
import { type OpenOptions, openGame } from '../browser/open-game';
import type { Scene } from './scene';

export interface SceneRun extends Pick<OpenOptions, 'placement' | 'build' | 'dist' | 'enginePrelude'> {
  id: string;
  saveKey: string;
  scene: Scene;
  seed: number;
  profile?: boolean;
}

/** Opens a game on its title, with the scene's save in storage. */
export async function openScene(browser: Browser, run: SceneRun, prepare?: (page: Page) => Promise<unknown>) {
  const { scene, seed } = run;
  const page = await browser.newPage({ viewport: scene.viewport, hasTouch: scene.touch });
  await prepare?.(page);
  const query = new URLSearchParams(scene.query?.(seed));
  if (run.profile) query.set('profile', '');
  const storage = scene.save ? { [run.saveKey]: scene.save(seed) } : {};
  const problems = await openGame(page, run.id, { ...run, storage, query: query.size > 0 ? `?${query}` : '' });
  return { page, problems };
}

export async function playFor(page: Page, scene: Scene, seconds: number): Promise<void> {
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end) await scene.play(page);
}
