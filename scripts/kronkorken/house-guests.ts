import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { GUEST_IDS } from '../../src/shared/kronkorken/party/party';
import { ROOT } from '../games';

const GUESTS = normalizePath(join(ROOT, 'src/worker/kronkorken/rules/guests.ts'));
const NO_GUESTS = 'export const GUESTS = [], isAmongGuests = () => false, arrowsIn = () => [];';

/** While everyone at the house party plays a role, its file need not know where to put anyone else. */
export function houseGuests(): Plugin {
  return {
    name: 'kronkorken:house-guests',
    apply: 'build',
    load: (id) => (id === GUESTS && GUEST_IDS.length === 0 ? NO_GUESTS : undefined),
  };
}
