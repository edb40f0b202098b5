import { countDown, distance, pointFrom } from '../bodies';
import { emitAt } from '../events';
import { isDown } from '../riders';
import { MOUNTS, TEARS, TICK } from '../tuning';
import { keepInTheOpen } from '../valley';
import type { Rider, World } from '../world';
import { TURRET } from './tuning';

export function gunnerIn({ riders }: World): Rider | undefined {
  for (const rider of riders) if (rider.gunnerOf) return rider;
  return undefined;
}

/** The first friend to ride into the Abrams takes over its gun, until it runs out of gas. */
export function manTurret(world: World): void {
  const { driver } = world.abrams;
  const gunner = gunnerIn(world) ?? (driver && takeOnGunner(world, driver));
  if (gunner && driver) carry(gunner, driver);
  else if (gunner) setDown(world, gunner);
}

function takeOnGunner({ riders, events }: World, driver: Rider): Rider | undefined {
  for (const rider of riders) {
    if (rider === driver || isDown(rider) || distance(rider, driver) > TURRET.boardingReach) continue;
    rider.gunnerOf = driver;
    rider.speedShare = rider.speed = rider.leapSeconds = 0;
    emitAt(events, 'tankIn', rider);
    return rider;
  }
  return undefined;
}

function carry(gunner: Rider, driver: Rider): void {
  gunner.x = driver.x;
  gunner.z = driver.z;
  gunner.heading -= gunner.steer * TURRET.extraTurn * TICK;
  gunner.tankSeconds = driver.tankSeconds;
  for (let extra = 1; extra < TURRET.reloadTimes; extra++) gunner.gunSeconds = countDown(gunner.gunSeconds);
  driver.sauceSeconds = Math.max(driver.sauceSeconds, gunner.sauceSeconds);
  gunner.sauceSeconds = 0;
  // The one gun is the gunner's: the driver's is never ready.
  driver.aim = gunner.aim;
  driver.gunSeconds = TICK * 2;
}

function setDown({ valley, events }: World, gunner: Rider): void {
  const driver = gunner.gunnerOf ?? gunner;
  Object.assign(gunner, pointFrom(driver, driver.heading + Math.PI / 2, TURRET.stepOff));
  keepInTheOpen(valley, gunner, MOUNTS.horse.radius);
  gunner.gunnerOf = undefined;
  gunner.tankSeconds = 0;
  gunner.speedShare = 1;
  gunner.safeSeconds = TEARS.safeSeconds;
  emitAt(events, 'tankOut', gunner);
}
