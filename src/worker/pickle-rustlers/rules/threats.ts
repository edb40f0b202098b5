import { length } from '../../../shared/runtime/math';
import { distance } from './bodies';
import { isAirborne } from './foes/foe';
import { isUnderTrain } from './places/train';
import { KING, ONION_TANK } from './tuning';
import type { Foe, Rider, World } from './world';

/** Metres of warning: of an onion that walks, of one that pounces, and beyond a blast or the rails. */
const WARNING = { walking: 4, pouncing: 13, margin: 3 };
const TRAIN_WARNING_SECONDS = 1.2;

/** Whether something is about to make a rider cry. */
export function isThreatened({ foes, shells, train, valley, phase }: World, rider: Rider): boolean {
  if (phase !== 'riding' || rider.tankSeconds > 0) return false;
  for (const foe of foes) if (menaces(foe, rider)) return true;
  for (const shell of shells) {
    if (!shell.gunner && distance(shell, rider) < ONION_TANK.blastRadius + WARNING.pouncing) return true;
  }
  return (
    !!train && !!valley.railway && isUnderTrain(train, valley.railway, rider, WARNING.margin, TRAIN_WARNING_SECONDS)
  );
}

function menaces(foe: Foe, rider: Rider): boolean {
  const { state } = foe;
  if (isAirborne(foe)) return distance(foe.goal, rider) < KING.stompRadius + WARNING.margin;
  if (state === 'windUp' || state === 'charge') return foe.quarry === rider;
  if (state === 'flee' || state === 'dazed' || state === 'stunned') return false;
  const pouncing = state === 'crouch' || state === 'lunge';
  return length(rider.x - foe.x, rider.z - foe.z) - foe.radius < (pouncing ? WARNING.pouncing : WARNING.walking);
}
