import type { Point } from './places';

/** Something that shoots, as the planners know it. Heavy flak lays barrages, and is worst right overhead. */
export interface Threat {
  kind: 'flak' | 'heavy' | 'sam';
  at: Point;
  range: number;
  /** From 0, wrecked, to 1. */
  strength: number;
}
