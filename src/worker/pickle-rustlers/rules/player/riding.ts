import { MAX_TEARS } from '../../../../shared/pickle-rustlers/save';
import { cos } from '../../../../shared/runtime/exact-math';
import { clamp, lerp, moveToward, turnBetween } from '../../../../shared/runtime/math';
import { advance, bearing, countDown, distance, offHeading, pullWithin, pushClear } from '../bodies';
import { emit } from '../events';
import { MOUNTS, RIDING, TEARS, TICK, VALLEY } from '../tuning';
import { CENTRE, obstaclesNear } from '../valley';
import type { Reins, Rider, World } from '../world';

/** Metres from one fall of the hooves to the next. */
export const STRIDE = 4.6;

export function mountOf(rider: Rider) {
  return rider.tankSeconds > 0 ? MOUNTS.tank : MOUNTS.horse;
}

export function ride(world: World, { held, stickX, stickY }: Reins): void {
  const { rider } = world;
  const steer = clamp(Number(held.right) - Number(held.left) + stickX, -1, 1);
  // A thumb pushed to a corner should gallop as well as turn.
  const spur = clamp(Number(held.faster) - Number(held.slower) - stickY * Math.SQRT2, -1, 1);
  rider.underway ||= steer !== 0 || spur > 0 || rider.towed.length > 0;
  rider.safeSeconds = countDown(rider.safeSeconds);
  move(world, steer, rider.underway ? wantedSpeed(rider, spur) : 0);
}

export function coast(world: World): void {
  move(world, 0, 0);
}

function wantedSpeed(rider: Rider, spur: number): number {
  const mount = mountOf(rider);
  const cruise = rider.sauceSeconds > 0 ? mount.sauced : mount.cruise;
  const speed = spur < 0 ? lerp(cruise, mount.slowest, -spur) : lerp(cruise, Math.max(cruise, mount.fastest), spur);
  return rider.tankSeconds > 0 ? speed : speed * (1 - rider.towed.length * RIDING.dragPerPickle);
}

function move(world: World, steer: number, speed: number): void {
  const { rider, events } = world;
  const mount = mountOf(rider);
  const airborne = rider.leapSeconds > 0;
  rider.leapSeconds = countDown(rider.leapSeconds);
  rider.bumpSeconds = countDown(rider.bumpSeconds);
  if (airborne && rider.leapSeconds === 0) emit(events, 'land', rider);

  rider.steer = moveToward(rider.steer, steer, RIDING.reinsPerSecond * TICK);
  rider.heading -= rider.steer * mount.turn * TICK;
  if (!airborne) rider.speed = moveToward(rider.speed, speed, mount.acceleration * TICK);
  advance(rider, rider.speed);
  meetScenery(world);

  const strode = (rider.travelled % STRIDE) + Math.abs(rider.speed) * TICK >= STRIDE;
  if (strode && !airborne && mount === MOUNTS.horse) emit(events, 'hoof', rider, rider.speed);
}

function meetScenery(world: World): void {
  const { rider } = world;
  const { radius } = mountOf(rider);
  for (const obstacle of obstaclesNear(world.valley, rider)) {
    const gap = obstacle.radius + radius;
    if (obstacle.kind === 'rock' && rider.tankSeconds === 0) {
      const galloping = rider.leapSeconds === 0 && rider.speed >= RIDING.leapSpeed;
      if (galloping && distance(rider, obstacle) < gap + 0.5 && offHeading(rider, rider.heading, obstacle) < 1.4) {
        rider.leapSeconds = RIDING.leapSeconds;
        emit(world.events, 'leap', rider);
      }
      if (rider.leapSeconds > 0) continue;
    }
    if (pushClear(rider, obstacle, gap)) glance(world, bearing(rider, obstacle));
  }
  if (pullWithin(rider, CENTRE, VALLEY.radius - radius)) glance(world, bearing(CENTRE, rider));
}

/** Costs speed and turns the mount along the wall, so that nobody stays nose to a rock. */
function glance(world: World, toWall: number): void {
  const { rider } = world;
  const away = turnBetween(toWall, rider.heading);
  const headOn = cos(away);
  if (headOn <= 0 || rider.speed <= 0) return;
  // Reins that pull the other way win, or the two would cancel out.
  const side = Math.abs(rider.steer) > 0.5 ? -Math.sign(rider.steer) : away < 0 ? -1 : 1;
  rider.heading += side * RIDING.glancePerSecond * TICK;
  if (rider.bumpSeconds > 0 || headOn * rider.speed < 5) return;
  rider.bumpSeconds = RIDING.bumpEvery;
  rider.speed *= 1 - 0.7 * headOn;
  emit(world.events, 'bump', rider);
}

/** Returns whether the rider cried. Nobody cries inside a tank, or twice in a row. */
export function makeCry(world: World): boolean {
  const { rider } = world;
  if (rider.safeSeconds > 0 || rider.tankSeconds > 0) return false;
  rider.tears = Math.min(MAX_TEARS, rider.tears + 1);
  rider.safeSeconds = TEARS.safeSeconds;
  emit(world.events, 'cry', rider, rider.tears);
  return true;
}
