import { type Fact, REWARDS, type Reward } from '../../../shared/kronkorken/content/rewards';
import type { Condition } from '../../../shared/kronkorken/content/script/node';
import type { Progress } from '../../../shared/kronkorken/save';

export function has(progress: Progress, fact: Fact): boolean {
  return progress.facts.includes(fact);
}

export function holds(progress: Progress, condition: Condition = []): boolean {
  return condition.every((entry) => progress.facts.includes(entry.replace('!', '')) !== entry.startsWith('!'));
}

export function record(progress: Progress, fact: Fact): void {
  if (!has(progress, fact)) progress.facts.push(fact);
}

/** Walks the table, not the save, so that a fact that is repeated or unknown there is worth nothing. */
export function earned(progress: Progress): Reward[] {
  return (Object.keys(REWARDS) as Fact[]).filter((fact) => has(progress, fact)).map((fact) => REWARDS[fact]);
}

export function countOf(progress: Progress, what: 'caps' | 'helles'): number {
  return earned(progress).reduce((sum, reward) => sum + (reward[what] ?? 0), 0);
}

export function carried(progress: Progress): { icon: string; name: string }[] {
  return earned(progress).flatMap(({ item }) => (item && !progress.facts.includes(item.until ?? '') ? [item] : []));
}
