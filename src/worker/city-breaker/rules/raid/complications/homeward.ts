import { isBomber } from '../../../../../shared/city-breaker/plan';
import { chance } from '../../../../../shared/runtime/random';
import { CONFIG } from '../../config';
import { ahead, CENTRE, least } from '../../geometry';
import { lose, surname } from '../damage';
import { addFighter } from '../fighters';
import { cruiseSpeed } from '../flight';
import { type Raid, rangeFrom, say } from '../state';
import type { Script } from './script';

const { straggler: STRAGGLER, pursuit: PURSUIT } = CONFIG.complications;

const wingmen = ({ force }: Raid) => force.flying.slice(1).filter((plane) => isBomber(plane.aircraft.role));
const hasBombed = ({ bay, course }: Raid) => course.leg === 'home' && bay.dropped > 0 && bay.bombs.length === 0;

function pounce(raid: Raid, side: number): void {
  const { flight } = raid;
  addFighter(raid, ahead(flight, flight.heading + Math.PI + side * PURSUIT.spread, PURSUIT.metres), flight.altitude);
}

/** The leader's last bomb is sure to hang: `followDrops` sees to that. */
export const hung: Script = {
  weight: ({ force }) => Number((force.flying[0]?.bombs ?? 0) > 1),
  isDue: ({ force }) => force.flying[0]?.hung ?? false,
  begin: () => 'It must not fall on the streets, and we cannot land with it.',
  tick(raid) {
    if (raid.force.planes.every((plane) => !plane.hung)) {
      return rangeFrom(raid, CENTRE) > CONFIG.autopilot.clearOfCity
        ? 'A bomb hung up, and was let go clear of the city.'
        : 'A bomb hung up, and was let go over the city.';
    }
    return raid.over ? 'A bomb hung up, and was never shaken loose.' : undefined;
  },
};

export const isCovering = (raid: Raid) => raid.flight.speed < cruiseSpeed(raid) * STRAGGLER.coveredBelow;

/** A bomber loses an engine. Its crew restarts it if the formation slows down and stays with it. */
export const straggler: Script = {
  weight: (raid) => (wingmen(raid).length > 0 ? STRAGGLER.weight : 0),
  isDue: (raid) => hasBombed(raid) && wingmen(raid).length > 0,
  begin(raid, complication) {
    const plane = least(wingmen(raid), ({ back }) => back);
    complication.plane = raid.force.planes.indexOf(plane);
    return `${surname(plane)}: an engine has stopped. We cannot keep up.`;
  },
  tick(raid, complication) {
    const { flight, force, tickSeconds } = raid;
    const plane = force.planes[complication.plane ?? -1];
    if (!plane) return undefined;
    const name = surname(plane);
    if (plane.lostTo) return `${name} lost an engine and did not come home.`;
    if (!isCovering(raid)) plane.lag += (flight.speed - cruiseSpeed(raid) * STRAGGLER.speed) * tickSeconds;
    else {
      if (complication.progress === 0 && raid.conditions.fightersFly) pounce(raid, 1);
      complication.progress += tickSeconds;
    }
    if (complication.progress >= STRAGGLER.restartSeconds || plane === force.flying[0] || raid.over) {
      plane.lag = 0;
      say(raid, `${name}: she is turning again. Thank you for waiting.`);
      return `${name} lost an engine, and was brought home in the formation.`;
    }
    if (plane.lag < STRAGGLER.leftBehindAt) return undefined;
    say(raid, `${name} is out of sight behind us.`);
    if (raid.conditions.fightersFly && chance(raid.rng, STRAGGLER.caught * raid.conditions.danger)) {
      lose(raid, plane, 'left behind, and caught by a fighter');
      return `${name} lost an engine, was left behind, and did not come home.`;
    }
    force.flying = force.flying.filter((other) => other !== plane);
    plane.hull *= STRAGGLER.hullLeft;
    return `${name} lost an engine, was left behind, and limped home alone.`;
  },
};

/** A standing patrol falls on the raid from behind as it leaves the city. */
export const pursuit: Script = {
  weight: (raid) => Number(raid.conditions.fightersFly),
  isDue: (raid) => raid.course.leg === 'home' && rangeFrom(raid, CENTRE) > PURSUIT.from,
  begin(raid, complication) {
    complication.progress = raid.force.planes.filter((plane) => plane.lostTo).length;
    pounce(raid, 1);
    if (raid.force.flying.length > 1) pounce(raid, -1);
    return 'A patrol has found us. Fighters astern.';
  },
  tick(raid, complication) {
    if (raid.defence.fighters.length > 0 && !raid.over) return undefined;
    const unhurt = raid.force.planes.filter((plane) => plane.lostTo).length === complication.progress;
    return `A patrol chased the raid home${unhurt ? ', and every aircraft got away from it' : ''}.`;
  },
};
