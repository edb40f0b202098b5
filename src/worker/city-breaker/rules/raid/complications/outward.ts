import { isSite } from '../../../../../shared/city-breaker/places';
import { sin } from '../../../../../shared/runtime/exact-math';
import { TAU, turnBetween } from '../../../../../shared/runtime/math';
import { inland } from '../../city/land';
import { CONFIG } from '../../config';
import { ahead, bearing, CENTRE, distance, least, relative } from '../../geometry';
import { surname } from '../damage';
import { cruiseSpeed } from '../flight';
import { type Complication, emit, type Raid, rangeFrom, say } from '../state';
import { place, type Script } from './script';

const { cloud: CLOUD, decoy: DECOY, pathfinder: PATHFINDER, scout: SCOUT, toldAt } = CONFIG.complications;

const nearsTarget = (raid: Raid) => raid.course.leg !== 'home' && rangeFrom(raid, raid.course.aim) < toldAt;
const hasSettledIn = (raid: Raid) => raid.course.leg !== 'home' && raid.seconds > CONFIG.complications.settleSeconds;
const isStrike = (raid: Raid) => raid.plan.mission === 'strike';
const isBombingDone = ({ bay, course, force }: Raid) =>
  course.leg === 'home' && force.flying.every((plane) => plane.dropsDone >= bay.drops.length);

export const isLowEnoughToSee = ({ flight }: Raid) => flight.altitude < CLOUD.base;
export const pathfinderOf = ({ force }: Raid) => force.planes.filter((plane) => plane.aircraft.role === 'pathfinder');

/** From above it, the navigator can only reckon where the target lies, and every crew aims worse. */
export const cloud: Script = {
  weight: (raid) => (isStrike(raid) && raid.plan.height !== 'low' ? raid.conditions.weather.cloud * CLOUD.weight : 0),
  isDue: nearsTarget,
  begin(raid, complication) {
    place(complication, raid.course.aim);
    return `Cloud over the target, base ${CLOUD.base} m.`;
  },
  tick(raid, complication) {
    const { course, bay } = raid;
    const briefed = course.briefed[course.target];
    if (distance(briefed, complication) > CLOUD.radius) return 'Cloud hid the target, and the wing went elsewhere.';
    if (bay.drops.length === 0) complication.answered = isLowEnoughToSee(raid);
    const done = isBombingDone(raid);
    const error = complication.answered || done ? 0 : CLOUD.reckoning;
    course.aim = { x: briefed.x + course.aimError.y * error, y: briefed.y - course.aimError.x * error };
    if (!done) return undefined;
    if (bay.dropped === 0) return 'Cloud hid the target.';
    return complication.answered
      ? 'Cloud hid the target, and the wing went under it.'
      : 'Cloud hid the target, and the wing bombed blind through it.';
  },
};

function emptiestPlaceNear({ city, course }: Raid) {
  const places = Array.from({ length: DECOY.places }, (_, index) =>
    ahead(course.aim, (index / DECOY.places) * TAU, DECOY.offset),
  );
  return least(places, (at) =>
    inland(city.land, at) < DECOY.radius ? Infinity : city.blocksNear(at, DECOY.radius).length,
  );
}

/** Fires lit to draw the bombs. A marker dropped from close by shows them for what they are, and so does flying low. */
export const decoy: Script = {
  weight: (raid) => Number(isStrike(raid) && isSite(raid.course.target) && raid.conditions.light < DECOY.darkBelow),
  isDue: nearsTarget,
  begin(raid, complication) {
    place(complication, raid.conditions.decoy ?? emptiestPlaceNear(raid));
    return 'Two sets of fires ahead. One must be a decoy.';
  },
  tick(raid, complication) {
    const close = rangeFrom(raid, raid.course.aim) < DECOY.markWithin;
    const marked = raid.events.some(({ kind }) => kind === 'flare');
    if (!complication.answered && close && (marked || isLowEnoughToSee(raid))) {
      complication.answered = true;
      say(raid, 'The other fires are oil in trenches. All crews ignore them.');
    }
    if (!isBombingDone(raid)) return undefined;
    const fooled = complication.progress;
    if (fooled === 0) return 'The city lit decoy fires, and no crew bombed them.';
    return `The city lit decoy fires, and ${fooled === 1 ? 'one crew' : `${fooled} crews`} bombed them.`;
  },
};

