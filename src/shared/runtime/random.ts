/** A seeded generator as plain data, so that it is saved and replayed with the state that holds it. */
export interface Rng {
  state: number;
}

export function createRng(seed: number): Rng {
  return { state: seed >>> 0 };
}

/** From 0 up to, but not including, 1. The mixer is Mulberry32. */
export function random(rng: Rng): number {
  rng.state = (rng.state + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(rng.state ^ (rng.state >>> 15), rng.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 0x1_0000_0000;
}

export function between(rng: Rng, low: number, high: number): number {
  return low + random(rng) * (high - low);
}

/** Both ends are included. */
export function integer(rng: Rng, low: number, high: number): number {
  return Math.floor(between(rng, low, high + 1));
}

export function chance(rng: Rng, probability: number): boolean {
  return random(rng) < probability;
}

export function pick<Item>(rng: Rng, items: readonly Item[]): Item {
  const item = items[integer(rng, 0, items.length - 1)];
  if (item === undefined) throw new RangeError('Cannot pick from an empty list');
  return item;
}

export function shuffled<Item>(rng: Rng, items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(integer(rng, 0, result.length), 0, item);
  return result;
}

/** The same number from 0 to 1 for the same whole numbers, so that scenery needs no memory. */
export function hash(one: number, two = 0, three = 0): number {
  let bits = Math.imul(one | 0, 0x27d4eb2d) ^ Math.imul(two | 0, 0x165667b1) ^ Math.imul(three | 0, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 0) / 0x1_0000_0000;
}
