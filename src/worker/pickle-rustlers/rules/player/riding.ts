import { cos } from '../../../../shared/runtime/exact-math';
import { clamp, lerp, moveToward, turnBetween } from '../../../../shared/runtime/math';
import { advance, bearing, countDown, distance, offHeading, pullWithin, pushClear } from '../bodies';
import { emit, emitAt } from '../events';
import type { RiderInput } from '../input';
import { footingAt } from '../places/footing';
import { topple } from '../places/pillars';
import { isDown } from '../riders';
import { breakStreak } from '../streak';
import { nearestOn } from '../strips';
import { MOUNTS, RIDING, TEARS, TICK } from '../tuning';
import { CENTRE, type Obstacle, obstaclesNear } from '../valley';
import type { Rider, World } from '../world';

/** Metres from one fall of the hooves to the next. */
export const STRIDE = 4.6;

export function mountOf(rider: Rider) {
  return rider.tankSeconds > 0 ? MOUNTS.tank : MOUNTS.horse;
}

export function ride(world: World, rider: Rider, { held, stickX, stickY }: RiderInput): void {
  const steer = clamp(Number(held.right) - Number(held.left) + stickX, -1, 1);
  // A thumb pushed to a corner should gallop as well as turn.
  const spur = clamp(Number(held.faster) - Number(held.slower) - stickY * Math.SQRT2, -1, 1);
  rider.underway ||= steer !== 0 || spur > 0 || rider.towed.length > 0;
  rider.safeSeconds = countDown(rider.safeSeconds);
  if (rider.leapSeconds === 0) rider.footing = footingAt(world.valley, rider, rider.heading);
  // Tracks do not mind furrows.
  if (rider.tankSeconds > 0) rider.footing = Math.max(1, rider.footing);
  move(world, rider, steer, rider.underway ? wantedSpeed(rider, spur) * rider.footing * rider.speedShare : 0);
}

export function coast(world: World, rider: Rider): void {
  move(world, rider, 0, 0);
}

function wantedSpeed(rider: Rider, spur: number): number {
  const mount = mountOf(rider);
  const cruise = rider.sauceSeconds > 0 ? mount.sauced : mount.cruise;
  const speed = spur < 0 ? lerp(cruise, mount.slowest, -spur) : lerp(cruise, Math.max(cruise, mount.fastest), spur);
  return rider.tankSeconds > 0 ? speed : speed * (1 - rider.towed.length * RIDING.dragPerPickle);
}

function move(world: World, rider: Rider, steer: number, speed: number): void {
  const { events } = world;
  const mount = mountOf(rider);
  const airborne = rider.leapSeconds > 0;
  rider.leapSeconds = countDown(rider.leapSeconds);
  rider.bumpSeconds = countDown(rider.bumpSeconds);
  if (airborne && rider.leapSeconds === 0) emitAt(events, 'land', rider);

  rider.steer = moveToward(rider.steer, steer, RIDING.steerPerSecond * TICK);
  rider.heading -= rider.steer * mount.turn * TICK;
  if (!airborne) rider.speed = moveToward(rider.speed, speed, mount.acceleration * TICK);
  advance(rider, rider.speed);
  meetScenery(world, rider);

  const strode = (rider.travelled % STRIDE) + Math.abs(rider.speed) * TICK >= STRIDE;
  if (strode && !airborne && mount === MOUNTS.horse) emitAt(events, 'hoof', rider, rider.speed);
}

function meetScenery(world: World, rider: Rider): void {
  const { valley, events } = world;
  const { radius } = mountOf(rider);
  const inTank = rider.tankSeconds > 0;
  for (const obstacle of obstaclesNear(valley, rider)) {
    if (obstacle.broken) continue;
    const nearest = nearestOn(obstacle, rider);
    const gap = obstacle.radius + radius;
    if (inTank && (obstacle.kind === 'fence' || obstacle.kind === 'pillar')) {
      if (distance(rider, nearest) < gap) ram(world, rider, obstacle);
      continue;
    }
    if (!inTank && (obstacle.kind === 'rock' || obstacle.kind === 'fence')) {
      const galloping = rider.leapSeconds === 0 && rider.speed >= RIDING.leapSpeed * Math.min(1, rider.footing);
      if (galloping && distance(rider, nearest) < gap + 0.5 && offHeading(rider, rider.heading, nearest) < 1.4) {
        rider.leapSeconds = RIDING.leapSeconds;
        emitAt(events, 'leap', rider);
      }
      if (rider.leapSeconds > 0) continue;
    }
    if (pushClear(rider, nearest, gap)) glance(world, rider, bearing(rider, nearest));
  }
  if (pullWithin(rider, CENTRE, valley.radius - radius)) glance(world, rider, bearing(CENTRE, rider));
}

function ram(world: World, driver: Rider, obstacle: Obstacle): void {
  if (obstacle.kind === 'pillar') {
    topple(world, obstacle, driver.heading);
    return;
  }
  obstacle.broken = true;
  emit(world.events, 'smash', obstacle, 0, driver);
}

/** Costs speed and turns the mount along the wall, so that nobody stays nose to a rock. */
function glance(world: World, rider: Rider, toWall: number): void {
  const away = turnBetween(toWall, rider.heading);
  const headOn = cos(away);
  if (headOn <= 0 || rider.speed <= 0) return;
  // Steering the other way wins, or the two would cancel out.
  const side = Math.abs(rider.steer) > 0.5 ? -Math.sign(rider.steer) : away < 0 ? -1 : 1;
  rider.heading += side * RIDING.glancePerSecond * TICK;
  if (rider.bumpSeconds > 0 || headOn * rider.speed < 5) return;
  rider.bumpSeconds = RIDING.bumpEvery;
  rider.speed *= 1 - 0.7 * headOn;
  emitAt(world.events, 'bump', rider);
}

/** Returns whether the rider cried. Nobody cries inside a tank, or twice in a row. */
export function makeCry(world: World, rider: Rider): boolean {
  if (rider.safeSeconds > 0 || rider.tankSeconds > 0 || isDown(rider)) return false;
  rider.tears++;
  rider.safeSeconds = TEARS.safeSeconds;
  emitAt(world.events, 'cry', rider, rider.tears);
  breakStreak(world, rider);
  return true;
}
