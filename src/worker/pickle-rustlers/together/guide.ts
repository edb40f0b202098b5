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
  /** Gold nearer than this needs no pointer. */
  goldBeyond: 16,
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
  if (rider.towed.length === ROPES && newcomers) return 'deliver';
  if (!newcomers || rider.bounty >= 100) return 'none';
  if (rider.ringed) return 'lasso';
  if (rider.towed.length > 0) return 'deliver';
  return !rider.underway || world.ticks * TICK < GUIDE.firstSeconds ? 'ride' : 'none';
}

/**
 * Whom or what a rider's pointer follows: a fallen friend, else a Showdown's gold, else the nearest rider. The picture
 * has pointers of its own to pickles, onions and the tank.
 */
export function pointerTarget(world: World, rider: Rider): Rider | Pickle | undefined {
  if (world.phase !== 'riding' || rider.gunnerOf) return undefined;
  const fallen = nearestFallen(world, rider);
  if (fallen) return fallen;
  const wantsGold = world.mode.mayRustle && rider.towed.length < ROPES;
  const gold = wantsGold ? nearestOther(rider, world.pickles, isLooseGold) : undefined;
  if (gold && distance(rider, gold) > GUIDE.goldBeyond) return gold;
  const within = world.mode.mayRustle ? GUIDE.rivalWithin : undefined;
  return nearestOther(rider, world.riders, isOnHorseOrAtWheel, within);
}

const isLooseGold = (pickle: Pickle) => pickle.golden && canBeRoped(pickle);
const isOnHorseOrAtWheel = (rider: Rider) => !isDown(rider) && !rider.gunnerOf;
