import { LINKS } from '../../../shared/city-breaker/places';
import type { EndView } from '../../../shared/city-breaker/views';
import { count, percent } from '../../../shared/city-breaker/wording';

export const VERDICTS: Record<EndView['outcome'], [title: string, text: string]> = {
  won: ['The trains have stopped', 'For seven days Hafenstadt could not supply its front. The campaign is won.'],
  time: [
    'The trains still run',
    'Sixty days have passed and Hafenstadt still supplies its front. The campaign is lost.',
  ],
  grounded: ['The wing is withdrawn', 'Too few bombers are left to fly. The campaign is lost.'],
  relieved: ['You are relieved', 'High command has given the wing to someone else. The campaign is lost.'],
};

export function weakestLink({ links: [weakest] }: EndView): string {
  return weakest
    ? `The weakest link was ${LINKS[weakest.link].toLowerCase()}: without it, ${percent(weakest.truth)} of deliveries.`
    : '';
}

export function costs({ toll, fallen, totals }: EndView): [label: string, value: string][] {
  return [
    ['Civilians dead', count(toll.dead)],
    ['Injured', count(toll.injured)],
    ['Homeless', count(toll.homeless)],
    ['Crews lost', count(fallen.length)],
    ['Raids', count(totals.raids)],
    ['Tonnes dropped', count(totals.tonnes)],
  ];
}

export function overclaim({ totals: { claimed, actual } }: EndView): string {
  return actual > 0 ? `Crews claimed ${(claimed / actual).toFixed(1)} times the damage that they did.` : '';
}
