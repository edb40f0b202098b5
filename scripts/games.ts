import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type { About } from '../src/shared/runtime/about';
import { quit } from './command-line';

export const ROOT = join(import.meta.dirname, '..');
export const DIST = join(ROOT, 'dist');

export const ARCADE = {
  title: 'Pocket Arcade',
  description: 'Three complete games for your browser. No account, no ads, and they play offline.',
  lang: 'en',
  background: '#151020',
} as const;
export const ARCADE_ICON = join(ROOT, 'src/main/arcade/icon.svg');

/** The games of the arcade, in the menu's order. */
export const GAME_IDS = ['pickle-rustlers', 'city-breaker', 'kronkorken'] as const;

/** Where the build finds the parts of one game. */
export interface GameSources {
  about: About;
  page: string;
  engine: string;
  icon: string;
  /** Extra Vite plugins for both threads, from `scripts/<id>/plugins.ts`. */
  plugins?: () => Plugin[];
  /** Writes further pages beside the built game, from `scripts/<id>/extras.ts`. */
  buildExtras?: (outDir: string) => Promise<unknown>;
}

/** A frame of real play, kept by `npm run shots -- --covers`. The menu, the README and listings all show it. */
export function coverFile(id: string): string {
  return join(ROOT, `docs/pictures/${id}.webp`);
}

export function importFromRoot<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(join(ROOT, path)).href);
}

export async function gameSources(id: string): Promise<GameSources> {
  const { about } = await importFromRoot<{ about: About }>(`src/shared/${id}/about.ts`);
  const optional = (name: string) => {
    const path = `scripts/${id}/${name}.ts`;
    return existsSync(join(ROOT, path)) ? importFromRoot<Partial<GameSources>>(path) : undefined;
  };
  return {
    about,
    page: join(ROOT, `src/main/${id}/index.tsx`),
    engine: join(ROOT, `src/worker/${id}/index.ts`),
    icon: join(ROOT, `src/main/${id}/icon.svg`),
    plugins: (await optional('plugins'))?.plugins,
    buildExtras: async (outDir) => (await optional('extras'))?.buildExtras?.(outDir),
  };
}

export async function exampleSources(id: string): Promise<GameSources> {
  const { about } = await importFromRoot<{ about: About }>(`examples/${id}/shared.ts`);
  const file = (name: string) => join(ROOT, 'examples', id, name);
  return { about, page: file('page.tsx'), engine: file('engine/index.ts'), icon: file('icon.svg') };
}

/** The games named on a command line, or all of them. Ends the program on an unknown name. */
export function chosenGames(names: readonly string[]): readonly string[] {
  const unknown = names.find((name) => !(GAME_IDS as readonly string[]).includes(name));
  if (unknown !== undefined) quit(`There is no game "${unknown}". Choose from: ${GAME_IDS.join(', ')}.`);
  return names.length > 0 ? names : GAME_IDS;
}