/** It circles beside the route with the only markers, until it sees a signal flare. */
export const pathfinder: Script = {
  weight: (raid) => Number(pathfinderOf(raid).length === 1),
  isDue: (raid) => pathfinderOf(raid).some((plane) => raid.force.flying.indexOf(plane) > 0),
  begin(raid, complication) {
    const { flight, force, course } = raid;
    const awayFromTarget = -Math.sign(turnBetween(flight.heading, bearing(flight, course.aim))) || 1;
    place(complication, ahead(flight, flight.heading + awayFromTarget * PATHFINDER.offCourse, PATHFINDER.metres));
    force.flying = force.flying.filter((plane) => plane.aircraft.role !== 'pathfinder');
    return 'Pathfinder: we have lost you. Circling until you show a flare.';
  },
  tick(raid, complication) {
    if (complication.answered) {
      const { across } = relative(raid.flight, raid.flight.heading, complication);
      for (const plane of pathfinderOf(raid)) Object.assign(plane, { back: 0, side: across });
      raid.force.flying = raid.force.planes.filter(
        (plane) => raid.force.flying.includes(plane) || plane.aircraft.role === 'pathfinder',
      );
      say(raid, 'Pathfinder: we see your flare. Joining up.');
      return 'The pathfinder lost the formation, and was fetched back.';
    }
    if (raid.course.leg !== 'home' && rangeFrom(raid, complication) < PATHFINDER.givesUpAt) return undefined;
    say(raid, `${pathfinderOf(raid).map(surname)} is going home. There will be no marker.`);
    return 'The pathfinder lost the formation, and nobody marked the target.';
  },
};

export const canSignal = (raid: Raid, lost: Complication) => rangeFrom(raid, lost) < PATHFINDER.seesWithin;

export function signal(raid: Raid, lost: Complication): void {
  lost.answered = true;
  emit(raid, 'flare', raid.flight);
}

export const inNoseSight = (raid: Raid, prey: Complication) =>
  rangeFrom(raid, prey) < CONFIG.guns.range &&
  Math.abs(turnBetween(raid.flight.heading, bearing(raid.flight, prey))) < CONFIG.guns.noseCone;

/** A piston aircraft, too cool for an Atoll, runs ahead of the raid to report its strength. The nose guns drive it off. */
export const scout: Script = {
  weight: () => SCOUT.weight,
  isDue: hasSettledIn,
  begin(raid, complication) {
    const { flight } = raid;
    place(complication, ahead(flight, flight.heading + SCOUT.offCourse, SCOUT.metres));
    return 'A scout ahead of us, running for the city.';
  },
  tick(raid, complication) {
    const { course, defence, tickSeconds } = raid;
    const jink = sin(raid.seconds * SCOUT.jinkRate) * SCOUT.jink;
    complication.heading = bearing(raid.plan.route.entry, raid.plan.route.turn) + jink;
    place(complication, ahead(complication, complication.heading, cruiseSpeed(raid) * tickSeconds));
    if (raid.arms.shooting === 'nose' && inNoseSight(raid, complication)) complication.progress += tickSeconds;
    if (complication.progress >= SCOUT.burstSeconds) {
      defence.alert = Math.min(defence.alert, SCOUT.alertLeft);
      say(raid, 'The scout has dived away. They have lost our track.');
      return 'A scout found the raid, and was driven off before it could report.';
    }
    const arrived =
      raid.seconds > complication.since + SCOUT.seconds || distance(CENTRE, complication) < SCOUT.safeWithin;
    if (!arrived && course.leg !== 'home') return undefined;
    defence.alert = 1;
    say(raid, 'The scout has got through. They are waiting for us.');
    return 'A scout found the raid, and the defences were ready for it.';
  },
};
