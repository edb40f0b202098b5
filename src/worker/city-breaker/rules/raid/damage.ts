import { chance, random } from '../../../../shared/runtime/random';
import { CONFIG } from '../config';
import { emit, type Plane, type Raid, say } from './state';

const { damage: DAMAGE, flight: FLIGHT } = CONFIG;

export const surname = ({ aircraft }: Plane) => aircraft.crew.split(' ').at(-1);

export function lose(raid: Raid, plane: Plane, cause: string): void {
  if (plane.lostTo) return;
  const wasLeading = plane === raid.force.flying[0];
  plane.lostTo = cause;
  raid.force.flying = raid.force.flying.filter((other) => other !== plane);
  emit(raid, 'lost', plane);
  say(raid, `${surname(plane)} is gone: ${cause}.`);
  const [next] = raid.force.flying;
  if (wasLeading && next) say(raid, `${surname(next)} has the lead.`);
}

export function hurt(raid: Raid, plane: Plane, damage: number, cause: string): void {
  if (plane.lostTo) return;
  plane.hull -= (damage * raid.conditions.danger) / CONFIG.aircraft[plane.aircraft.role].hull;
  const leading = plane === raid.force.flying[0];
  emit(raid, 'hit', plane, Number(leading));
  if (leading) raid.pilot.hurtAt = raid.seconds;
  if (plane.hull <= 0) {
    lose(raid, plane, cause);
    return;
  }
  const luck = random(raid.rng);
  if (luck < DAMAGE.fire) {
    plane.fire ??= DAMAGE.fireSeconds;
    say(raid, `${surname(plane)}: engine fire.`);
  } else if (luck < DAMAGE.fire + DAMAGE.leak) plane.leaking = true;
  else if (luck < DAMAGE.fire + DAMAGE.leak + DAMAGE.hydraulics) plane.hydraulics = 'out';
}

/** Each returns whether there was anything for it to cure, and each has its price. */
export const REMEDIES = {
  extinguish(plane: Plane): boolean {
    if (plane.fire === undefined || plane.bottles === 0) return false;
    plane.bottles--;
    plane.deadEngines++;
    plane.fire = undefined;
    return true;
  },
  hydraulics(plane: Plane): boolean {
    if (plane.hydraulics !== 'out') return false;
    plane.hydraulics = 'backup';
    return true;
  },
  isolate(plane: Plane): boolean {
    if (!plane.leaking) return false;
    plane.leaking = false;
    plane.fuel -= DAMAGE.isolating;
    return true;
  },
  /** The most urgent of the three. */
  fix: (plane: Plane): boolean => REMEDIES.extinguish(plane) || REMEDIES.hydraulics(plane) || REMEDIES.isolate(plane),
};

export const inTrouble = (plane: Plane) => plane.fire !== undefined || plane.leaking || plane.hydraulics === 'out';

/** Fuel burns and fires grow. The other crews help themselves; the leader's waits for the word. */
export function wearAndTear(raid: Raid): void {
  const { tickSeconds: dt } = raid;
  const { flying } = raid.force;
  const burn = (1 + raid.flight.throttle * FLIGHT.throttleThirst) / FLIGHT.fuelSeconds;
  for (const plane of flying) {
    plane.fuel -= (burn + (plane.leaking ? DAMAGE.leakRate : 0)) * dt;
    if (plane.fuel <= 0) lose(raid, plane, 'ran out of fuel');
    if (plane.fire !== undefined) {
      plane.fire -= dt;
      if (plane.fire <= 0) lose(raid, plane, 'an engine fire reached the tanks');
    }
    if (plane !== flying[0] && inTrouble(plane) && chance(raid.rng, DAMAGE.crewRemedy * dt)) REMEDIES.fix(plane);
  }
}
