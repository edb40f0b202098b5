import { advance, bearing, distance, pullWithin, turnToward } from '../bodies';
import { emit } from '../events';
import { ONION_TANK, PACE } from '../tuning';
import { CENTRE } from '../valley';
import type { Foe, World } from '../world';
import { foresee } from './foe';
import { fireShell } from './shells';

/** Rolls up to its stand-off distance, circles there, and lobs shells into the rider's path. */
export function moveOnionTank(world: World, tank: Foe): void {
  const rider = tank.quarry;
  const pace = PACE[world.pace];
  const gap = distance(tank, rider);
  turnToward(tank, bearing(tank, rider) + (gap > ONION_TANK.standOff ? 0 : Math.PI / 2), 1.1);
  advance(tank, ONION_TANK.speed * pace.foeSpeed);
  if (gap > ONION_TANK.range || tank.attackSeconds > 0) return;

  tank.attackSeconds = ONION_TANK.lobEvery * pace.foeInterval;
  pullWithin(foresee(rider, ONION_TANK.flightSeconds, tank.goal), CENTRE, world.valley.radius);
  fireShell(world, tank, tank.goal, undefined);
  emit(world.events, 'lob', tank);
}
