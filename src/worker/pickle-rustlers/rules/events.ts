import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import type { Point } from './bodies';
import type { Rider } from './world';

export interface GameEvent extends Point {
  name: Cue;
  value: number;
  /** Who did it, or to whom it happened. */
  rider: Rider | undefined;
}

/** What happened in the latest tick, for sounds and effects. Its slots are reused from tick to tick. */
export interface Events {
  count: number;
  slots: GameEvent[];
}

export function emit(events: Events, name: Cue, { x, z }: Point, value = 0, rider?: Rider): void {
  const slot = events.slots[events.count] ?? { name, x, z, value, rider };
  events.slots[events.count++] = slot;
  slot.name = name;
  slot.x = x;
  slot.z = z;
  slot.value = value;
  slot.rider = rider;
}

/** An event of a rider's own, at the spot where they are. */
export function emitAt(events: Events, name: Cue, rider: Rider, value = 0): void {
  emit(events, name, rider, value, rider);
}

export function happened({ slots, count }: Events, name: Cue): boolean {
  for (let index = 0; index < count; index++) if (slots[index]?.name === name) return true;
  return false;
}
