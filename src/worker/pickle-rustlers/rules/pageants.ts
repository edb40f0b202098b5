import type { Run } from '../../../shared/pickle-rustlers/save';
import { TAU } from '../../../shared/runtime/math';
import { integer } from '../../../shared/runtime/random';
import { advance, bearing, bodyAt, type Point, pointFrom } from './bodies';
import { newRun } from './campaign';
import { emptyDay } from './dawn';
import { LAST_DAY } from './days';
import { emit } from './events';
import { addFoe } from './foes/foe';
import { addPickle, setPickleState } from './pickles';
import { TICK } from './tuning';
import { CENTRE, spotInRing } from './valley';
import type { World } from './world';

const TITLE = {
  valley: 'brine-gulch',
  dusk: 0.42,
  rider: { x: -1.2, z: -17.5, heading: 1.95 },
  // biome-ignore format: a table
  roped: [{ x: -4.6, z: -21.6, golden: false }, { x: -6.3, z: -19.6, golden: true }, { x: -2.4, z: -22.6, golden: false }],
  // biome-ignore format: a table
  onions: [{ x: -10.5, z: -14, layers: 3 }, { x: -13.6, z: -12.2, layers: 2 }, { x: -7.4, z: -12.4, layers: 1 }],
  abrams: { x: 9, z: -8, heading: 3.9 },
  audience: { x: 0, z: -31 },
};

const PARTY = { dancers: 16, ring: 9, danceSpeed: 3, fireworkEveryTicks: 26, rider: { x: -5, z: -15, heading: 2.2 } };

function stage(run: Run, phase: 'title' | 'party', dusk: number, rider: Point & { heading: number }): World {
  const world = emptyDay(run);
  world.phase = phase;
  world.daylightSeconds *= 1 - dusk;
  world.kingLayers = 0;
  world.delivered = world.plan.quota;
  world.jarred = Array.from({ length: 10 }, (_, index) => index % 5 === 2);
  Object.assign(world.rider, bodyAt(rider, rider.heading));
  return world;
}

/** The scene behind the title: three pickles strain at their ropes while the onions sneak up. */
export function titlePageant(): World {
  const world = stage(newRun({ valley: TITLE.valley, pace: 'rodeo' }), 'title', TITLE.dusk, TITLE.rider);
  for (const spot of TITLE.roped) {
    const pickle = Object.assign(addPickle(world, spot, spot.golden), bodyAt(spot, bearing(spot, TITLE.audience)));
    setPickleState(pickle, 'roped');
    world.rider.towed.push(pickle);
  }
  for (const spot of TITLE.onions) addFoe(world, 'bully', spot, spot.layers).heading = bearing(spot, TITLE.audience);
  Object.assign(world.abrams, TITLE.abrams, { state: 'parked' });
  return world;
}

/** The victory: pickles dance round the jar under fireworks. */
export function partyPageant(run: Run): World {
  const world = stage({ ...run, day: LAST_DAY }, 'party', 1, PARTY.rider);
  for (let dancer = 0; dancer < PARTY.dancers; dancer++) {
    const around = (dancer * TAU) / PARTY.dancers;
    addPickle(world, pointFrom(CENTRE, around, PARTY.ring), dancer % 4 === 0).heading = around + Math.PI / 2;
  }
  return world;
}

export function playPageant(world: World): void {
  for (const foe of world.foes) {
    foe.age += TICK;
    foe.travelled += TICK * 1.6;
  }
  for (const pickle of world.pickles) {
    pickle.age += TICK;
    if (world.phase === 'title') pickle.travelled += TICK * 4;
    else {
      advance(pickle, PARTY.danceSpeed);
      pickle.heading += (PARTY.danceSpeed / PARTY.ring) * TICK;
    }
  }
  if (world.phase === 'party' && world.ticks % PARTY.fireworkEveryTicks === 1) {
    emit(world.events, 'firework', spotInRing(world.rng, 4, 20), integer(world.rng, 0, 3));
  }
}
