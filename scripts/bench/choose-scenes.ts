import { randomInt } from 'node:crypto';
import { PLACEMENTS } from '../browser/open-game';
import { quit, wholeNumber } from '../command-line';
import { importFromRoot } from '../games';
import type { GameBench, Setting } from './scene';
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
  const placements = PLACEMENTS.filter((name) => name === (choice.placement ?? name));
  const builds = (['web', 'napplets'] as const).filter((name) => name === (choice.build ?? name));
  const seed = wholeNumber('seed', choice.seed, 0, 2 ** 32 - 1);
  const runsOf = <Kind extends Setting>(scenes: Kind[], inBuilds: typeof builds) =>
    scenes
      .filter(({ name }) => name.toLowerCase().includes(choice.scene.toLowerCase()))
      .flatMap((scene) =>
        inBuilds.flatMap((build) =>
          placements.map(
            (placement): SceneRun<Kind> => ({ id, saveKey: bench.saveKey, scene, seed, placement, build }),
          ),
        ),
      );
  const endurance = bench.endurance ? [bench.endurance] : [];
  const runs = runsOf(bench.scenes, builds);
  // These take minutes each, and the builds differ only in their host.
  const longRuns = runsOf(endurance, builds.slice(0, 1));
  if (runs.length + longRuns.length === 0) {
    const names = [...bench.scenes, ...endurance].map(({ name }) => name).join(', ');
    quit(`Nothing matches. Scenes of ${id}: ${names}. Placements: worker, page. Builds: web, napplets.`);
  }
  return { bench, runs, longRuns };
}
