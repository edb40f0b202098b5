import { DIFFICULTIES } from '../../shared/city-breaker/plan';
import type { Campaign } from '../../shared/city-breaker/save';
import { percent, plural } from '../../shared/city-breaker/wording';

/** One line that tells a save from another. */
export function describeCampaign({ day, outcome, totals, history, seed, difficulty }: Campaign): string {
  const when = outcome ? `${outcome === 'won' ? 'Won' : 'Lost'} on day ${day}` : `Day ${day}`;
  const deliveries = percent(history.at(-1)?.believed ?? 1);
  return `${when}, ${plural(totals.raids, 'raid')}, deliveries ${deliveries} (${seed}, ${DIFFICULTIES[difficulty]})`;
}
