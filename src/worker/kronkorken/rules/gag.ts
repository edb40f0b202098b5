import { GAGS, type GagName } from '../../../shared/kronkorken/content/gags';
import { TICKS_PER_SECOND } from '../../../shared/kronkorken/tempo';
import type { Adventure } from './adventure';
import { sound } from './events';
import { speak } from './talk';

/** An animation that plays before the activity shows. It is not saved: a reload skips it. */
export interface Gag {
  name: GagName;
  ticks: number;
}

export const shareOfGag = ({ name, ticks }: Gag) => ticks / (GAGS[name].seconds * TICKS_PER_SECOND);

export function tickGag(adventure: Adventure, gag: Gag): void {
  const before = shareOfGag(gag);
  gag.ticks++;
  const now = shareOfGag(gag);
  for (const [share, cue] of GAGS[gag.name].sounds) if (share >= before && share < now) sound(adventure, cue);
  if (now >= 1) endGag(adventure);
}

export function endGag(adventure: Adventure): void {
  const { activity } = adventure.progress;
  adventure.gag = undefined;
  if (activity?.kind === 'talk') speak(adventure, activity);
  adventure.events.push({ type: 'changed' });
}
