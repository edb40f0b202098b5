import { existsSync, readFileSync } from 'node:fs';
import type { Rolldown } from 'vite';
import { SHARED_CODE } from '../../src/shared/runtime/protocol';
import type { GameSources } from '../games';
import { type Bundle, type BundleOptions, bundle, runBundler } from './bundle';

/** A game's three classic scripts. `shared` defines one function, which each thread calls for a copy of its own. */
export interface GameBundle extends Omit<Bundle, 'script'> {
  shared: string;
  engine: string;
  page: string;
}

const IMPORTS = /^import\s*\{([^}]*)\}\s*from\s*"[^"]+";/;
const EXPORTS = /export\s*\{([^}]*)\};?\s*$/;

/** `a as b, c` gives `[[a, b], [c, c]]`. */
function renamings(list = ''): [string, string][] {
  return list.split(',').map((entry) => {
    const [from = '', to = from] = entry.trim().split(' as ');
    return [from, to];
  });
}

/** What both threads use, such as Comlink and the save's schema, is shipped once. */
export async function bundleGame(game: GameSources, options: BundleOptions): Promise<GameBundle> {
  const withPlugins = () => ({ ...options, plugins: game.plugins?.() });
  if (options.readable) {
    // Source maps would not survive the rewriting below.
    const [engine, page] = [await bundle(game.engine, withPlugins()), await bundle(game.page, withPlugins())];
    return { ...page, shared: '', engine: engine.script, page: page.script };
  }

  const { chunks, style } = await runBundler({ engine: game.engine, page: game.page }, 'es', withPlugins());
  const [shared, ...others] = chunks.filter(({ isEntry }) => !isEntry);
  const entry = (name: string) => chunks.find((chunk) => chunk.isEntry && chunk.name === name) as Rolldown.OutputChunk;
  if (!shared || others.length > 0) throw new Error(`${game.about.id} does not come to three scripts`);
  const ownModules = shared.moduleIds.filter((id) => id.includes('/src/shared/') && existsSync(id));
  const reassignable = ownModules.find((id) => /^export let /m.test(readFileSync(id, 'utf8')));
  if (reassignable) throw new Error(`${reassignable} exports a let, whose changes a thread would not see`);

  // A classic script has no imports, so the shared values travel as a list.
  const exported = renamings(EXPORTS.exec(shared.code)?.[1]);
  const asScript = ({ code }: Rolldown.OutputChunk) => {
    const imported = new Map(renamings(IMPORTS.exec(code)?.[1]));
    const names = exported.map(([, name]) => imported.get(name) ?? '');
    return `(()=>{"use strict";const[${names}]=${SHARED_CODE}();${code.replace(IMPORTS, '')}})();`;
  };
  const values = `;return[${exported.map(([local]) => local)}]`;
  return {
    shared: `function ${SHARED_CODE}(){"use strict";${shared.code.replace(EXPORTS, () => values)}}`,
    engine: asScript(entry('engine')),
    page: asScript(entry('page')),
    style,
    moduleIds: chunks.flatMap(({ moduleIds }) => moduleIds),
  };
}
