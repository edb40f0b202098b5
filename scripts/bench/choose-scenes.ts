import { randomInt } from 'node:crypto';
import { PLACEMENTS } from '../browser/open-game';
import { quit, wholeNumber } from '../command-line';
import { importFromRoot } from '../games';
import type { GameBench } from './scene';
import type { SceneRun } from './stage-scene';

export const SCENE_USAGE = '[--scene <name>] [--placement worker|page] [--build web|napplets] [--seconds N] [--seed K]';

/** The options that the benchmark and the profiler share. */
export const SCENE_OPTIONS = {
  scene: { type: 'string', default: '' },
  placement: { type: 'string' },
  build: { type: 'string' },
  seconds: { type: 'string', default: '5' },
  seed: { type: 'string', default: String(randomInt(100_000, 1_000_000)) },
} as const;

interface Choice {
  scene: string;
  placement?: string;
  build?: string;
  seed: string;
}

export async function chooseScenes(id: string, choice: Choice) {
  const bench = await importFromRoot<GameBench>(`scripts/${id}/bench.ts`);
  const scenes = bench.scenes.filter(({ name }) => name.toLowerCase().includes(choice.scene.toLowerCase()));
  const placements = PLACEMENTS.filter((name) => name === (choice.placement ?? name));
  const builds = (['web', 'napplets'] as const).filter((name) => name === (choice.build ?? name));
  const seed = wholeNumber('seed', choice.seed, 0, 2 ** 32 - 1);
  const runs = scenes.flatMap((scene) =>
    builds.flatMap((build) =>
      placements.map((placement) => {
        return { id, saveKey: bench.saveKey, scene, seed, placement, build } satisfies SceneRun;
      }),
    ),
  );
  if (runs.length === 0) {
    const names = bench.scenes.map(({ name }) => name).join(', ');
    quit(`Nothing matches. Scenes of ${id}: ${names}. Placements: worker, page. Builds: web, napplets.`);
  }
  return { bench, runs };
}
