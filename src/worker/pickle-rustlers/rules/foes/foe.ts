import { cos, sin } from '../../../../shared/runtime/exact-math';
import { bearing, bodyAt, type Point } from '../bodies';
import { nearestRider } from '../riders';
import { KING, ONION, ONION_TANK } from '../tuning';
import type { Foe, Rider, World } from '../world';

export function addFoe(world: World, kind: Foe['kind'], spot: Point, layers: number): Foe {
  const quarry = nearestRider(world, spot);
  const foe: Foe = {
    ...bodyAt(spot, bearing(spot, quarry)),
    kind,
    quarry,
    layers,
    radius: radiusOf(kind, layers),
    state: 'walk',
    stateSeconds: 0,
    age: 0,
    attacks: 0,
    attackSeconds: 1,
    hurtSeconds: 0,
    burnSeconds: 0,
    loot: undefined,
    course: bearing(spot, quarry),
    goal: { x: spot.x, z: spot.z },
    pushX: 0,
    pushZ: 0,
    gone: false,
  };
  world.foes.push(foe);
  return foe;
}

export function radiusOf(kind: Foe['kind'], layers: number): number {
  if (kind === 'tank') return ONION_TANK.radius;
  if (kind === 'king') return KING.radius * (0.65 + (0.35 * layers) / KING.layers);
  return ONION.radius[layers] ?? 0;
}

export function isOnion({ kind }: Foe): boolean {
  return kind !== 'tank' && kind !== 'king';
}

export function isAirborne({ state }: Foe): boolean {
  return state === 'entrance' || state === 'leap';
}

export function countFoes({ foes }: World, kind: Foe['kind']): number {
  let count = 0;
  for (const foe of foes) if (foe.kind === kind && !foe.gone) count++;
  return count;
}

export function enter(foe: Foe, state: Foe['state'], seconds = 0): void {
  foe.state = state;
  foe.stateSeconds = seconds;
}

/** Tanks and kings are too heavy. */
export function shove(foe: Foe, heading: number, speed: number): void {
  if (!isOnion(foe)) return;
  foe.pushX = sin(heading) * speed;
  foe.pushZ = cos(heading) * speed;
}

/** Writes where the rider will be if they hold their course. */
export function foresee(rider: Rider, seconds: number, into: Point): Point {
  into.x = rider.x + sin(rider.heading) * rider.speed * seconds;
  into.z = rider.z + cos(rider.heading) * rider.speed * seconds;
  return into;
}
