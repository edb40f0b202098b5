import { nameOf, type Point } from '../../../../shared/city-breaker/places';
import { CONFIG } from '../config';
import { CENTRE, distance, relative } from '../geometry';
import { bombsight, canRelease } from './bombing';
import { heightFlown } from './flight';
import { type Course, type Raid, say } from './state';
import { safestWayOut } from './threats';

const { autopilot: AUTOPILOT, land: LAND } = CONFIG;
/** The raid ends this far beyond the ring, so that one which starts on it does not end at once. */
const CLEAR_OF_RING = 150;

export function nextWaypoint({ course, plan }: Raid): Point {
  const { leg, aim, exit } = course;
  if (leg !== 'home') return leg === 'in' ? plan.route.turn : aim;
  const beyond = 1 + (CLEAR_OF_RING * 4) / distance(CENTRE, exit);
  return { x: exit.x * beyond, y: exit.y * beyond };
}

function nextLeg(raid: Raid): Course['leg'] {
  const { leg, aim } = raid.course;
  const { flight, plan } = raid;
  const range = distance(flight, aim);
  if (leg === 'home' || (plan.mission === 'strike' && !canRelease(raid))) return 'home';
  if (plan.mission === 'recon' && range < CONFIG.intel.strikeStrip) return 'home';
  if (leg === 'in') {
    const turned = distance(flight, plan.route.turn) < AUTOPILOT.reachedWithin;
    // A pilot who cuts the corner is on the run as well.
    return turned || (!raid.pilot.auto && range < distance(plan.route.turn, aim)) ? 'run' : 'in';
  }
  if (leg === 'around') return range > AUTOPILOT.goAround ? 'run' : 'around';
  if (plan.mission === 'recon' || range > AUTOPILOT.doorsAt) return 'run';
  return relative(bombsight(raid), flight.heading, aim).along < -AUTOPILOT.overshoot ? 'around' : 'run';
}

const REPORTS: Record<Course['leg'], string> = {
  in: '',
  run: 'Turning onto the target.',
  around: 'No drop. Going round again.',
  home: 'Turning for home.',
};

export function navigate(raid: Raid): void {
  const leg = nextLeg(raid);
  if (leg === raid.course.leg) return;
  say(raid, REPORTS[leg]);
  raid.course.leg = leg;
  if (leg !== 'home') return;
  raid.course.reached = true;
  raid.course.heightFlown ??= heightFlown(raid);
}

export function abort(raid: Raid): void {
  const { course, flight } = raid;
  if (course.leg === 'home') return;
  course.leg = 'home';
  course.heightFlown ??= heightFlown(raid);
  course.exit = safestWayOut(course.threats, flight, course.height);
  say(raid, 'Abort. All aircraft leave by the shortest safe way.');
}

export const canDivert = (raid: Raid) => raid.course.leg !== 'home' && canRelease(raid) && raid.bay.drops.length === 0;

export function divert(raid: Raid): void {
  const { course } = raid;
  if (!canDivert(raid)) return;
  [course.target, course.alternate] = [course.alternate, course.target];
  course.aim = course.briefed[course.target];
  course.leg = 'run';
  raid.bay.markedUntil = 0;
  say(raid, `Diverting to ${nameOf(course.target)}.`);
}

export function hasLeft(raid: Raid): boolean {
  const beyond = distance(CENTRE, raid.flight) - LAND.ring;
  return beyond > (raid.course.leg === 'home' ? CLEAR_OF_RING : LAND.ring / 4);
}
