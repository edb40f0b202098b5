import type { Browser } from '@playwright/test';
import { dataMegabytes, heapMegabytes } from './heap';
import type { Endurance } from './scene';
import { openScene, type SceneRun } from './stage-scene';

/** Plays round after round in one page, and weighs the heap after the first and after the last. */
export async function endure(browser: Browser, run: SceneRun<Endurance>) {
  const { scene } = run;
  const { page, problems } = await openScene(browser, run);
  const weigh = async () => ({ heapMb: await heapMegabytes(page), dataMb: await dataMegabytes(page) });
  await scene.enter(page);
  await scene.round(page);
  const first = await weigh();
  for (let round = 1; round < scene.rounds; round++) await scene.round(page);
  const last = await weigh();
  await page.close();
  if (problems.length > 0) throw new Error(`${scene.name}: ${problems.join('\n')}`);
  return { first, last };
}
