import { countDown, distance, offHeading, pushClear } from '../bodies';
import { emitAt, type GameEvent } from '../events';
import { setPickleState } from '../pickles';
import { mountOf } from '../player/riding';
import { breakStreak } from '../streak';
import { CANNON, SAUCE } from '../tuning';
import { CENTRE, keepInTheOpen } from '../valley';
import type { Pickle, Rider, Shell, World } from '../world';
import { RIVALRY } from './tuning';

/** Armour keeps off buckshot and ropes alike, and nobody catches a rider on Hot Sauce. */
export function isFairGame(rider: Rider): boolean {
  const shielded = rider.guardedSeconds > 0 || rider.tankSeconds > 0 || rider.sauceSeconds > 0;
  return (
    !shielded && rider.towed.length > 0 && rider.unloadSeconds === 0 && distance(rider, CENTRE) > RIVALRY.sanctuary
  );
}

export function mayRustle(rider: Rider, pickle: Pickle): boolean {
  const { owner } = pickle;
  if (pickle.state !== 'roped' || !owner || owner === rider || pickle.age < RIVALRY.settleSeconds) return false;
  return isFairGame(owner) && distance(rider, pickle) < RIVALRY.rustleReach;
}

/** A rider who has just lost a pickle cannot rope it straight back. */
export function fumbleLasso(_: World, rider: Rider): boolean {
  if (rider.guardedSeconds <= RIVALRY.guardedSeconds - RIVALRY.fumbleSeconds) return false;
  rider.ringed = rider.thrownAt = undefined;
  rider.throwSeconds = 0;
  return true;
}

export function hitRivals(world: World, gunner: Rider, shell?: Shell): boolean {
  let hit = false;
  for (const rider of world.riders) {
    const struck = shell ? rider !== gunner && distance(shell, rider) < CANNON.blastRadius : rider === gunner.rival;
    if (struck && isFairGame(rider)) knockLoose(world, rider, shell ? 'cannon' : 'shotgun', gunner);
    hit ||= struck;
  }
  return hit;
}

function knockLoose({ events }: World, rider: Rider, by: keyof typeof RIVALRY.loosened, attacker?: Rider): void {
  for (const pickle of rider.towed.slice(-RIVALRY.loosened[by])) setPickleState(pickle, 'free');
  rider.guardedSeconds = RIVALRY.guardedSeconds;
  rider.speed *= RIVALRY.speedKept;
  emitAt(events, 'winged', rider, attacker?.seat ?? -1);
}

/** What rivals do to each other in a tick, besides throwing and shooting. */
export function clash(world: World): void {
  const { riders, events } = world;
  for (const rider of riders) rider.guardedSeconds = countDown(rider.guardedSeconds);
  for (let index = 0; index < events.count; index++) {
    const { name, value, rider } = events.slots[index] as GameEvent;
    if (name === 'rustled') sufferTheft(world, riders[value] as Rider);
    if (name === 'cry' && rider) shrugOffTear(world, rider);
  }
  for (let turn = 0; turn < riders.length; turn++) {
    const rider = riders[(world.ticks + turn) % riders.length] as Rider;
    for (const other of riders) if (other !== rider) giveWay(world, rider, other);
    scorch(world, rider);
  }
  for (const rider of riders) rider.rival = rivalInSights(world, rider);
}

/** A streak would otherwise run away with the round, and leave its rivals nothing to do about it. */
function sufferTheft(world: World, victim: Rider): void {
  victim.guardedSeconds = RIVALRY.guardedSeconds;
  breakStreak(world, victim);
}

/** Nobody sits a Showdown out: a tear costs a pickle and the streak, and is then forgotten. */
function shrugOffTear(world: World, rider: Rider): void {
  rider.tears = 0;
  if (rider.towed.length > 0 && rider.unloadSeconds === 0) knockLoose(world, rider, 'tear');
}

function giveWay(world: World, rider: Rider, other: Rider): void {
  const { radius } = mountOf(rider);
  if (rider.tankSeconds > 0 || !pushClear(rider, other, radius + mountOf(other).radius)) return;
  keepInTheOpen(world.valley, rider, radius, rider.leapSeconds > 0);
  if (other.tankSeconds > 0 && isFairGame(rider)) knockLoose(world, rider, 'tank', other);
}

function scorch(world: World, rider: Rider): void {
  if (!isFairGame(rider)) return;
  for (const flame of world.flames) {
    if (flame.seconds === 0 || flame.seat === rider.seat || distance(flame, rider) > SAUCE.flameRadius) continue;
    knockLoose(world, rider, 'fire', world.riders[flame.seat]);
    return;
  }
}

/** The nearest rival with something to lose, unless an onion is nearer still. */
function rivalInSights({ riders }: World, rider: Rider): Rider | undefined {
  let best: Rider | undefined;
  let nearest = rider.tankSeconds > 0 ? RIVALRY.cannonReach : RIVALRY.shotgunReach;
  if (rider.mark) nearest = Math.min(nearest, distance(rider, rider.mark));
  for (const other of riders) {
    const gap = distance(rider, other);
    if (other === rider || gap > nearest || !isFairGame(other)) continue;
    if (offHeading(rider, rider.heading, other) > RIVALRY.cone) continue;
    best = other;
    nearest = gap;
  }
  return best;
}
