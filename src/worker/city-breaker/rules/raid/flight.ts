import { keysOf, type Point } from '../../../../shared/city-breaker/places';
import type { Height } from '../../../../shared/city-breaker/plan';
import { cos, sin } from '../../../../shared/runtime/exact-math';
import { clamp, lerp, moveToward } from '../../../../shared/runtime/math';
import type { City } from '../city/city';
import { groundHeight } from '../city/land';
import { CONFIG } from '../config';
import { ahead, least } from '../geometry';
import type { Controls } from './controls';
import { lose } from './damage';
import { trailStep } from './formation';
import { every, type Plane, type Raid, TRAIL_STEP } from './state';

const { flight: FLIGHT, damage: DAMAGE } = CONFIG;
const TURNS: Record<Plane['hydraulics'], number> = { sound: 1, out: DAMAGE.stiffTurn, backup: DAMAGE.backupTurn };

/** The highest ground that the next few seconds will cross. */
export function groundAhead(city: City, from: Point & { heading: number }, speed: number): number {
  let highest = 0;
  for (const seconds of FLIGHT.lookAhead) {
    const { x, y } = ahead(from, from.heading, seconds * speed);
    highest = Math.max(highest, groundHeight(city.land, x, y));
  }
  return highest;
}

export function orderedAltitude(city: City, from: Point & { heading: number }, height: Height, speed: number): number {
  return CONFIG.heights[height] + (height === 'low' ? groundAhead(city, from, speed) : 0);
}

/** The planners' height that is nearest to the one now flown. */
export function heightFlown({ flight }: Raid): Height {
  const { heights } = CONFIG;
  return least(keysOf(heights), (name) =>
    Math.abs(heights[name] - (name === 'low' ? flight.clearance : flight.altitude)),
  );
}

/** A formation is as fast as its slowest type. */
export function cruiseSpeed(raid: Raid): number {
  return raid.force.flying.reduce((slowest, plane) => Math.min(slowest, plane.cruise), 999);
}

export function fly(
  raid: Raid,
  lead: Plane,
  { steer, climb, throttle }: Pick<Controls, 'steer' | 'climb' | 'throttle'>,
): void {
  const { flight, tickSeconds: dt } = raid;
  const { trail } = raid.force;
  const { x, y, altitude, heading, flown } = flight;
  flight.bank = moveToward(flight.bank, steer, FLIGHT.rollRate * dt);
  flight.pitch = moveToward(flight.pitch, climb, FLIGHT.pitchRate * dt);
  flight.throttle = clamp(flight.throttle + throttle * FLIGHT.throttleRate * dt, -1, 1);
  const drag =
    flight.pitch * FLIGHT.climbDrag + raid.bay.doors * FLIGHT.doorDrag + lead.deadEngines * FLIGHT.deadEngineDrag;
  const wanted = cruiseSpeed(raid) * (1 + flight.throttle * FLIGHT.throttleSpeed - drag);
  flight.speed = lerp(flight.speed, wanted, FLIGHT.acceleration * dt);
  flight.heading += flight.bank * FLIGHT.turnRate * TURNS[lead.hydraulics] * dt;
  flight.altitude = Math.min(FLIGHT.ceiling, flight.altitude + flight.pitch * FLIGHT.climbRate * dt);
  flight.x += cos(flight.heading) * flight.speed * dt;
  flight.y += sin(flight.heading) * flight.speed * dt;
  flight.flown += flight.speed * dt;

  flight.clearance = flight.altitude - groundHeight(raid.city.land, flight.x, flight.y);
  if (flight.clearance <= 0) {
    lose(raid, lead, 'flew into the ground');
    // Those behind see it happen, and pull up.
    flight.altitude += FLIGHT.bounce - flight.clearance;
    flight.clearance = FLIGHT.bounce;
    flight.pitch = 1;
  }

  while (trail.length * TRAIL_STEP <= flight.flown) {
    const share = (trail.length * TRAIL_STEP - flown) / (flight.flown - flown);
    trail.push(
      trailStep(
        lerp(x, flight.x, share),
        lerp(y, flight.y, share),
        lerp(altitude, flight.altitude, share),
        lerp(heading, flight.heading, share),
      ),
    );
  }
  if (every(raid, 2)) raid.course.track.push({ x: flight.x, y: flight.y });
}
