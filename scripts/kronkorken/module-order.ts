import { globSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from '../games';

/** For each entry, what comes first. Whatever a module imports still comes before it. */
const ORDER: Record<string, readonly string[]> = {
  'src/worker/kronkorken/index.ts': [
    'src/shared/kronkorken/content/{script/index,briefings,duel-talk,gstanzl,heckles,items,mystery,song}.ts',
    'src/worker/kronkorken/rules/!(preview).ts',
    'src/worker/kronkorken/session/{duel-views,hud,views}.ts',
    'src/worker/runtime/run-engine.ts',
    'src/worker/kronkorken/view/pixels/*.ts',
    'src/worker/kronkorken/view/people/figure.ts',
    'src/worker/kronkorken/view/props/*.ts',
    'src/worker/kronkorken/view/scenes/*.ts',
  ],
  'src/main/kronkorken/index.tsx': [
    'src/shared/runtime/packing.ts',
    'src/shared/kronkorken/party/result-code.ts',
    'src/main/runtime/arcade.ts',
    'src/main/runtime/mount.tsx',
  ],
};

const pathOf = (file: string) => normalizePath(join(ROOT, file));

/**
 * Gzip looks back only 32 kB, so it packs best where text stands with text and drawing with drawing. In the order of
 * their imports the modules are all mixed, which costs over 2 kB.
 */
export function moduleOrder(): Plugin {
  return {
    name: 'kronkorken:module-order',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      const patterns = Object.entries(ORDER).find(([entry]) => pathOf(entry) === id)?.[1];
      if (!patterns) return undefined;
      const files = patterns.flatMap((pattern) => globSync(pattern, { cwd: ROOT }).sort());
      return { code: files.map((file) => `import ${JSON.stringify(pathOf(file))};`).join('') + code, map: null };
    },
  };
}
