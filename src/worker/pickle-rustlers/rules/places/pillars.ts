import { pointFrom } from '../bodies';
import { emit } from '../events';
import { addPickle } from '../pickles';
import type { Obstacle } from '../valley';
import type { World } from '../world';
import { CANYON } from './tuning';

export function isStandingPillar({ kind, broken }: Obstacle): boolean {
  return kind === 'pillar' && !broken;
}

/** A golden dill hides on top of each pillar. It lands ahead of whoever rams the pillar, and lies dazed for a while. */
export function topple(world: World, pillar: Obstacle, heading: number): void {
  pillar.broken = true;
  emit(world.events, 'smash', pillar, 1);
  const dill = addPickle(world, pointFrom(pillar, heading, CANYON.dill.fallsAhead), true);
  dill.dazedUntil = CANYON.dill.dazedSeconds;
  emit(world.events, 'mineGold', dill, 1);
}
