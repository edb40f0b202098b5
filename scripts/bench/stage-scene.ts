import type { Browser, Page } from '@playwright/test';
import { type OpenOptions, openGame, type PlacementName } from '../browser/open-game';
import type { Scene, Setting } from './scene';

export interface SceneRun<Kind = Scene> extends Pick<OpenOptions, 'build' | 'dist' | 'enginePrelude'> {
  placement: PlacementName;
  id: string;
  saveKey: string;
  scene: Kind;
  seed: number;
  profile?: boolean;
}

/** Opens a game on its title, with the scene's save in storage. */
export async function openScene(browser: Browser, run: SceneRun<Setting>, prepare?: (page: Page) => Promise<unknown>) {
  const { scene, seed } = run;
  const page = await browser.newPage({ viewport: scene.viewport, hasTouch: scene.touch });
  await prepare?.(page);
  const query = new URLSearchParams(scene.query?.(seed));
  if (run.profile || scene.particles) query.set('profile', '');
  const storage = scene.save ? { [run.saveKey]: scene.save(seed) } : {};
  const problems = await openGame(page, run.id, { ...run, storage, query: query.size > 0 ? `?${query}` : '' });
  return { page, problems };
}

export async function playFor(page: Page, scene: Scene, seconds: number, between?: () => Promise<void>): Promise<void> {
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end) {
    await scene.play(page);
    await between?.();
  }
}
