import { length } from '../../../../shared/runtime/math';
import { advance, bearing, distance, turnToward } from '../bodies';
import { emit } from '../events';
import { setPickleState } from '../pickles';
import { ONION, PICKLE } from '../tuning';
import { CENTRE } from '../valley';
import type { Foe, OnionState, Pickle, World } from '../world';
import { enter, foresee } from './foe';

const TURN_PER_SECOND = 5;
const SECOND_THOUGHTS_TICKS = 20;
/** Looking is the dear part of a walk. */
const LOOKS_EVERY_TICKS = 4;
/** An onion heads for where the rider will be at most this much later. */
const FORESIGHT_SECONDS = 1.2;

const STATES: Record<OnionState, (world: World, onion: Foe) => void> = {
  walk(world, onion) {
    if (onion.kind === 'thief' && world.ticks % SECOND_THOUGHTS_TICKS === 0) onion.loot = likeliestLoot(world, onion);
    if (onion.loot && !canBeStolen(onion.loot)) onion.loot = undefined;
    turnToward(onion, onion.course, TURN_PER_SECOND);
    advance(onion, world.plan.onionSpeed);
    if (world.ticks % LOOKS_EVERY_TICKS === 0) look(world, onion);
  },
  crouch(_, onion) {
    turnToward(onion, bearing(onion, onion.loot ?? foresee(onion.quarry, 0.3, onion.goal)), TURN_PER_SECOND * 2);
    if (onion.stateSeconds === 0) enter(onion, 'lunge', ONION.lungeSeconds);
  },
  lunge(world, onion) {
    advance(onion, world.plan.onionSpeed * ONION.lungeSpeedShare);
    onion.attackSeconds = ONION.lungeEvery;
    if (!grab(world, onion) && onion.stateSeconds === 0) enter(onion, 'walk');
  },
  dazed(_, onion) {
    if (onion.stateSeconds === 0) enter(onion, 'walk');
  },
  flee(world, onion) {
    turnToward(onion, bearing(CENTRE, onion), TURN_PER_SECOND);
    advance(onion, world.plan.onionSpeed * ONION.lootSpeedShare);
    if (distance(CENTRE, onion) < world.valley.radius - onion.radius || !onion.loot) return;
    onion.gone = onion.loot.gone = true;
    emit(world.events, 'escaped', onion);
  },
};

export function moveOnion(world: World, onion: Foe): void {
  STATES[onion.state as OnionState](world, onion);
}

function look(world: World, onion: Foe): void {
  const gap = distance(onion, onion.loot ?? onion.quarry);
  onion.course = bearing(onion, onion.loot ?? foresee(onion.quarry, Math.min(FORESIGHT_SECONDS, gap / 20), onion.goal));
  if (grab(world, onion) || onion.loot?.state === 'free') return;
  if (gap > ONION.lungeFrom + onion.quarry.speed * ONION.crouchSeconds || onion.attackSeconds > 0) return;
  enter(onion, 'crouch', ONION.crouchSeconds);
  emit(world.events, 'snarl', onion);
}

function canBeStolen({ state }: Pickle): boolean {
  return state === 'free' || state === 'roped';
}

function likeliestLoot({ pickles }: World, thief: Foe): Pickle | undefined {
  let best: Pickle | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const pickle of pickles) {
    const cost = length(pickle.x - thief.x, pickle.z - thief.z) * (pickle.state === 'roped' ? ONION.ropedLure : 1);
    if (!canBeStolen(pickle) || cost >= bestCost) continue;
    best = pickle;
    bestCost = cost;
  }
  return best;
}

function grab({ events }: World, thief: Foe): boolean {
  const { loot } = thief;
  if (!loot || !canBeStolen(loot) || length(loot.x - thief.x, loot.z - thief.z) > thief.radius + PICKLE.radius * 2)
    return false;
  emit(events, 'stolen', loot, Number(loot.state === 'roped'), loot.owner);
  setPickleState(loot, 'stolen');
  enter(thief, 'flee');
  return true;
}

export function carryLoot({ state, loot, x, z, heading }: Foe): void {
  if (state !== 'flee' || !loot) return;
  loot.x = x;
  loot.z = z;
  loot.heading = heading;
}

export function dropLoot(world: World, thief: Foe): void {
  if (thief.state === 'flee' && thief.loot) {
    setPickleState(thief.loot, 'free');
    emit(world.events, 'rescued', thief.loot);
  }
  thief.loot = undefined;
}
