import { bodyAt } from '../../../../src/worker/pickle-rustlers/rules/bodies';
import { idleRiderInput } from '../../../../src/worker/pickle-rustlers/rules/input';
import { addPickle, ropePickle } from '../../../../src/worker/pickle-rustlers/rules/pickles';
import { tick } from '../../../../src/worker/pickle-rustlers/rules/tick';

export function holding(...actions) {
  const input = idleRiderInput();
  for (const action of actions) input.held[action] = true;
  return input;
}

/** Bare ground, with the riders standing in a row along it, all facing away from the jar. */
export function cleared(world, ...fromJar) {
  Object.assign(world.valley, { cells: [], street: undefined, fields: [] });
  Object.assign(world, { pickles: [], foes: [], bottles: [], devils: [], train: undefined });
  Object.assign(world.arrivals, { pickle: 999, onion: 999, bottle: 999, onionTank: 999 });
  world.abrams.seconds = 999;
  for (const one of world.riders) Object.assign(one, bodyAt({ x: 0, z: fromJar[one.seat] }, 0));
  return world;
}

export function load(world, owner, count) {
  for (let left = count; left > 0; left--) {
    const pickle = addPickle(world, { x: left - 2, z: owner.z - 4.5 }, false);
    ropePickle(owner, pickle);
    pickle.age = 5;
  }
}

/** Everyone holds their horse, and each seat its own buttons besides. */
export function stand(world, ticks, ...buttons) {
  const inputs = world.riders.map((_, seat) => holding('slower', ...(buttons[seat] ?? [])));
  for (let left = ticks; left > 0; left--) tick(world, inputs);
}

export const loads = (world) => world.riders.map(({ towed }) => towed.length);
