import { type Action, channels } from '../../../../shared/city-breaker/protocol';
import { sin } from '../../../../shared/runtime/exact-math';
import { type Input, idleInput } from '../../../../shared/runtime/input';
import { turnBetween } from '../../../../shared/runtime/math';
import { CONFIG } from '../config';
import { bearing, CENTRE, distance, least, relative } from '../geometry';
import { guideOnto, headingToBomb, holdHeight, steerFor } from '../raid/autopilot';
import { bombsight, canRelease, isGuiding } from '../raid/bombing';
import { callout } from '../raid/callouts';
import { onOurTail } from '../raid/fighters';
import { nextWaypoint } from '../raid/navigation';
import type { Raid } from '../raid/state';

const { ace: ACE } = CONFIG;

/** The key that each callout teaches. */
// biome-ignore format: a short table
const ANSWERS: Partial<Record<ReturnType<typeof callout>, Action>> = {
  fire: 'extinguish', hydraulics: 'hydraulics', leak: 'isolate', doors: 'doors', closeDoors: 'doors', atoll: 'atoll', mark: 'mark',
};

function course(raid: Raid, committed: boolean): number {
  const { flight } = raid;
  const { leg } = raid.course;
  const missile = raid.defence.missiles.find((one) => one.prey);
  if (committed) return headingToBomb(raid, raid.course.aim);
  const onward = leg === 'around' ? flight.heading : bearing(flight, nextWaypoint(raid));
  if (missile) {
    const beams = [-1, 1].map((side) => bearing(flight, missile.site) + (side * Math.PI) / 2);
    return least(beams, (beam) => Math.abs(turnBetween(flight.heading, beam)));
  }
  if (typeof raid.wave === 'object') return bearing(raid.wave, flight);
  return onward + (raid.defence.shells.length > 0 ? sin(raid.seconds * ACE.weaveRate) * ACE.weave : 0);
}

/** A skilled pilot who acts on what the screen shows, through the stick and keys that a player has. */
export function ace(raid: Raid): Input<Action> {
  const input = idleInput(channels.actions);
  const press = (action: Action) => {
    input.held[action] = input.pressed[action] = true;
  };
  const { flight } = raid;
  const { flying } = raid.force;
  const committed = canRelease(raid) && raid.course.leg === 'run' && distance(flight, raid.course.aim) < ACE.commitAt;
  const stick = isGuiding(raid)
    ? guideOnto(raid, raid.course.aim)
    : { steer: steerFor(raid, course(raid, committed)), climb: holdHeight(raid) };
  input.stickX = stick.steer;
  input.stickY = -stick.climb;
  input.held.turret = onOurTail(raid) !== undefined;
  input.held.faster = raid.course.leg === 'home';

  const answer = ANSWERS[callout(raid)];
  if (answer) press(answer);
  if (committed && !raid.bay.doorsWanted) press('doors');
  const dropping = committed || flying.some((plane) => plane.dropsDone < raid.bay.drops.length);
  if (raid.force.formation !== (dropping ? 'tight' : 'normal')) press(dropping ? 'tight' : 'normal');
  if (raid.defence.missiles.some((one) => one.prey && distance(one, flight) < CONFIG.autopilot.chaffAt)) press('chaff');
  if (committed && raid.bay.doors === 1 && relative(bombsight(raid), flight.heading, raid.course.aim).along < 10)
    press('fire');
  if (flying[0]?.hung && distance(CENTRE, flight) > CONFIG.autopilot.clearOfCity) {
    input.held.doors = input.pressed.doors = !raid.bay.doorsWanted;
    if (raid.bay.doors === 1) press('fire');
  }
  return input;
}
