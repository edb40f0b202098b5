import type { PlacementName } from '../browser/open-game';
import type { Measurement } from './measure';

type Limits = Partial<Record<keyof Measurement | 'replanWorst', number>>;

interface Budget {
  kilobytes: number;
  both: Limits;
  worker?: Limits;
  page?: Limits;
}

/** Upper limits. Frame rates are each scene's own. */
export const BUDGETS: Record<string, Budget> = {
  'pickle-rustlers': {
    kilobytes: 230,
    both: { usableMs: 500, drawCalls: 24, triangles: 40_000, heapMb: 12 },
    worker: { pageScriptMs: 0.3, freezeMs: 300 },
    page: { pageScriptMs: 1.5 },
  },
  'city-breaker': { kilobytes: 110, both: { replanWorst: 100 } },
  kronkorken: { kilobytes: 120, both: { usableMs: 500 } },
};

export function overBudget(id: string, placement: PlacementName, measured: Record<string, unknown>): string[] {
  const limits = { ...BUDGETS[id]?.both, ...BUDGETS[id]?.[placement] };
  return Object.entries(limits).flatMap(([name, limit]) => {
    const value = Number(measured[name]);
    // A game's own timings are taken in only some of its scenes.
    return !(name in measured) || value <= limit ? [] : [`${name} ${Number(value.toFixed(2))} is over ${limit}`];
  });
}
