import type { Run } from '../../../shared/pickle-rustlers/save';
import { TAU } from '../../../shared/runtime/math';
import { integer } from '../../../shared/runtime/random';
import { pointFrom } from './bodies';
import { emit } from './events';
import { addPickle } from './pickles';
import { placeOnRing, stageScene } from './staged-scene';
import { TICK } from './tuning';
import { CENTRE, spotInRing } from './valley';
import type { World } from './world';

const PARTY = {
  dancers: 16,
  ring: 9,
  danceSpeed: 3,
  fireworkEveryTicks: 19,
  rider: { x: -5.5, z: -12.5, heading: 2.1 },
};

/** The victory: pickles dance round the jar in Main Street, under fireworks. */
export function victoryScene(run: Run): World {
  const world = stageScene({ ...run, day: 1 }, 'party', 1, PARTY.rider);
  for (let dancer = 0; dancer < PARTY.dancers; dancer++) {
    addPickle(world, pointFrom(CENTRE, (dancer * TAU) / PARTY.dancers, PARTY.ring), dancer % 4 === 0).age = 1;
  }
  return world;
}

export function playVictoryScene(world: World): void {
  let dancer = 0;
  for (const pickle of world.pickles) {
    pickle.age += TICK;
    placeOnRing(
      pickle,
      (dancer++ * TAU) / PARTY.dancers + (world.ticks * TICK * PARTY.danceSpeed) / PARTY.ring,
      PARTY.ring,
    );
  }
  if (world.ticks % PARTY.fireworkEveryTicks === 1) {
    emit(world.events, 'firework', spotInRing(world.rng, 4, 17), integer(world.rng, 0, 3));
  }
}
