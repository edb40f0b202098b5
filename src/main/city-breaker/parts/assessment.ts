import type { Report } from '../../../shared/city-breaker/save';
import { percent } from '../../../shared/city-breaker/wording';

const points = (share: number) => Math.round(share * 100);

/** The confirmed damage is the difference of the two figures that the account prints, so that the sum comes out. */
export function damageFigures({ claimed, confirmed, intact }: Report) {
  if (confirmed === null) return { claimed: percent(claimed), confirmed: 'No photo' };
  const destroyed = intact ? points(intact.before) - points(intact.after) : points(confirmed);
  return { claimed: `${Math.max(points(claimed), destroyed)}%`, confirmed: `${destroyed}%` };
}

/** How the site got from what we believed at take-off to what we believe now. */
export function accountOf({ plan, aborted, confirmed, intact }: Report): string[] {
  if (aborted) {
    const undone = plan.mission === 'recon' ? 'The camera never reached the target' : 'No bomb was dropped';
    return [`${undone}, and there are no photographs.`];
  }
  const unseen = confirmed === null ? ['Cloud, darkness or losses left no usable photograph.'] : [];
  if (!intact) return unseen;
  const { believed, before, after } = intact;
  const change = `${percent(before)} intact before the raid, ${percent(after)} after`;
  if (confirmed === null) return [...unseen, `On the crews’ word alone: ${change}.`];
  const surprise = points(before) - points(believed);
  const cause = surprise > 0 ? 'repairs had gone faster than we thought' : 'it was in a worse state than we knew';
  return [surprise === 0 ? `${change}.` : `${change}. We had it at ${percent(believed)}: ${cause}.`];
}
