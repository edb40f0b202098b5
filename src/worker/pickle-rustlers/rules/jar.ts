import { countDown, distance } from './bodies';
import { pay } from './bounty';
import { emit } from './events';
import { setPickleState } from './pickles';
import { BOUNTY, DAY, JAR, PICKLE } from './tuning';
import { CENTRE } from './valley';
import type { Pickle, World } from './world';

export function worthOf(pickle: Pickle): number {
  return pickle.golden ? PICKLE.goldenWorth : 1;
}

export function fillJar(world: World): void {
  unload(world);
  for (const pickle of world.pickles) {
    if (pickle.state === 'jumping' && pickle.age >= JAR.jumpSeconds) splash(world, pickle);
  }
}

/** Once the first pickle jumps, the rest follow one by one, however fast the rider passes. */
function unload(world: World): void {
  const { rider } = world;
  const unloading = rider.unloadSeconds > 0;
  rider.unloadSeconds = countDown(rider.unloadSeconds);
  // After the day's end, only what can land before the poster goes up.
  const inTime = world.phase === 'riding' ? world.daylightSeconds > 0 : world.curtainSeconds > DAY.curtainSeconds / 2;
  if (rider.unloadSeconds > 0 || !inTime) return;
  const pickle = unloading || distance(rider, CENTRE) < JAR.reach ? rider.towed.shift() : undefined;
  if (!pickle) return;
  setPickleState(pickle, 'jumping');
  rider.unloadSeconds = JAR.jumpEvery;
}

function splash(world: World, pickle: Pickle): void {
  const { totals, plan } = world;
  const short = world.delivered < plan.quota;
  pickle.gone = true;
  world.delivered += worthOf(pickle);
  world.jarred.push(pickle.golden);
  pay(world, pickle.golden ? BOUNTY.goldenDill : BOUNTY.pickle, CENTRE);
  totals.pickles++;
  if (pickle.golden) totals.golden++;
  emit(world.events, 'splash', CENTRE, world.delivered);
  if (short && world.delivered >= plan.quota && world.kingLayers > 0) emit(world.events, 'quota', CENTRE);
}
