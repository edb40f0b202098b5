import { countDown, distance, offHeading, pointFrom } from '../bodies';
import { emit, emitAt } from '../events';
import { isDown, nearestRider } from '../riders';
import { ABRAMS, MOUNTS, TEARS } from '../tuning';
import { CENTRE, keepInTheOpen } from '../valley';
import type { Rider, World } from '../world';

/** The day's one tank: it drops from the sky, waits to be found, and is spent after one ride. */
export function runAbrams(world: World): void {
  const { abrams, events } = world;
  abrams.seconds = countDown(abrams.seconds);
  if (abrams.state === 'due' && (world.plan.number === 1 ? findsRidersWay(world) : abrams.seconds === 0)) {
    abrams.state = 'falling';
    abrams.seconds = ABRAMS.fallSeconds;
  } else if (abrams.state === 'falling' && abrams.seconds === 0) {
    abrams.state = 'parked';
    emit(events, 'tankDrop', abrams);
  } else if (abrams.state === 'parked') {
    const rider = nearestRider(world, abrams);
    if (distance(rider, abrams) < ABRAMS.boardingReach && !isDown(rider)) board(world, rider);
  } else if (abrams.driver) {
    abrams.driver.tankSeconds = countDown(abrams.driver.tankSeconds);
    if (abrams.driver.tankSeconds === 0) runOutOfGas(world, abrams.driver);
  }
}

/** A new player should meet the tank, so day 1's lands on their way home. Returns whether it is time. */
function findsRidersWay({ abrams, riders, valley, totals }: World): boolean {
  const { fromJar, offCourse, ahead, patienceSeconds } = ABRAMS.introduction;
  for (const rider of riders) {
    const homeward = rider.towed.length > 0 && offHeading(rider, rider.heading, CENTRE) < offCourse;
    const fitting = homeward && distance(rider, CENTRE) >= fromJar && totals.seconds >= ABRAMS.arrivesAfter / 2;
    if (!fitting && totals.seconds < patienceSeconds) continue;
    Object.assign(abrams, pointFrom(rider, rider.heading, ahead), { heading: rider.heading });
    keepInTheOpen(valley, abrams, MOUNTS.tank.radius);
    return true;
  }
  return false;
}

function board({ abrams, events }: World, rider: Rider): void {
  abrams.state = 'driven';
  abrams.driver = rider;
  rider.tankSeconds = ABRAMS.seconds;
  rider.leapSeconds = 0;
  emit(events, 'tankIn', abrams, 0, rider);
}

function runOutOfGas({ abrams, events }: World, rider: Rider): void {
  abrams.state = 'spent';
  abrams.driver = undefined;
  // Whoever was about to be flattened must not get a free tear.
  rider.safeSeconds = TEARS.safeSeconds;
  emitAt(events, 'tankOut', rider);
}
