import { type Action, type Callout, channels } from '../../../../shared/city-breaker/protocol';
import { type Input, idleInput, STICK_STEPS } from '../../../../shared/runtime/input';
import { turnBetween } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, least, relative } from '../geometry';
import { answer, guideOnto, headingToBomb, holdHeight, steerFor } from '../raid/autopilot';
import { barrageAhead, berth, sideToPass } from '../raid/barrage';
import { bombsight, canRelease, isFilming, isGuiding } from '../raid/bombing';
import { callout } from '../raid/callouts';
import { type Controls, handsOff } from '../raid/controls';
import { onOurTail } from '../raid/fighters';
import { nextWaypoint } from '../raid/navigation';
import type { Raid } from '../raid/state';
import { hasMarker } from '../raid/stations';

const { ace: ACE } = CONFIG;

/** The key that each callout teaches. */
// biome-ignore format: a short table
const ANSWERS: Partial<Record<Callout, Action>> = {
  fire: 'extinguish', hydraulics: 'hydraulics', leak: 'isolate', doors: 'doors', closeDoors: 'doors', atoll: 'atoll', mark: 'mark',
};

/** The heading away from whatever threatens the formation most. */
function evasion(raid: Raid): number | undefined {
  const { flight } = raid;
  const missile = raid.defence.missiles.find((one) => one.prey);
  if (missile) {
    const beams = [-1, 1].map((side) => bearing(flight, missile.site) + (side * Math.PI) / 2);
    return least(beams, (beam) => Math.abs(turnBetween(flight.heading, beam)));
  }
  if (raid.defence.wave) return bearing(raid.defence.wave, flight);
  const barrage = barrageAhead(raid);
  if (!barrage) return undefined;
  const room = berth(raid);
  const onward = bearing(flight, nextWaypoint(raid));
  const { along, across } = relative(flight, onward, barrage);
  const sameSide = across * relative(flight, flight.heading, barrage).across > 0;
  if (along < 0 || (sameSide && Math.abs(across) > room)) return undefined;
  if (Math.abs(relative(flight, flight.heading, barrage).across) > room) return flight.heading;
  const beside = bearing(flight, barrage) + (sideToPass(raid, barrage) * Math.PI) / 2;
  return bearing(flight, ahead(barrage, beside, room * ACE.overturn));
}

function fly(raid: Raid, committed: boolean): Controls {
  const { flight, course } = raid;
  const controls = handsOff();
  const straightOn = course.leg === 'around' || isFilming(raid);
  controls.steer = straightOn ? 0 : steerFor(raid, bearing(flight, nextWaypoint(raid)));
  controls.climb = holdHeight(raid);
  controls.throttle = course.leg === 'home' ? 1 : -Math.sign(Math.round(flight.throttle * 4));
  for (const complication of raid.complications) {
    const markerWillDo = complication.kind === 'decoy' && (complication.answered || hasMarker(raid));
    if (complication.stage === 'on' && !markerWillDo) answer(raid, complication, controls, ACE.underCloud);
  }
  const heading = committed ? headingToBomb(raid, course.aim) : evasion(raid);
  if (heading !== undefined) controls.steer = steerFor(raid, heading);
  return isGuiding(raid) ? { ...controls, ...guideOnto(raid, course.aim) } : controls;
}

const inWholeSteps = (axis: number) => Math.round(axis * STICK_STEPS) / STICK_STEPS;

/** A skilled pilot who acts on what the screen shows, through the stick and keys that a player has. */
export function ace(raid: Raid): Input<Action> {
  const input = idleInput(channels.actions);
  const press = (action: Action) => {
    input.held[action] = input.pressed[action] = true;
  };
  const { flight, course, bay, force, defence } = raid;
  const committed = canRelease(raid) && course.leg === 'run' && distance(flight, course.aim) < ACE.commitAt;
  const { steer, climb, throttle, trigger, taps } = fly(raid, committed);
  input.stickX = inWholeSteps(steer);
  input.stickY = inWholeSteps(-climb);
  input.held.faster = throttle > 0;
  input.held.slower = throttle < 0;
  input.held.fire = trigger;
  input.held.turret = onOurTail(raid) !== undefined;
  for (const tap of taps) press(tap);

  const call = callout(raid);
  const key = ANSWERS[call];
  if (key) press(key);
  if (committed && !bay.doorsWanted) press('doors');
  const dropping = committed || call === 'closeUp' || force.flying.some((plane) => plane.dropsDone < bay.drops.length);
  if (dropping && force.formation !== 'tight') press('tight');
  if (!dropping && course.leg === 'home' && force.formation !== 'normal') press('normal');
  if (defence.missiles.some((one) => one.prey && distance(one, flight) < CONFIG.autopilot.chaffAt)) press('chaff');
  if (committed && bay.doors === 1 && relative(bombsight(raid), flight.heading, course.aim).along < 10) press('fire');
  if (force.flying[0]?.hung && distance(CENTRE, flight) > CONFIG.autopilot.clearOfCity) {
    input.held.doors = input.pressed.doors = !bay.doorsWanted;
    if (bay.doors === 1) press('fire');
  }
  return input;
}
