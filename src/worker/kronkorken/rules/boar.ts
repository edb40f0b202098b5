import { WEAPONS } from '../../../shared/kronkorken/content/duel-talk';
import type { BoarDuel, Weapon } from '../../../shared/kronkorken/save';
import type { Panel, Standing } from '../../../shared/kronkorken/views';
import { integer, type Rng } from '../../../shared/runtime/random';
import { speakerOf } from './talk';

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

function verdictOf(mine: Weapon, his: Weapon): Standing['verdict'] {
  const clash = `Du: ${WEAPONS[mine].name} – NAT: ${WEAPONS[his].name}\n`;
  if (mine === his) return { outcome: 'drawn', text: `${clash}Ihr schaut euch lange an. Noch mal!` };
  const won = beats(mine, his);
  return { outcome: won ? 'won' : 'lost', text: clash + WEAPONS[won ? mine : his].wins };
}

export function boarPanel({ planned, tell, thrown, wins, losses }: BoarDuel): Panel & Standing {
  const { tells } = WEAPONS[planned];
  return {
    kind: 'boar',
    rival: speakerOf('hunter'),
    says: tells[tell] ?? tells[0],
    choices: thrown === null ? WEAPONS.map(({ name }) => name) : [],
    wins,
    losses,
    ...BOAR,
    verdict: thrown === null ? undefined : verdictOf(thrown, planned),
  };
}
