import type { Plugin } from 'vite';
import { CAST, OCCASION } from '../../src/shared/kronkorken/content/cast';
import { checkCast } from './check-cast';
import { PHOTO_FOLDER, readPhotos } from './photos';

export const PHOTOS_MODULE = 'virtual:kronkorken-photos';

/** Checks the house party, and builds its photos into the page. */
export function plugins(folder = PHOTO_FOLDER): Plugin[] {
  return [
    {
      name: 'kronkorken:cast',
      buildStart: () => checkCast(CAST, OCCASION),
      resolveId: (id) => (id === PHOTOS_MODULE ? `\0${PHOTOS_MODULE}` : undefined),
      load: async (id) =>
        id === `\0${PHOTOS_MODULE}` ? `export default ${JSON.stringify(await readPhotos(folder))}` : undefined,
    },
  ];
}
