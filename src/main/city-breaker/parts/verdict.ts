import type { EndView } from '../../../shared/city-breaker/views';
import { count, percent } from '../../../shared/city-breaker/wording';

export interface Verdict {
  result: 'Won' | 'Lost';
  title: string;
  text: string;
}

export function verdictOf({ outcome, daysBelow, daysToHold, deliveries, goal }: EndView): Verdict {
  const lost = (title: string, text: string): Verdict => ({ result: 'Lost', title, text });
  const atLast = percent(deliveries.at(-1) ?? 1);
  const held = `Deliveries stood at ${atLast}, under the line for ${daysBelow} of the ${daysToHold} days needed.`;
  const stood = daysBelow > 0 ? held : `Deliveries stood at ${atLast}, and the goal was under ${percent(goal)}.`;
  switch (outcome) {
    case 'won':
      return {
        result: 'Won',
        title: 'The trains have stopped',
        text: 'For seven days Hafenstadt could not supply its front.',
      };
    case 'time':
      return lost(daysBelow > 0 ? 'Too late' : 'The trains still run', `The sixty days are over. ${stood}`);
    case 'grounded':
      return lost('The wing is withdrawn', `Too few bombers are left to fly. ${stood}`);
    case 'relieved':
      return lost('You are relieved', `High command has given the wing to someone else. ${stood}`);
  }
}

export function costs({ toll, fallen, totals }: EndView): { label: string; value: string; isHuman: boolean }[] {
  return [
    { label: 'Dead', value: count(toll.dead), isHuman: true },
    { label: 'Injured', value: count(toll.injured), isHuman: true },
    { label: 'Homeless', value: count(toll.homeless), isHuman: true },
    { label: 'Crews lost', value: count(fallen.length), isHuman: true },
    { label: 'Raids', value: count(totals.raids), isHuman: false },
    { label: 'Tonnes', value: count(totals.tonnes), isHuman: false },
  ];
}

export function overclaim({ totals: { claimed, actual } }: EndView): string {
  return actual > 0 ? `Crews claimed ${(claimed / actual).toFixed(1)} times the damage that they did.` : '';
}
