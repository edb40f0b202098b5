import type { PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import { clamp } from '../../../shared/runtime/math';
import type { Link } from '../../runtime/game';
import { bearing, distance } from '../rules/bodies';
import type { GameEvent } from '../rules/events';
import type { Rider, World } from '../rules/world';

/** Small sounds carry no further than this. */
const EARSHOT = 26;
const LOCAL_CUES: readonly string[] = ['squeak', 'snarl', 'stolen', 'escaped', 'whirled'];

/** Tells the page the latest tick's events, as one rider hears them. */
export function sendCues({ events }: World, rider: Rider, link: Link<PickleRustlers>): void {
  for (let index = 0; index < events.count; index++) {
    const event = events.slots[index] as GameEvent;
    const metres = distance(rider, event);
    if (metres > EARSHOT && LOCAL_CUES.includes(event.name)) continue;
    const pan = Math.sin(rider.heading - bearing(rider, event)) * clamp(metres / 20, 0, 0.8);
    link.cue(event.name, event.value, pan, metres);
  }
}
