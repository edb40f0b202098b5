import { runAt } from '../../../scripts/pickle-rustlers/checkpoints';
import { bodyAt } from '../../../src/worker/pickle-rustlers/rules/bodies';
import { addFoe, enter } from '../../../src/worker/pickle-rustlers/rules/foes/foe';
import { idleRiderInput } from '../../../src/worker/pickle-rustlers/rules/input';
import { addPickle, ropePickle } from '../../../src/worker/pickle-rustlers/rules/pickles';
import { emptyDay } from '../../../src/worker/pickle-rustlers/rules/start-of-day';
import { stripAt } from '../../../src/worker/pickle-rustlers/rules/strips';
import { tick } from '../../../src/worker/pickle-rustlers/rules/tick';

const NEVER = 1e6;

/** A day with bare ground, where nothing arrives by itself. The rider stands at (0, -60) and faces the jar. */
export function corral(day = 1, setup?) {
  const world = emptyDay(runAt('corral', day), setup);
  Object.assign(world.valley, { street: undefined, fields: [], railway: undefined, mine: undefined });
  Object.assign(world.riders[0], bodyAt({ x: 0, z: -60 }, 0));
  setScenery(world, []);
  Object.assign(world.plan, { pickles: 0, crowd: 0, onionTanks: 0 });
  Object.assign(world.arrivals, { bottle: NEVER, king: NEVER });
  world.abrams.state = 'spent';
  return world;
}

export function setScenery(world, obstacles) {
  world.valley.obstacles = [
    world.valley.obstacles[0],
    ...obstacles.map((one) => ({ ...stripAt(one, one.heading), ...one })),
  ];
  world.valley.cells = world.valley.cells.map(() => world.valley.obstacles);
}

export function holding(...actions) {
  const input = idleRiderInput();
  for (const action of actions) input.held[action] = true;
  return input;
}

/** Plays with some keys held, and returns the names of all that happened. */
export function play(world, seconds, ...actions) {
  const input = holding(...actions);
  const heard = [];
  for (let left = Math.max(1, Math.round(seconds * 60)); left > 0; left--) {
    tick(world, [input]);
    heard.push(...world.events.slots.slice(0, world.events.count).map(({ name }) => name));
  }
  return heard;
}

export const tap = (world, action) => play(world, 0, action);
export const count = (heard, name) => heard.filter((one) => one === name).length;
export const ahead = ({ riders: [rider] }, metres, aside = 0) => ({ x: rider.x + aside, z: rider.z + metres });

/** An onion that stays where it is put until something happens to it. */
export function dummy(world, spot, layers, kind = 'bully') {
  const onion = addFoe(world, kind, spot, layers);
  enter(onion, 'dazed', NEVER);
  return onion;
}

export function tow(world, golden = false) {
  const pickle = addPickle(world, ahead(world, -4, world.riders[0].towed.length * 2.5), golden);
  ropePickle(world.riders[0], pickle);
  pickle.ropeLength = 5;
  return pickle;
}

export function board(world) {
  Object.assign(world.abrams, ahead(world, 0), { state: 'parked' });
  play(world, 0);
}

export function drinkSauce(world) {
  world.bottles.push({ ...ahead(world, 0), gone: false });
  play(world, 0);
}
