import type { PlacementName } from '../browser/open-game';
import type { Measurement } from './measure';

type Figure = keyof Measurement | 'replanWorst' | 'timesFloor' | 'widthShortfall' | 'firstPictureMs' | 'restingFps';
type Limits = Partial<Record<Figure, number>>;

interface Budget {
  kilobytes: number;
  both: Limits;
  worker?: Limits;
  page?: Limits;
  /** For the scenes that are held to the three.js baseline: one rider on a phone. */
  riding?: Limits;
}

const EVERY_GAME: Limits = { firstPictureMs: 1000, restingFps: 20 };

/** Upper limits. Frame rates are each scene's own. */
export const BUDGETS: Record<string, Budget> = {
  'pickle-rustlers': {
    kilobytes: 250,
    both: { usableMs: 500, heapMb: 12 },
    riding: { drawCalls: 24, triangles: 40_000, timesFloor: 1.7, p99Ms: 25, widthShortfall: 0.05 },
    worker: { pageScriptMs: 0.3, freezeMs: 300 },
    page: { pageScriptMs: 1.5 },
  },
  'city-breaker': { kilobytes: 140, both: { replanWorst: 100 } },
  kronkorken: { kilobytes: 140, both: { usableMs: 500 } },
};

export function overBudget(
  id: string,
  placement: PlacementName,
  measured: Record<string, unknown>,
  riding = false,
): string[] {
  const budget = BUDGETS[id];
  const limits = { ...EVERY_GAME, ...budget?.both, ...budget?.[placement], ...(riding && budget?.riding) };
  return Object.entries(limits).flatMap(([name, limit]) => {
    const value = Number(measured[name]);
    // A game's own timings are taken in only some of its scenes.
    return !(name in measured) || value <= limit ? [] : [`${name} ${Number(value.toFixed(2))} is over ${limit}`];
  });
}
