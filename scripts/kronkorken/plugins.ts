import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../games';
import { readPhotos } from './photos';

const MODULE = 'virtual:kronkorken-photos';

/** Builds the host's photos into the page. */
export function plugins(folder = join(ROOT, 'public/assets/characters')): Plugin[] {
  return [
    {
      name: 'kronkorken:photos',
      resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
      load: async (id) =>
        id === `\0${MODULE}` ? `export default ${JSON.stringify(await readPhotos(folder))}` : undefined,
    },
  ];
}
