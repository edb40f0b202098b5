import { remember, sweep } from './bodies';
import { bringFoes } from './foes/arrivals';
import { moveFoes } from './foes/move';
import { flyShells } from './foes/shells';
import { fillJar } from './jar';
import { playPageant } from './pageants';
import { movePickles, restockPickles } from './pickles';
import { runAbrams } from './player/abrams';
import { workGuns } from './player/guns';
import { workLasso } from './player/lasso';
import { ride } from './player/riding';
import { pullRopes } from './player/ropes';
import { burnSauce } from './player/sauce';
import { lowerCurtain, sinkSun } from './sundown';
import type { Reins, World } from './world';

/** One sixtieth of a second. */
export function tick(world: World, reins: Reins): void {
  world.ticks++;
  world.events.count = 0;
  remember(world.rider);
  for (const pickle of world.pickles) remember(pickle);
  for (const foe of world.foes) remember(foe);

  if (world.phase === 'riding') playDay(world, reins);
  else if (world.phase === 'title' || world.phase === 'party') playPageant(world);
  else lowerCurtain(world);

  sweep(world.pickles);
  sweep(world.foes);
  sweep(world.shells);
  sweep(world.bottles);
}

function playDay(world: World, reins: Reins): void {
  ride(world, reins);
  runAbrams(world);
  burnSauce(world);
  workLasso(world, reins);
  workGuns(world, reins);
  pullRopes(world);
  movePickles(world);
  fillJar(world);
  moveFoes(world);
  flyShells(world);
  restockPickles(world);
  bringFoes(world);
  sinkSun(world);
}
