/** A stick reports whole steps, this many to each side, so that a recording holds exactly what the rules saw. */
export const STICK_STEPS = 32;

/** What the page sends whenever a key, finger or pad changes. */
export interface InputChange {
  held: string[];
  pressed: string[];
  stickX: number;
  stickY: number;
}

/** All that rules learn about the player in one tick. Bots fill in the same shape. */
export interface Input<Action extends string> {
  held: Record<Action, boolean>;
  /** True for exactly one tick after each press, however short the press was. */
  pressed: Record<Action, boolean>;
  /** The touch stick or a pad's left stick, -1 to 1. Right and down are positive. */
  stickX: number;
  stickY: number;
}

export function recordOf<Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}

export function idleInput<Action extends string>(actions: readonly Action[]): Input<Action> {
  return { held: recordOf(actions, () => false), pressed: recordOf(actions, () => false), stickX: 0, stickY: 0 };
}
