import { ROOMS } from '../../../../shared/kronkorken/content/rooms';
import type { Point } from '../../../../shared/kronkorken/layout';
import type { BoarDuel, Weapon } from '../../../../shared/kronkorken/save';
import { beats } from '../../rules/boar';
import { walkingPose } from '../people/figure';
import { metal } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';
import { bubble } from '../props/emotes';
import { boarEmblem, OAK } from '../props/masonry';
import { bush } from '../props/nature';
import type { Actor } from '../scenery';

const HUNTER_AT = ROOMS.market.people.hunter?.place ?? [0, 0];

/** The boar, the thicket and the lance, each about its middle. */
function drawWeapon(p: Pixels, weapon: Weapon): void {
  if (weapon === 0) boarEmblem(p);
  else if (weapon === 1) bush(p, 0, 5, 7, 0x4a9a3c);
  else {
    p.line(OAK, [-8, 4, 4, -2]);
    p.poly(metal(0x9098a8), [2, -4, 10, -5, 4, 1]);
  }
}

/** The hunter acts out what is coming: pawing the ground, swaying in the wind, or standing tall and pointed. */
export function tellOf({ planned }: BoarDuel, time: number): Partial<Actor> {
  if (planned === 0) return { pose: walkingPose(time * 90), lift: -2 };
  return planned === 1 ? { pose: 'sway', mirrored: Math.sin(time * 4) > 0 } : { pose: 'raise', lift: 3 };
}

/** Each side's throw in a bubble overhead. The winner's hops, and the loser's shrinks. */
export function drawThrows(p: Pixels, { thrown, planned }: BoarDuel, kingAt: Point, time: number): void {
  if (thrown === null) return;
  for (const [[x, y], weapon, other] of [
    [kingAt, thrown, planned],
    [HUNTER_AT, planned, thrown],
  ] as const) {
    const hop = beats(weapon, other) ? Math.abs(Math.sin(time * 7)) * 5 : 0;
    const size = beats(other, weapon) ? 1 : 2;
    const [atX, atY] = [Math.round(x) + (x < HUNTER_AT[0] ? -6 : 22), Math.round(y - 60 - size * 5 - hop)];
    bubble(p, atX, atY, 2 + size * 10, 2 + size * 6);
    p.at(atX, atY, () => drawWeapon(p, weapon), size);
  }
}
