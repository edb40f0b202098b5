import { cos, sin } from '../../../../shared/runtime/exact-math';
import { length } from '../../../../shared/runtime/math';
import { countDown } from '../bodies';
import { emit } from '../events';
import { peel } from '../foes/peeling';
import { nearestRider } from '../riders';
import { SAUCE } from '../tuning';
import { openSpot } from '../valley';
import type { Foe, Rider, World } from '../world';
import { inCone } from './guns';
import { mountOf } from './riding';

export function placeBottle({ bottles, valley, rng, riders }: World): void {
  const { x, z } = openSpot(valley, rng, 14, 48, riders, 15);
  bottles.push({ x, z, gone: false });
}

export function burnSauce(world: World): void {
  const { riders, foes } = world;
  for (const rider of riders) rider.sauceSeconds = countDown(rider.sauceSeconds);
  pickUpBottles(world);
  for (const rider of riders) {
    if (rider.sauceSeconds === 0 || world.ticks % SAUCE.flameEveryTicks !== 0) continue;
    const inTank = rider.tankSeconds > 0;
    lightFlame(world, rider, inTank ? SAUCE.trackOffset : 0);
    if (inTank) lightFlame(world, rider, -SAUCE.trackOffset);
  }

  let burning = false;
  for (const flame of world.flames) {
    if (flame.seconds === 0) continue;
    flame.seconds = countDown(flame.seconds);
    burning = true;
  }
  if (!burning) return;
  for (const foe of foes) {
    const burner = foe.burnSeconds === 0 && whoBurns(world, foe);
    if (!burner) continue;
    foe.burnSeconds = SAUCE.burnEvery;
    peel(world, foe, 1, burner);
  }
}

function pickUpBottles(world: World): void {
  const { arrivals, bottles } = world;
  for (const bottle of bottles) {
    const rider = nearestRider(world, bottle);
    if (length(bottle.x - rider.x, bottle.z - rider.z) > SAUCE.pickupReach + mountOf(rider).radius) continue;
    bottle.gone = true;
    rider.sauceSeconds = SAUCE.seconds;
    emit(world.events, 'sauce', bottle, 0, rider);
  }
  if (bottles.length >= world.plan.bottles) return;
  arrivals.bottle = countDown(arrivals.bottle);
  if (arrivals.bottle > 0) return;
  arrivals.bottle = SAUCE.respawnSeconds;
  placeBottle(world);
}

function lightFlame(world: World, { x, z, heading, seat }: Rider, toTheLeft: number): void {
  const flame = world.flames[world.flamesLit++ % world.flames.length];
  if (!flame) return;
  flame.x = x - sin(heading) + cos(heading) * toTheLeft;
  flame.z = z - cos(heading) - sin(heading) * toTheLeft;
  flame.seconds = SAUCE.flameSeconds;
  flame.seat = seat;
}

function whoBurns({ abrams: { driver }, riders, flames }: World, foe: Foe): Rider | undefined {
  if (driver?.sauceSeconds && inCone(driver, driver.aim, SAUCE.throwerReach, SAUCE.throwerSpread, foe)) return driver;
  for (const flame of flames) {
    if (flame.seconds === 0) continue;
    if (length(foe.x - flame.x, foe.z - flame.z) < SAUCE.flameRadius + foe.radius) return riders[flame.seat];
  }
  return undefined;
}
