import { CALLOUTS, type Callout } from '../../../../shared/city-breaker/protocol';
import { turnBetween } from '../../../../shared/runtime/math';
import { targetRadius } from '../city/city';
import { CONFIG } from '../config';
import { bearing, CENTRE, distance, relative } from '../geometry';
import { bombsight, canRelease, isGuiding } from './bombing';
import { atollPrey, onOurTail } from './fighters';
import { groundAhead } from './flight';
import { nextWaypoint } from './navigation';
import type { Plane, Raid } from './state';
import { canMark } from './stations';

const { autopilot: AUTOPILOT, flight: FLIGHT, calls: CALLS } = CONFIG;

export const sightOnTarget = (raid: Raid) =>
  distance(bombsight(raid), raid.course.aim) < targetRadius(raid.course.target) * CONFIG.bombs.sightedWithin;

function onTheRun(raid: Raid): boolean {
  const { along } = relative(bombsight(raid), raid.flight.heading, raid.course.aim);
  return (
    canRelease(raid) &&
    raid.course.leg !== 'home' &&
    along > -AUTOPILOT.margin &&
    distance(raid.flight, raid.course.aim) < AUTOPILOT.markAt
  );
}

/** On the run: -1 or 1 if the target will pass to the left or right of the sight, else 0. */
function sideOfTarget(raid: Raid): number {
  if (!onTheRun(raid)) return 0;
  const { flight } = raid;
  const { aim } = raid.course;
  const { along, across } = relative(bombsight(raid), flight.heading, aim);
  // A turn goes on while the pilot reacts. Calls that ignored it would have them weave across the line.
  const miss = across - distance(flight, aim) * flight.bank * FLIGHT.turnRate * CALLS.foresight;
  const allowed = targetRadius(raid.course.target) * CALLS.onLine + Math.max(0, along) * CALLS.slackPerMetre;
  const side = Math.sign(across);
  return across * side > allowed && miss * side > allowed ? side : 0;
}

const offCourse = (raid: Raid) => turnBetween(raid.flight.heading, bearing(raid.flight, nextWaypoint(raid)));

const APPLIES: Record<Callout, (raid: Raid, lead: Plane) => boolean> = {
  none: () => false,
  pullUp: ({ city, flight }) =>
    flight.altitude + flight.pitch * FLIGHT.pullUpCredit <
    groundAhead(city, flight, flight.speed) + FLIGHT.pullUpMargin,
  fire: (_, lead) => lead.fire !== undefined && lead.bottles > 0,
  steerBomb: isGuiding,
  release: (raid) => raid.bay.doors === 1 && canRelease(raid) && sightOnTarget(raid),
  missile: (raid) => raid.defence.missiles.some((missile) => missile.prey),
  wave: (raid) => typeof raid.wave === 'object',
  hydraulics: (_, lead) => lead.hydraulics === 'out',
  doors: (raid) => !raid.bay.doorsWanted && onTheRun(raid),
  leak: (_, lead) => lead.leaking,
  atoll: (raid) => atollPrey(raid) !== undefined && raid.force.flying.some((plane) => plane.aircraft.role === 'escort'),
  turret: (raid) => !raid.arms.jammed && onOurTail(raid) !== undefined,
  mark: (raid) => canMark(raid) && onTheRun(raid),
  nudgeLeft: (raid) => sideOfTarget(raid) < 0,
  nudgeRight: (raid) => sideOfTarget(raid) > 0,
  lineUp: onTheRun,
  low: (raid) => raid.flight.clearance < FLIGHT.toneBelow,
  locked: (raid) => raid.defence.batteries.some((battery) => battery.lock > CONFIG.sam.warnAt),
  coned: (raid) => raid.defence.coned,
  hung: (raid, lead) => lead.hung && distance(CENTRE, raid.flight) > AUTOPILOT.clearOfCity,
  closeDoors: (raid) =>
    raid.bay.doorsWanted &&
    raid.course.leg === 'home' &&
    raid.force.flying.every((plane) => plane.dropsDone >= raid.bay.drops.length),
  fuel: (_, lead) => lead.fuel < FLIGHT.lowFuel,
  overshot: (raid) => raid.course.leg === 'around',
  turnLeft: (raid) => offCourse(raid) < -CALLS.offCourse,
  turnRight: (raid) => offCourse(raid) > CALLS.offCourse,
  inbound: (raid) => raid.course.leg !== 'home',
  home: () => true,
};

/** The one thing that matters most right now. */
export function callout(raid: Raid): Callout {
  const [lead] = raid.force.flying;
  return (lead && CALLOUTS.find((name) => APPLIES[name](raid, lead))) ?? 'none';
}
