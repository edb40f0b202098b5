import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import type { Point } from './bodies';

export interface GameEvent extends Point {
  name: Cue;
  value: number;
}

/** What happened in the latest tick, for sounds and effects. Its slots are reused from tick to tick. */
export interface Events {
  count: number;
  slots: GameEvent[];
}

export function emit(events: Events, name: Cue, { x, z }: Point, value = 0): void {
  const slot = events.slots[events.count] ?? { name, x, z, value };
  events.slots[events.count++] = slot;
  slot.name = name;
  slot.x = x;
  slot.z = z;
  slot.value = value;
}
