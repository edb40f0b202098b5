import { WEAPONS } from '../../../shared/kronkorken/content/duel-talk';
import type { BoarDuel, Weapon } from '../../../shared/kronkorken/save';
import type { Outcome } from '../../../shared/kronkorken/views';
import { integer, type Rng } from '../../../shared/runtime/random';

export const BOAR = { toWin: 2, toLose: 2 };

export const beats = (one: Weapon, other: Weapon) => (one + 1) % WEAPONS.length === other;

export function newBoarRound(rng: Rng, wins = 0, losses = 0): BoarDuel {
  const planned = integer(rng, 0, WEAPONS.length - 1) as Weapon;
  return {
    kind: 'boar',
    planned,
    tell: integer(rng, 0, WEAPONS[planned].tells.length - 1),
    thrown: null,
    wins,
    losses,
  };
}

export function throwWeapon(duel: BoarDuel, index: number): void {
  if (duel.thrown !== null || !(index in WEAPONS)) return;
  duel.thrown = index as Weapon;
  if (beats(duel.thrown, duel.planned)) duel.wins++;
  if (beats(duel.planned, duel.thrown)) duel.losses++;
}

export function boarOutcome({ thrown, planned }: BoarDuel): Outcome | undefined {
  if (thrown === null) return undefined;
  return thrown === planned ? 'drawn' : beats(thrown, planned) ? 'won' : 'lost';
}
