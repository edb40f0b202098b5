import { CALLOUTS, type Callout } from '../../../../shared/city-breaker/protocol';
import type { ComplicationKind } from '../../../../shared/city-breaker/sortie';
import { turnBetween } from '../../../../shared/runtime/math';
import { targetRadius } from '../city/city';
import { CONFIG } from '../config';
import { bearing, CENTRE, distance, relative } from '../geometry';
import { barrageAhead, berth, sideToPass } from './barrage';
import { bombsight, canRelease, isBlind, isFilming, isGuiding } from './bombing';
import { isCovering } from './complications/homeward';
import { canSignal, inNoseSight, isLowEnoughToSee } from './complications/outward';
import { atollPrey, fighterInReach, onOurTail } from './fighters';
import { groundAhead } from './flight';
import { nextWaypoint } from './navigation';
import { type Complication, ongoing, type Plane, type Raid } from './state';
import { canMark, hasMarker } from './stations';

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

/** -1 or 1 while the formation must turn left or right to miss a barrage. The bomb run goes straight through. */
function breakAway(raid: Raid): number {
  const { flight } = raid;
  const barrage = barrageAhead(raid);
  if (!barrage || onTheRun(raid)) return 0;
  const headingSoon = flight.heading + flight.bank * FLIGHT.turnRate * CALLS.foresight;
  return Math.abs(relative(flight, headingSoon, barrage).across) < berth(raid) ? sideToPass(raid, barrage) : 0;
}

function whileOngoing(raid: Raid, kind: ComplicationKind, holds = (_: Raid, __: Complication) => true): boolean {
  const complication = ongoing(raid, kind);
  return complication !== undefined && holds(raid, complication);
}

const isFooled = (raid: Raid) => raid.course.leg !== 'home' && ongoing(raid, 'decoy')?.answered === false;
const shouldHoldMarker = (raid: Raid) =>
  isFooled(raid) && distance(raid.flight, raid.course.aim) > CONFIG.complications.decoy.markWithin;

const APPLIES: Record<Callout, (raid: Raid, lead: Plane) => boolean> = {
  none: () => false,
  pullUp: ({ city, flight }) =>
    flight.altitude + flight.pitch * FLIGHT.pullUpCredit <
    groundAhead(city, flight, flight.speed) + FLIGHT.pullUpMargin,
  fire: (_, lead) => lead.fire !== undefined && lead.bottles > 0,
  steerBomb: isGuiding,
  release: (raid) => raid.bay.doors === 1 && canRelease(raid) && sightOnTarget(raid),
  missile: (raid) => raid.defence.missiles.some((missile) => missile.prey),
  wave: (raid) => raid.defence.wave !== undefined,
  hydraulics: (_, lead) => lead.hydraulics === 'out',
  doors: (raid) => !raid.bay.doorsWanted && onTheRun(raid),
  leak: (_, lead) => lead.leaking,
  atoll: (raid) => atollPrey(raid) !== undefined && raid.force.flying.some((plane) => plane.aircraft.role === 'escort'),
  turret: (raid) => !raid.arms.jammed && onOurTail(raid) !== undefined,
  mark: (raid) => canMark(raid) && onTheRun(raid) && !shouldHoldMarker(raid),
  holdMarker: (raid) => hasMarker(raid) && shouldHoldMarker(raid),
  goUnder: (raid) =>
    raid.course.leg !== 'home' && !isLowEnoughToSee(raid) && (isBlind(raid) || (isFooled(raid) && !hasMarker(raid))),
  signal: (raid) => whileOngoing(raid, 'pathfinder', canSignal),
  fetch: (raid) => whileOngoing(raid, 'pathfinder'),
  strafe: (raid) => whileOngoing(raid, 'scout', inNoseSight),
  chase: (raid) => whileOngoing(raid, 'scout'),
  waitForStraggler: (raid) => whileOngoing(raid, 'straggler') && raid.flight.throttle > -1 && !isCovering(raid),
  covering: (raid) => whileOngoing(raid, 'straggler') && Math.abs(offCourse(raid)) < CALLS.offCourse,
  holdBomb: (_, lead) => lead.hung,
  breakLeft: (raid) => breakAway(raid) < 0,
  breakRight: (raid) => breakAway(raid) > 0,
  barrage: (raid) => barrageAhead(raid) !== undefined,
  camera: isFilming,
  closeUp: (raid) =>
    raid.force.formation !== 'tight' &&
    raid.force.flying.length > 1 &&
    onTheRun(raid) &&
    raid.conditions.day >= CONFIG.complications.fromDay,
  openOut: (raid) =>
    raid.force.formation === 'tight' && raid.course.leg === 'home' && raid.defence.fighters.length === 0,
  fighters: (raid) => fighterInReach(raid, CALLS.fightersWithin) !== undefined,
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

/** How far along the task is that a call asks the pilot to keep at, from 0 to 1. */
export function progressOf(raid: Raid, call: Callout): number {
  const { scout, straggler } = CONFIG.complications;
  if (call === 'camera') return raid.bay.filmed / CONFIG.camera.seconds;
  if (call === 'strafe' || call === 'chase') return (ongoing(raid, 'scout')?.progress ?? 0) / scout.burstSeconds;
  return call === 'covering' ? (ongoing(raid, 'straggler')?.progress ?? 0) / straggler.restartSeconds : 0;
}
