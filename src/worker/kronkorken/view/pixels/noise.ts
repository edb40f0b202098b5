import { lerp } from '../../../../shared/runtime/math';

/** The same number from 0 to 1 for the same two whole numbers, so that scenery stays put when the screen turns. */
export function hash(x: number, y = 0): number {
  const bits = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 71, 0x165667b1), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

/** Smooth noise from -1 to 1, with features about one unit apart. */
export function noise(x: number, y = 0): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const upper = lerp(hash(left, top), hash(left + 1, top), x - left);
  const lower = lerp(hash(left, top + 1), hash(left + 1, top + 1), x - left);
  return lerp(upper, lower, y - top) * 2 - 1;
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

export function oneOf<Item>(items: readonly Item[], seed: number, salt = 0): Item {
  return items[Math.floor(hash(seed, salt) * items.length)] as Item;
}

export function times(count: number, each: (index: number) => void): void {
  for (let index = 0; index < count; index++) each(index);
}
