import { type Award, awardsOf, MEDAL_PLACES } from './awards';
import type { Standing } from './standings';

export type Slide =
  | { kind: 'opening' }
  | { kind: 'drumroll'; winner: Standing }
  | { kind: 'medal'; winner: Standing; barrel: number }
  | ({ kind: 'award' } & Award)
  | { kind: 'closing' };

/** Third, second and first, each after a drumroll, and then the comic awards. */
export function programmeOf(standings: readonly Standing[]): Slide[] {
  const medals = standings
    .filter(({ place }) => place <= MEDAL_PLACES)
    .map((winner, barrel): Slide[] => [
      { kind: 'drumroll', winner },
      { kind: 'medal', winner, barrel },
    ]);
  const awards = awardsOf(standings).map((award): Slide => ({ kind: 'award', ...award }));
  return [{ kind: 'opening' }, ...medals.reverse().flat(), ...awards, { kind: 'closing' }];
}
