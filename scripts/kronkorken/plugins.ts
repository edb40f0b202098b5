import { join } from 'node:path';
import type { Plugin } from 'vite';
import { CAST } from '../../src/shared/kronkorken/content/cast';
import { ROOT } from '../games';
import { checkCast } from './check-cast';
import { readPhotos } from './photos';

const MODULE = 'virtual:kronkorken-photos';

/** Checks the host's cast, and builds their photos into the page. */
export function plugins(folder = join(ROOT, 'public/assets/characters')): Plugin[] {
  return [
    {
      name: 'kronkorken:cast',
      buildStart: () => checkCast(CAST),
      resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
      load: async (id) =>
        id === `\0${MODULE}` ? `export default ${JSON.stringify(await readPhotos(folder))}` : undefined,
    },
  ];
}
