import { cos, sin } from '../../../../shared/runtime/exact-math';
import { countDown, distance } from '../bodies';
import { emit } from '../events';
import { peel } from '../foes/peeling';
import { SAUCE } from '../tuning';
import { openSpot } from '../valley';
import type { Foe, World } from '../world';
import { inCone } from './guns';
import { mountOf } from './riding';

export function placeBottle({ bottles, valley, rng, rider }: World): void {
  const { x, z } = openSpot(valley, rng, 14, 48, rider, 15);
  bottles.push({ x, z, gone: false });
}

export function burnSauce(world: World): void {
  const { rider, foes } = world;
  rider.sauceSeconds = countDown(rider.sauceSeconds);
  pickUpBottles(world);
  if (rider.sauceSeconds > 0 && world.ticks % SAUCE.flameEveryTicks === 0) {
    const inTank = rider.tankSeconds > 0;
    lightFlame(world, inTank ? SAUCE.trackOffset : 0);
    if (inTank) lightFlame(world, -SAUCE.trackOffset);
  }

  let burning = false;
  for (const flame of world.flames) {
    if (flame.seconds === 0) continue;
    flame.seconds = countDown(flame.seconds);
    burning = true;
  }
  if (!burning) return;
  for (const foe of foes) {
    if (foe.burnSeconds > 0 || !isInFire(world, foe)) continue;
    foe.burnSeconds = SAUCE.burnEvery;
    peel(world, foe, 1);
  }
}

function pickUpBottles(world: World): void {
  const { rider, arrivals, bottles } = world;
  for (const bottle of bottles) {
    if (distance(rider, bottle) > SAUCE.pickupReach + mountOf(rider).radius) continue;
    bottle.gone = true;
    rider.sauceSeconds = SAUCE.seconds;
    emit(world.events, 'sauce', bottle);
  }
  if (bottles.length >= SAUCE.bottles) return;
  arrivals.bottle = countDown(arrivals.bottle);
  if (arrivals.bottle > 0) return;
  arrivals.bottle = SAUCE.respawnSeconds;
  placeBottle(world);
}

function lightFlame(world: World, toTheLeft: number): void {
  const { x, z, heading } = world.rider;
  const flame = world.flames[world.flamesLit++ % world.flames.length];
  if (!flame) return;
  flame.x = x - sin(heading) + cos(heading) * toTheLeft;
  flame.z = z - cos(heading) - sin(heading) * toTheLeft;
  flame.seconds = SAUCE.flameSeconds;
}

function isInFire({ rider, flames }: World, foe: Foe): boolean {
  const throwing = rider.tankSeconds > 0 && rider.sauceSeconds > 0;
  if (throwing && inCone(rider, rider.aim, SAUCE.throwerReach, SAUCE.throwerSpread, foe)) return true;
  for (const flame of flames) {
    if (flame.seconds > 0 && distance(flame, foe) < SAUCE.flameRadius + foe.radius) return true;
  }
  return false;
}
