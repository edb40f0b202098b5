/**
 * Shares out `total` Kronkorken in the proportions of `weights`, at least one each. The shares add up to the total,
 * and equal the weights when those do.
 */
export function shareOutCaps<Key extends string>(weights: Record<Key, number>, total: number): Record<Key, number> {
  const entries = Object.entries<number>(weights).map(([key, weight]) => ({ key, weight, share: 1 }));
  const need = ({ weight, share }: (typeof entries)[number]) => weight / (share + 0.5);
  for (let given = entries.length; given < total; given++) {
    entries.reduce((neediest, entry) => (need(entry) > need(neediest) ? entry : neediest)).share++;
  }
  return Object.fromEntries(entries.map(({ key, share }) => [key, share])) as Record<Key, number>;
}
