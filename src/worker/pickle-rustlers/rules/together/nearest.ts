import { distance, type Point } from '../bodies';

/** The nearest of those that count, other than `from` itself. */
export function nearestOther<One extends Point>(
  from: Point,
  all: readonly One[],
  counts: (one: One) => boolean,
  within = Number.POSITIVE_INFINITY,
): One | undefined {
  let best: One | undefined;
  let least = within;
  for (const one of all) {
    const gap = distance(from, one);
    if (one === from || gap >= least || !counts(one)) continue;
    best = one;
    least = gap;
  }
  return best;
}
