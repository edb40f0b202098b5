import { REWARDS, type Reward } from '../../shared/kronkorken/content/rewards';
import { PARTY } from '../../shared/kronkorken/party/party';
import type { Progress } from '../../shared/kronkorken/save';

const ACTS = ['I', 'II', 'III', 'IV', 'V'];
const rewards: Record<string, Reward | undefined> = REWARDS;

/** Such as "Akt III, 23 von 40 Kronkorken, 5 Helle, 12 Minuten gespielt". */
export function describeSave({ act, facts, playSeconds, name }: Progress): string {
  const count = (kind: 'caps' | 'helles') => facts.reduce((sum, fact) => sum + (rewards[fact]?.[kind] ?? 0), 0);
  const helles = count('helles');
  return [
    `Akt ${ACTS[act - 1]}`,
    `${count('caps')} von ${PARTY.age} Kronkorken`,
    `${helles} ${helles === 1 ? 'Helles' : 'Helle'}`,
    playSeconds >= 120 && `${Math.floor(playSeconds / 60)} Minuten gespielt`,
    name && `Urkunde für ${name}`,
  ]
    .filter(Boolean)
    .join(', ');
}
