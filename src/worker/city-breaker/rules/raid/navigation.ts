import type { Point } from '../../../../shared/city-breaker/places';
import { CONFIG } from '../config';
import { ahead, bearing, CENTRE, distance, relative } from '../geometry';
import { bombsight, canRelease } from './bombing';
import { type Course, type Raid, say } from './state';

const { autopilot: AUTOPILOT, land: LAND } = CONFIG;
/** The raid ends this far beyond the ring, so that one which starts on it does not end at once. */
const CLEAR_OF_RING = 150;

export function nextWaypoint({ course, plan }: Raid): Point {
  const { leg, aim } = course;
  if (leg === 'home') return ahead(plan.route.exit, bearing(CENTRE, plan.route.exit), CLEAR_OF_RING * 4);
  return leg === 'in' ? plan.route.turn : aim;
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
  if (leg !== raid.course.leg) say(raid, REPORTS[leg]);
  raid.course.leg = leg;
}

export function hasLeft(raid: Raid): boolean {
  const beyond = distance(CENTRE, raid.flight) - LAND.ring;
  return beyond > (raid.course.leg === 'home' ? CLEAR_OF_RING : LAND.ring / 4);
}
