import { CORE } from '../../src/shared/kronkorken/layout';
import type { Person } from '../../src/shared/kronkorken/party/description';
import { ROOM_IDS } from '../../src/shared/kronkorken/save';

/** The build checks no types, and each of these slips would leave a guest unseen without a word. */
export function checkCast(cast: Record<string, Person>): void {
  for (const [id, { room, place }] of Object.entries(cast)) {
    const refuse = (reason: string) => new Error(`src/shared/kronkorken/content/cast.ts: ${id} ${reason}`);
    if (!room && !place) continue;
    if (!room || !ROOM_IDS.includes(room)) throw refuse(`needs a room out of: ${ROOM_IDS.join(', ')}.`);
    const [x = -1, y = -1] = place ?? [];
    if (!(x >= 0 && x <= CORE.width && y >= 0 && y <= CORE.height)) {
      throw refuse(`needs a place between [0, 0] and [${CORE.width}, ${CORE.height}].`);
    }
  }
}
