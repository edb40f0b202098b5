import { TAU } from '../../../../shared/runtime/math';
import { advance, bearing, distance, pointFrom, turnToward } from '../bodies';
import { emit } from '../events';
import { isStandingPillar, topple } from '../places/pillars';
import { CANYON } from '../places/tuning';
import { makeCry } from '../player/riding';
import { KING, PACE, TICK } from '../tuning';
import { gapTo, keepInTheOpen, obstaclesNear } from '../valley';
import type { Foe, KingState, World } from '../world';
import { addFoe, countFoes, enter, foresee } from './foe';
import { peel } from './peeling';

/** Always in this order, so that a player can learn him. */
const ATTACKS = [windUp, leap, roar];

const STATES: Record<KingState, (world: World, king: Foe) => void> = {
  entrance(world, king) {
    if (king.stateSeconds > 0) return;
    stomp(world, king);
    roar(world, king);
  },
  roar(world, king) {
    turnToward(king, bearing(king, king.quarry), 3);
    if (king.stateSeconds > 0) return;
    summonGuards(world, king);
    hunt(world, king);
  },
  hunt(world, king) {
    turnToward(king, bearing(king, king.quarry), 2.2);
    advance(king, KING.speed * PACE[world.pace].foeSpeed);
    if (king.stateSeconds > 0 || distance(king, king.quarry) > KING.attackFrom) return;
    ATTACKS[king.attacks++ % ATTACKS.length]?.(world, king);
  },
  windUp(_, king) {
    // The lane stops swinging for the last part, which is the rider's moment to leave it.
    if (king.stateSeconds > KING.windUpSeconds * 0.4)
      turnToward(king, bearing(king, foresee(king.quarry, 0.8, king.goal)), 5);
    if (king.stateSeconds === 0) enter(king, 'charge', KING.chargeSeconds);
  },
  charge(world, king) {
    advance(king, KING.chargeSpeed * PACE[world.pace].foeSpeed);
    if (king.stateSeconds === 0) enter(king, 'rest', KING.restSeconds);
    else crashIntoPillars(world, king);
  },
  leap(world, king) {
    const share = TICK / (king.stateSeconds + TICK);
    king.x += (king.goal.x - king.x) * share;
    king.z += (king.goal.z - king.z) * share;
    if (king.stateSeconds > 0) return;
    stomp(world, king);
    enter(king, 'rest', KING.restSeconds);
  },
  rest(world, king) {
    if (king.stateSeconds === 0) hunt(world, king);
  },
  stunned(world, king) {
    if (king.stateSeconds === 0) hunt(world, king);
  },
};

export function moveKing(world: World, king: Foe): void {
  STATES[king.state as KingState](world, king);
}

/** He comes down from the sky ahead of the rider, where he cannot be missed. */
export function crownKing(world: World): void {
  const [rider] = world.riders;
  const spot = pointFrom(rider, rider.heading + 0.2, KING.entranceDistance + rider.speed * KING.entranceSeconds);
  keepInTheOpen(world.valley, spot, KING.radius);
  const king = addFoe(world, 'king', spot, world.kingLayers);
  enter(king, 'entrance', KING.entranceSeconds);
  emit(world.events, 'kingComing', king);
}

function hunt(world: World, king: Foe): void {
  const share = king.layers <= KING.furiousAt ? KING.furiousHuntShare : 1;
  enter(king, 'hunt', KING.huntSeconds * share * PACE[world.pace].foeInterval);
}

function crashIntoPillars(world: World, king: Foe): void {
  for (const pillar of obstaclesNear(world.valley, king)) {
    if (!isStandingPillar(pillar) || gapTo(pillar, king) >= king.radius) continue;
    topple(world, pillar, king.heading);
    emit(world.events, 'kingStunned', king);
    enter(king, 'stunned', CANYON.crash.stunnedSeconds);
    peel(world, king, CANYON.crash.layers, king.quarry);
  }
}

function windUp(world: World, king: Foe): void {
  enter(king, 'windUp', KING.windUpSeconds);
  emit(world.events, 'kingRoar', king);
}

function leap(world: World, king: Foe): void {
  keepInTheOpen(world.valley, foresee(king.quarry, KING.leapSeconds * 0.8, king.goal), king.radius);
  enter(king, 'leap', KING.leapSeconds);
  emit(world.events, 'lob', king);
}

function roar(world: World, king: Foe): void {
  enter(king, 'roar', KING.roarSeconds);
  emit(world.events, 'kingRoar', king);
}

function stomp(world: World, king: Foe): void {
  emit(world.events, 'kingStomp', king);
  for (const rider of world.riders) if (distance(king, rider) < KING.stompRadius) makeCry(world, rider);
}

function summonGuards(world: World, king: Foe): void {
  const count = Math.min(KING.guardsPerCall, KING.mostGuards - countFoes(world, 'guard'));
  for (let guard = 0; guard < count; guard++) {
    const spot = pointFrom(king, king.heading + ((guard + 0.5) * TAU) / count, king.radius + 2);
    keepInTheOpen(world.valley, spot, 1.2);
    emit(world.events, 'summon', addFoe(world, 'guard', spot, 2));
  }
}
