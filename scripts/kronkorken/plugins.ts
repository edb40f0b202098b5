import type { Plugin } from 'vite';
import { CAST, OCCASION } from '../../src/shared/kronkorken/content/cast';
import { SCRIPT } from '../../src/shared/kronkorken/content/script';
import { PERSON_IDS } from '../../src/shared/kronkorken/party/party';
import { checkCast } from './check-cast';
import { checkScript } from './check-script';
import { houseGrammar } from './house-grammar';
import { houseGuests } from './house-guests';
import { moduleOrder } from './module-order';
import { PHOTO_FOLDER, readPhotos } from './photos';

export const PHOTOS_MODULE = 'virtual:kronkorken-photos';

/** Checks the house party, and builds its photos into the page. */
export function houseParty(folder = PHOTO_FOLDER): Plugin {
  return {
    name: 'kronkorken:house-party',
    buildStart() {
      checkCast(CAST, OCCASION);
      checkScript(SCRIPT, PERSON_IDS);
    },
    resolveId: (id) => (id === PHOTOS_MODULE ? `\0${PHOTOS_MODULE}` : undefined),
    load: async (id) =>
      id === `\0${PHOTOS_MODULE}` ? `export default ${JSON.stringify(await readPhotos(folder))}` : undefined,
  };
}

export const plugins = (folder?: string): Plugin[] => [
  houseParty(folder),
  houseGrammar(),
  houseGuests(),
  moduleOrder(),
];
