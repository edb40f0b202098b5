import type { Run } from '../../../shared/pickle-rustlers/save';
import { cos, sin } from '../../../shared/runtime/exact-math';
import { TAU } from '../../../shared/runtime/math';
import { integer } from '../../../shared/runtime/random';
import { type Body, bearing, bodyAt, countDown, distance, type Point, pointFrom, remember } from './bodies';
import { newRun } from './campaign';
import { emptyDay } from './dawn';
import { LAST_DAY } from './days';
import { emit } from './events';
import { addFoe } from './foes/foe';
import { addPickle, setPickleState } from './pickles';
import { TICK } from './tuning';
import { CENTRE, spotInRing } from './valley';
import type { World } from './world';

/** No scenery stands this near the jar, where it would come between a pageant and its camera. */
const CLEARED = 33;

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

const PARTY = {
  dancers: 16,
  ring: 9,
  danceSpeed: 3,
  fireworkEveryTicks: 19,
  rider: { x: -5.5, z: -12.5, heading: 2.1 },
};

function stage(run: Run, phase: 'title' | 'party', dusk: number, rider: Point & { heading: number }): World {
  const world = emptyDay(run);
  const { valley } = world;
  valley.obstacles = valley.obstacles.filter((one) => one.kind === 'jar' || distance(one, CENTRE) > CLEARED);
  valley.cells = [];
  world.phase = phase;
  world.daylightSeconds *= 1 - dusk;
  world.kingLayers = 0;
  world.delivered = world.plan.quota;
  world.jarred = Array.from({ length: 10 }, (_, index) => index % 5 === 2);
  Object.assign(world.rider, bodyAt(rider, rider.heading));
  return world;
}

/** The scene behind the title: the horse tows two pickles round the jar, with onions on its heels. */
export function titlePageant(): World {
  const start = { ...pointFrom(CENTRE, 0, TITLE.ring), heading: Math.PI / 2 };
  const world = stage(newRun({ valley: TITLE.valley, pace: 'rodeo' }), 'title', TITLE.dusk, start);
  const { rider } = world;
  rider.speed = TITLE.speed;
  for (const { behind, outside, golden } of TITLE.towed) {
    const pickle = addPickle(world, pointFrom(CENTRE, -behind / TITLE.ring, TITLE.ring + outside), golden);
    setPickleState(pickle, 'roped');
    Object.assign(pickle, { age: 1, ropeLength: behind, travelled: outside * 2 });
    rider.towed.push(pickle);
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

function playTitle(world: World): void {
  const { rider, events } = world;
  const { ring, speed, posse } = TITLE;
  const around = (world.ticks * TICK * speed) / ring;
  place(rider, around, ring);
  let rope = 0;
  for (const pickle of rider.towed) {
    const { behind, outside } = TITLE.towed[rope++] as (typeof TITLE.towed)[number];
    place(pickle, around - behind / ring, ring + outside + sin(pickle.age * 2 + rope * 2) * 0.3);
  }
  if (world.ticks % 14 === 0) emit(events, 'hoof', rider);

  let index = 0;
  for (const onion of world.foes) {
    const { behind, outside } = posse[index++] as (typeof posse)[number];
    onion.age += TICK;
    onion.stateSeconds = countDown(onion.stateSeconds);
    place(
      onion,
      around - (behind + onion.stateSeconds * TITLE.catchUpSpeed) / ring,
      ring + outside + onion.stateSeconds * 5,
    );
  }
  const [nearest] = world.foes;
  if (!nearest) return;
  rider.aim = bearing(rider, nearest);
  if (world.ticks % TITLE.shotEveryTicks !== TITLE.shotEveryTicks / 2) return;
  emit(events, 'shotgun', rider, rider.aim);
  emit(events, 'pop', nearest, nearest.radius);
  // The same onion runs in again from out of the picture.
  nearest.stateSeconds = 2;
  place(nearest, around - 2, ring + 12);
  remember(nearest);
}

function place(body: Body, around: number, radius: number): void {
  body.x = sin(around) * radius;
  body.z = cos(around) * radius;
  body.heading = around + Math.PI / 2;
}

/** The victory: pickles dance round the jar under fireworks. */
export function partyPageant(run: Run): World {
  const world = stage({ ...run, day: LAST_DAY }, 'party', 1, PARTY.rider);
  for (let dancer = 0; dancer < PARTY.dancers; dancer++) {
    addPickle(world, pointFrom(CENTRE, (dancer * TAU) / PARTY.dancers, PARTY.ring), dancer % 4 === 0).age = 1;
  }
  return world;
}

function playParty(world: World): void {
  let dancer = 0;
  for (const pickle of world.pickles) {
    place(pickle, (dancer++ * TAU) / PARTY.dancers + (world.ticks * TICK * PARTY.danceSpeed) / PARTY.ring, PARTY.ring);
  }
  if (world.ticks % PARTY.fireworkEveryTicks === 1) {
    emit(world.events, 'firework', spotInRing(world.rng, 4, 17), integer(world.rng, 0, 3));
  }
}

export function playPageant(world: World): void {
  for (const pickle of world.pickles) pickle.age += TICK;
  if (world.phase === 'title') playTitle(world);
  else playParty(world);
}
