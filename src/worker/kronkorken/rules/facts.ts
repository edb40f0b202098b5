import { ITEMS, type ItemId } from '../../../shared/kronkorken/content/items';
import { type Fact, REWARDS, type Reward } from '../../../shared/kronkorken/content/rewards';
import type { Condition } from '../../../shared/kronkorken/content/script/node';
import type { Progress } from '../../../shared/kronkorken/save';
import type { Adventure } from './adventure';

export function has(progress: Progress, fact: Fact): boolean {
  return progress.facts.includes(fact);
}

export function holds(progress: Progress, condition: Condition = []): boolean {
  return condition.every((entry) => progress.facts.includes(entry.replace('!', '')) !== entry.startsWith('!'));
}

export function record({ progress, events }: Adventure, fact: Fact): void {
  if (has(progress, fact)) return;
  progress.facts.push(fact);
  events.push({ type: 'earned', fact });
}

/** Walks the table, not the save, so that a fact that is repeated or unknown there is worth nothing. */
export function earned(progress: Progress): Reward[] {
  return (Object.keys(REWARDS) as Fact[]).filter((fact) => has(progress, fact)).map((fact) => REWARDS[fact]);
}

export function countOf(progress: Progress, what: 'caps' | 'helles'): number {
  return earned(progress).reduce((sum, reward) => sum + (reward[what] ?? 0), 0);
}

export function carried(progress: Progress): ItemId[] {
  const anyOf = (facts: readonly Fact[] = []) => facts.some((fact) => has(progress, fact));
  return (Object.keys(ITEMS) as ItemId[]).filter((id) => anyOf(ITEMS[id].from) && !anyOf(ITEMS[id].until));
}
