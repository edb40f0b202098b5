import { countDown, distance } from '../bodies';
import { emit } from '../events';
import { ABRAMS, TEARS } from '../tuning';
import type { World } from '../world';

/** The day's one tank: it drops from the sky, waits to be found, and is spent after one ride. */
export function runAbrams({ abrams, rider, events }: World): void {
  abrams.seconds = countDown(abrams.seconds);
  if (abrams.state === 'due' && abrams.seconds === 0) {
    abrams.state = 'falling';
    abrams.seconds = ABRAMS.fallSeconds;
  } else if (abrams.state === 'falling' && abrams.seconds === 0) {
    abrams.state = 'parked';
    emit(events, 'tankDrop', abrams);
  } else if (abrams.state === 'parked' && distance(rider, abrams) < ABRAMS.boardingReach) {
    abrams.state = 'driven';
    rider.tankSeconds = ABRAMS.seconds;
    rider.leapSeconds = 0;
    emit(events, 'tankIn', abrams);
  } else if (abrams.state === 'driven') {
    rider.tankSeconds = countDown(rider.tankSeconds);
    if (rider.tankSeconds > 0) return;
    abrams.state = 'spent';
    // Whoever was about to be flattened must not get a free tear.
    rider.safeSeconds = TEARS.safeSeconds;
    emit(events, 'tankOut', rider);
  }
}
