import { sin } from '../../../shared/runtime/exact-math';
import { bearing, countDown, pointFrom, remember } from './bodies';
import { newRun } from './campaign';
import { emit, emitAt } from './events';
import { addFoe } from './foes/foe';
import { addPickle, ropePickle } from './pickles';
import { placeOnRing, stageScene } from './staged-scene';
import { TICK } from './tuning';
import { CENTRE } from './valley';
import type { World } from './world';

const TITLE = {
  valley: 'brine-gulch',
  dusk: 0.36,
  /** The horse gallops round the jar on this ring. */
  ring: 15,
  speed: 9,
  /** Each follower's place: how many metres behind the horse, and how far outside its ring. */
  // biome-ignore format: a table
  towed: [{ behind: 4.3, outside: 0, golden: true }, { behind: 5.4, outside: 2, golden: false }],
  // biome-ignore format: a table
  posse: [{ behind: 8.2, outside: 3.6, layers: 1 }, { behind: 10.6, outside: 7, layers: 3 }, { behind: 15, outside: 7, layers: 2 }],
  catchUpSpeed: 9,
  shotEveryTicks: 170,
};

/** The scene behind the title: the horse tows two pickles round the jar, with onions on its heels. */
export function titleScene(): World {
  const start = { ...pointFrom(CENTRE, 0, TITLE.ring), heading: Math.PI / 2 };
  const world = stageScene(newRun({ valley: TITLE.valley, pace: 'rodeo' }), 'title', TITLE.dusk, start);
  const [rider] = world.riders;
  rider.speed = TITLE.speed;
  for (const { behind, outside, golden } of TITLE.towed) {
    const pickle = addPickle(world, pointFrom(CENTRE, -behind / TITLE.ring, TITLE.ring + outside), golden);
    ropePickle(rider, pickle);
    Object.assign(pickle, { age: 1, ropeLength: behind, travelled: outside * 2 });
  }
  for (const { behind, outside, layers } of TITLE.posse) {
    addFoe(
      world,
      layers === 2 ? 'thief' : 'bully',
      pointFrom(CENTRE, -behind / TITLE.ring, TITLE.ring + outside),
      layers,
    ).age = 1;
  }
  return world;
}

export function playTitleScene(world: World): void {
  const { riders, events } = world;
  const rider = riders[0];
  const { ring, speed, posse } = TITLE;
  const around = (world.ticks * TICK * speed) / ring;
  placeOnRing(rider, around, ring);
  let rope = 0;
  for (const pickle of rider.towed) {
    pickle.age += TICK;
    const { behind, outside } = TITLE.towed[rope++] as (typeof TITLE.towed)[number];
    placeOnRing(pickle, around - behind / ring, ring + outside + sin(pickle.age * 2 + rope * 2) * 0.3);
  }
  if (world.ticks % 14 === 0) emitAt(events, 'hoof', rider);

  let index = 0;
  for (const onion of world.foes) {
    const { behind, outside } = posse[index++] as (typeof posse)[number];
    onion.age += TICK;
    onion.stateSeconds = countDown(onion.stateSeconds);
    placeOnRing(
      onion,
      around - (behind + onion.stateSeconds * TITLE.catchUpSpeed) / ring,
      ring + outside + onion.stateSeconds * 5,
    );
  }
  const [nearest] = world.foes;
  if (!nearest) return;
  rider.aim = bearing(rider, nearest);
  if (world.ticks % TITLE.shotEveryTicks !== TITLE.shotEveryTicks / 2) return;
  emitAt(events, 'shotgun', rider, rider.aim);
  emit(events, 'pop', nearest, nearest.radius);
  // The same onion runs in again from out of the picture.
  nearest.stateSeconds = 2;
  placeOnRing(nearest, around - 2, ring + 12);
  remember(nearest);
}
