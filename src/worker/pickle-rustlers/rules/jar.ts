import { countDown, distance } from './bodies';
import { credit, earn } from './bounty';
import { emit } from './events';
import { setPickleState } from './pickles';
import { judgeLoad } from './streak';
import { DAY, JAR, PICKLE } from './tuning';
import { CENTRE } from './valley';
import type { Pickle, Rider, World } from './world';

export function worthOf(pickle: Pickle): number {
  return pickle.golden ? PICKLE.goldenWorth : 1;
}

const isInTheAir = ({ state, gone }: Pickle) => state === 'jumping' && !gone;

export function isFilling({ pickles }: World): boolean {
  return pickles.some(isInTheAir);
}

export function fillJar(world: World): void {
  for (const rider of world.riders) unload(world, rider);
  for (const pickle of world.pickles) {
    if (pickle.state === 'jumping' && pickle.age >= JAR.jumpSeconds && pickle.owner)
      splash(world, pickle, pickle.owner);
  }
}

/** Once the first pickle jumps, the rest follow one by one, however fast the rider passes. */
function unload(world: World, rider: Rider): void {
  const unloading = rider.unloadSeconds > 0;
  rider.unloadSeconds = countDown(rider.unloadSeconds);
  // After the day's end, only what can land before the poster goes up.
  const inTime =
    world.phase === 'riding' ? unloading || world.daylightSeconds > 0 : world.curtainSeconds > DAY.curtainSeconds / 2;
  const pickle = rider.towed[0];
  if (!pickle || rider.unloadSeconds > 0 || !inTime) return;
  if (!unloading && distance(rider, CENTRE) >= JAR.reach) return;
  if (!unloading) judgeLoad(world, rider);
  setPickleState(pickle, 'jumping');
  pickle.owner = rider;
  pickle.price = rider.streak.price;
  rider.unloadSeconds = JAR.jumpEvery;
}

function splash(world: World, pickle: Pickle, rider: Rider): void {
  const { totals, plan, events } = world;
  const short = world.delivered < plan.quota;
  pickle.gone = true;
  world.delivered += worthOf(pickle);
  world.jarred.push(pickle.golden);
  const listed = earn(world, rider, pickle.golden ? 'golden' : 'pickles');
  emit(events, 'paid', CENTRE, listed + credit(world, rider, 'streak', listed * (pickle.price - 1)), rider);
  totals.pickles++;
  if (pickle.golden) totals.golden++;
  emit(events, 'splash', CENTRE, world.delivered, rider);
  if (short && world.delivered >= plan.quota && world.kingLayers > 0) emit(events, 'quota', CENTRE);
}
