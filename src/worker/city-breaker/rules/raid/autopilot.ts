import type { Point } from '../../../../shared/city-breaker/places';
import { asin } from '../../../../shared/runtime/exact-math';
import { clamp, turnBetween } from '../../../../shared/runtime/math';
import { sharpness } from '../campaign/wing';
import { CONFIG } from '../config';
import { bearing, CENTRE, distance, mean, relative } from '../geometry';
import { bombsight, canRelease, isGuiding, murk } from './bombing';
import { canSignal, inNoseSight } from './complications/outward';
import { type Controls, handsOff } from './controls';
import { inTrouble } from './damage';
import { atollPrey, onOurTail } from './fighters';
import { orderedAltitude } from './flight';
import { nextWaypoint } from './navigation';
import type { Complication, Plane, Raid } from './state';
import { canMark } from './stations';

const { autopilot: AUTOPILOT } = CONFIG;

export const steerFor = (raid: Raid, heading: number) =>
  clamp(turnBetween(raid.flight.heading, heading) * AUTOPILOT.gain, -1, 1);

/** The heading that lays the bombsight, and not the aircraft, on a point. */
export function headingToBomb(raid: Raid, aim: Point): number {
  const { flight } = raid;
  const { across } = relative(flight, flight.heading, bombsight(raid));
  return bearing(flight, aim) - asin(clamp(across / distance(flight, aim), -1, 1));
}

export const climbTo = ({ flight }: Raid, altitude: number) =>
  clamp((altitude - flight.altitude) / CONFIG.flight.climbRate, -1, 1);

export function holdHeight(raid: Raid): number {
  const { city, flight, course } = raid;
  return climbTo(raid, orderedAltitude(city, flight, course.height, flight.speed));
}

/** Works the controls as a complication asks, over whatever they were doing. `lookFrom` is the altitude to go down to. */
export function answer(raid: Raid, complication: Complication, controls: Controls, lookFrom: number): void {
  const { kind } = complication;
  if (kind === 'straggler') controls.throttle = -1;
  if ((kind === 'cloud' || kind === 'decoy') && raid.course.leg !== 'home' && !isGuiding(raid)) {
    controls.climb = Math.min(controls.climb, climbTo(raid, lookFrom));
  }
  if (kind === 'pathfinder' || kind === 'scout') controls.steer = steerFor(raid, bearing(raid.flight, complication));
  if (kind === 'pathfinder' && canSignal(raid, complication)) controls.taps.push('mark');
  if (kind === 'scout') {
    controls.throttle = 1;
    controls.trigger = inNoseSight(raid, complication);
  }
}

/** The stick that walks the guided bombs in the air onto a point. */
export function guideOnto(raid: Raid, aim: Point): Pick<Controls, 'steer' | 'climb'> {
  const ours = raid.bay.bombs.filter((bomb) => bomb.ours);
  const middle = { x: mean(ours, ({ to }) => to.x), y: mean(ours, ({ to }) => to.y) };
  const { along, across } = relative(middle, raid.flight.heading, aim);
  return {
    steer: clamp(across / CONFIG.bombs.guideSpeed, -1, 1),
    climb: clamp(along / CONFIG.bombs.guideSpeed, -1, 1),
  };
}

/** Where the leading crew believes the target to be. */
function believedAim(raid: Raid, lead: Plane, share = 1): Point {
  const { aim, aimError } = raid.course;
  const { flight } = raid;
  const error =
    (AUTOPILOT.error + flight.clearance * AUTOPILOT.errorPerMetre) *
    murk(raid) *
    (1 - sharpness(lead.aircraft) * CONFIG.bombs.skillAid);
  return { x: aim.x + aimError.x * error * share, y: aim.y + aimError.y * error * share };
}

function bombRun(raid: Raid, lead: Plane, controls: Controls): void {
  const { flight } = raid;
  const aim = believedAim(raid, lead);
  controls.steer = steerFor(raid, headingToBomb(raid, aim));
  if (distance(flight, aim) < AUTOPILOT.markAt && canMark(raid)) controls.taps.push('mark');
  const { along, across } = relative(bombsight(raid), flight.heading, aim);
  const onAim =
    along < (flight.speed * raid.tickSeconds) / 2 && along > -AUTOPILOT.margin && Math.abs(across) < AUTOPILOT.margin;
  if (onAim && raid.bay.doors === 1) controls.taps.push('fire');
}

/** A steady crew that flies the plan by the book: it drops chaff, but never weaves, beams or dodges. */
export function autopilot(raid: Raid, lead: Plane): Controls {
  const { flight } = raid;
  const { leg } = raid.course;
  const controls = handsOff();
  const { taps } = controls;
  const bombing = leg === 'run' && canRelease(raid);
  controls.climb = holdHeight(raid);
  controls.throttle = -Math.sign(Math.round(flight.throttle * 4));
  if (isGuiding(raid)) Object.assign(controls, guideOnto(raid, believedAim(raid, lead, AUTOPILOT.guidedError)));
  else if (bombing) bombRun(raid, lead, controls);
  else if (leg !== 'around') controls.steer = steerFor(raid, bearing(flight, nextWaypoint(raid)));

  const jettisoning = lead.hung && distance(CENTRE, flight) > AUTOPILOT.clearOfCity;
  const othersDropping = raid.force.flying.some((plane) => plane.dropsDone < raid.bay.drops.length);
  const doorsNeeded =
    jettisoning ||
    othersDropping ||
    (bombing && distance(flight, raid.course.aim) < AUTOPILOT.doorsAt + flight.altitude / 3);
  if (doorsNeeded !== raid.bay.doorsWanted) taps.push('doors');
  if (jettisoning && raid.bay.doors === 1) taps.push('fire');
  if (bombing && raid.bay.mode === 'single') taps.push('mode');

  if (inTrouble(lead) && raid.seconds - raid.pilot.hurtAt > AUTOPILOT.reaction) taps.push('fix');
  const closing = raid.defence.missiles.some(
    (missile) => missile.prey && distance(missile, missile.prey) < AUTOPILOT.chaffAt,
  );
  if (closing && raid.seconds - raid.arms.chaffAt > AUTOPILOT.chaffEvery) taps.push('chaff');
  if (raid.defence.fighters.length > 0) {
    if (raid.seconds - raid.arms.atollAt > AUTOPILOT.atollEvery && atollPrey(raid)) taps.push('atoll');
    controls.turret = onOurTail(raid)?.firing ?? false;
  }
  for (const complication of raid.complications) {
    const { ordered, stage } = complication;
    if (ordered && stage === 'on') answer(raid, complication, controls, CONFIG.complications.cloud.under);
  }
  return controls;
}
