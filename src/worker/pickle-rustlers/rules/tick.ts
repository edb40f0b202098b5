import { countDown, remember, sweep } from './bodies';
import { emit } from './events';
import { bringFoes } from './foes/arrivals';
import { moveFoes } from './foes/move';
import { flyShells } from './foes/shells';
import { idleRiderInput, type RiderInput, touchesControls } from './input';
import { fillJar } from './jar';
import { movePickles, restockPickles } from './pickles';
import { moveDevils } from './places/devils';
import { runTrain } from './places/train';
import { runAbrams } from './player/abrams';
import { workGuns } from './player/guns';
import { workLasso } from './player/lasso';
import { coast, ride } from './player/riding';
import { pullRopes } from './player/ropes';
import { burnSauce } from './player/sauce';
import { isDown } from './riders';
import { canRideOn, endDay, isOver, lowerCurtain, rideOn, sinkSun } from './sundown';
import { playTitleScene } from './title-scene';
import { OPENING } from './tuning';
import { CENTRE } from './valley';
import { playVictoryScene } from './victory-scene';
import type { Rider, World } from './world';

const NO_INPUT = idleRiderInput();

/**
 * One sixtieth of a second, with an input for each rider. During the opening and behind a poster the day stands
 * still and `world.ticks` does not count, so a recording needs only the ticks that it counts.
 */
export function tick(world: World, inputs: readonly RiderInput[]): void {
  world.events.count = 0;
  for (const rider of world.riders) remember(rider);
  for (const pickle of world.pickles) remember(pickle);
  for (const foe of world.foes) remember(foe);

  if (world.phase === 'opening') playOpening(world, inputs);
  if (canRideOn(world) && inputs.some(wantsToRideOn)) rideOn(world);
  if (world.phase === 'opening' || isOver(world)) return;

  world.ticks++;
  if (world.phase === 'riding') playDay(world, inputs);
  else if (world.phase === 'title') playTitleScene(world);
  else if (world.phase === 'party') playVictoryScene(world);
  else lowerCurtain(world);

  sweep(world.pickles);
  sweep(world.foes);
  sweep(world.shells);
  sweep(world.bottles);
}

const wantsToRideOn = ({ held }: RiderInput) => held.rideOn;
const wantsToSleep = ({ held }: RiderInput) => held.sleep;

function playOpening(world: World, inputs: readonly RiderInput[]): void {
  const before = world.openingSeconds;
  world.openingSeconds = inputs.some(touchesControls) ? 0 : countDown(before);
  const tipsAt = OPENING.seconds - OPENING.tipsAfter;
  if (world.openingSeconds === 0) world.phase = 'riding';
  else if (before > tipsAt && world.openingSeconds <= tipsAt) emit(world.events, 'jarTips', CENTRE);
}

function playDay(world: World, inputs: readonly RiderInput[]): void {
  const { riders } = world;
  // Each rider goes first in turn, so that no seat wins every tie.
  for (let turn = 0; turn < riders.length; turn++) {
    const seat = (world.ticks + turn) % riders.length;
    playRider(world, riders[seat] as Rider, inputs[seat] ?? NO_INPUT);
  }
  runAbrams(world);
  burnSauce(world);
  movePickles(world);
  moveDevils(world);
  runTrain(world);
  fillJar(world);
  moveFoes(world);
  flyShells(world);
  restockPickles(world);
  bringFoes(world);
  sinkSun(world);
  if (world.won && inputs.some(wantsToSleep)) endDay(world, 'won');
  else world.mode.judge(world);
}

function playRider(world: World, rider: Rider, input: RiderInput): void {
  if (isDown(rider)) {
    coast(world, rider);
  } else {
    ride(world, rider, input);
    if (!world.mode.takeLasso?.(world, rider, input)) workLasso(world, rider, input);
    workGuns(world, rider, input);
  }
  pullRopes(world, rider);
}
