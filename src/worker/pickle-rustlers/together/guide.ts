import { ROPES } from '../../../shared/pickle-rustlers/protocol';
import type { Advice } from '../../../shared/pickle-rustlers/together/protocol';
import { distance } from '../rules/bodies';
import { canBeRoped } from '../rules/pickles';
import { isDown } from '../rules/riders';
import { nearestOther } from '../rules/together/nearest';
import { nearestFallen } from '../rules/together/rescue';
import { gunnerIn } from '../rules/together/turret';
import { TICK } from '../rules/tuning';
import type { Pickle, Rider, World } from '../rules/world';

const GUIDE = {
  /** The riding keys show for this many seconds. */
  firstSeconds: 2,
  /** A tank is worth mentioning within so many metres, and a loaded rival within so many. */
  tankWithin: 40,
  rivalWithin: 30,
  /** Pickles nearer than this need no pointer. */
  picklesBeyond: 20,
};

/** The one thing to tell a rider now. The plain lessons are only for `newcomers`, and stop at their first bounty. */
export function adviceFor(world: World, rider: Rider, newcomers: boolean): Advice {
  const { driver } = world.abrams;
  if (world.phase !== 'riding') return 'none';
  if (isDown(rider)) return 'down';
  if (nearestFallen(world, rider)) return 'rescue';
  if (rider.gunnerOf) return 'gunner';
  if (rider.ringed?.owner) return 'rustle';
  if (rider.rival) return 'blast';
  const seatIsFree = !world.mode.hitRivals && driver && driver !== rider && !gunnerIn(world);
  if (seatIsFree && distance(rider, driver) < GUIDE.tankWithin) return 'hopIn';
  if (!newcomers || rider.bounty >= 100) return 'none';
  if (rider.ringed) return 'lasso';
  if (rider.towed.length > 0) return 'deliver';
  return !rider.underway || world.ticks * TICK < GUIDE.firstSeconds ? 'ride' : 'none';
}

/** Whom or what a rider's pointer follows: a fallen friend, else pickles that are far off, else the nearest rider. */
export function pointerTarget(world: World, rider: Rider): Rider | Pickle | undefined {
  if (world.phase !== 'riding') return undefined;
  const fallen = nearestFallen(world, rider);
  if (fallen) return fallen;
  const pickle =
    rider.towed.length < ROPES && !isDown(rider) ? nearestOther(rider, world.pickles, canBeRoped) : undefined;
  if (pickle && distance(rider, pickle) > GUIDE.picklesBeyond) return pickle;
  const other = nearestOther(rider, world.riders, isOnHorseOrAtWheel);
  return other && !rider.gunnerOf && (isDown(rider) || distance(rider, other) < GUIDE.rivalWithin) ? other : undefined;
}

const isOnHorseOrAtWheel = (rider: Rider) => !isDown(rider) && !rider.gunnerOf;
