import { CALLOUTS, type Callout } from '../../../../shared/city-breaker/protocol';
import { targetRadius } from '../city/city';
import { CONFIG } from '../config';
import { CENTRE, distance, relative } from '../geometry';
import { bombsight, canRelease, isGuiding } from './bombing';
import { atollPrey, onOurTail } from './fighters';
import { groundAhead } from './flight';
import type { Plane, Raid } from './state';
import { canMark } from './stations';

const { autopilot: AUTOPILOT, flight: FLIGHT } = CONFIG;

export const sightOnTarget = (raid: Raid) =>
  distance(bombsight(raid), raid.aim) < targetRadius(raid.target) * CONFIG.bombs.sightedWithin;

function onTheRun(raid: Raid): boolean {
  const { along } = relative(bombsight(raid), raid.flight.heading, raid.aim);
  return (
    canRelease(raid) &&
    raid.leg !== 'home' &&
    along > -AUTOPILOT.margin &&
    distance(raid.flight, raid.aim) < AUTOPILOT.markAt
  );
}

const APPLIES: Record<Callout, (raid: Raid, lead: Plane) => boolean> = {
  none: () => false,
  pullUp: ({ city, flight }) =>
    flight.altitude + flight.pitch * FLIGHT.pullUpCredit <
    groundAhead(city, flight, flight.speed) + FLIGHT.pullUpMargin,
  fire: (_, lead) => lead.fire !== undefined && lead.bottles > 0,
  steerBomb: isGuiding,
  release: (raid) => raid.doors === 1 && canRelease(raid) && sightOnTarget(raid),
  missile: (raid) => raid.missiles.some((missile) => missile.prey),
  wave: (raid) => typeof raid.wave === 'object',
  hydraulics: (_, lead) => lead.hydraulics === 'out',
  doors: (raid) => !raid.doorsWanted && onTheRun(raid),
  leak: (_, lead) => lead.leaking,
  atoll: (raid) => atollPrey(raid) !== undefined && raid.flying.some((plane) => plane.aircraft.role === 'escort'),
  turret: (raid) => !raid.jammed && onOurTail(raid) !== undefined,
  mark: (raid) => canMark(raid) && onTheRun(raid),
  lineUp: onTheRun,
  low: (raid) => raid.flight.clearance < FLIGHT.toneBelow,
  locked: (raid) => raid.batteries.some((battery) => battery.lock > CONFIG.sam.warnAt),
  coned: (raid) => raid.coned,
  hung: (raid, lead) => lead.hung && distance(CENTRE, raid.flight) > AUTOPILOT.clearOfCity,
  closeDoors: (raid) =>
    raid.doorsWanted && raid.leg === 'home' && raid.flying.every((plane) => plane.dropsDone >= raid.drops.length),
  fuel: (_, lead) => lead.fuel < FLIGHT.lowFuel,
  turnBack: (raid) => raid.leg === 'around',
  inbound: (raid) => raid.leg !== 'home',
  home: () => true,
};

/** The one thing that matters most right now. */
export function callout(raid: Raid): Callout {
  const [lead] = raid.flying;
  return (lead && CALLOUTS.find((name) => APPLIES[name](raid, lead))) ?? 'none';
}
