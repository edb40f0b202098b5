import { lerp } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';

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
