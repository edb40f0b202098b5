import { clamp, turnBetween } from '../../../../shared/runtime/math';
import { random } from '../../../../shared/runtime/random';
import { inSight } from '../city/land';
import { CONFIG } from '../config';
import { ahead, bearing, least, relative, scattered, sum } from '../geometry';
import { nextWaypoint } from './navigation';
import { type Barrage, emit, type Raid, rangeFrom } from './state';
import { weightOfFire } from './threats';

const { barrage: BARRAGE, flak: FLAK } = CONFIG;

/** Heavy flak fills a box of sky on the formation's course. Whoever sees it coming can fly round it, or over. */
export function layBarrages(raid: Raid, seconds: number): void {
  const { city, course, defence, flight } = raid;
  defence.nextBarrage -= seconds;
  // Over the target a barrage could not be dodged, and the city's own guns have the raid to themselves.
  if (defence.nextBarrage > 0 || (course.leg === 'run' && rangeFrom(raid, course.aim) < BARRAGE.sparesRunWithin))
    return;
  const firing = defence.heavyFlak.filter(
    (at) => rangeFrom(raid, at) < BARRAGE.range && inSight(city.land, at, flight, flight.altitude),
  );
  if (firing.length === 0) return;
  const from = least(firing, (at) => rangeFrom(raid, at));
  const weight = sum(firing, (at) => weightOfFire(rangeFrom(raid, at)));
  const { x, y } = ahead(flight, flight.heading, flight.speed * BARRAGE.warning);
  const thinning = Math.min(1, CONFIG.heights.med / flight.altitude);
  const rate = weight * BARRAGE.shellsPerSecond * thinning;
  defence.barrages.push({ x, y, altitude: flight.altitude, from, laidAt: raid.seconds, rate });
  defence.nextBarrage = BARRAGE.every;
  emit(raid, 'barrage', from);
}

export function fireBarrages(raid: Raid, seconds: number): void {
  const { defence, rng } = raid;
  if (defence.barrages.length === 0) return;
  const burstsAt = raid.seconds + FLAK.flightSeconds;
  defence.barrages = defence.barrages.filter(({ laidAt }) => raid.seconds < laidAt + BARRAGE.warning + BARRAGE.lasts);
  for (const barrage of defence.barrages) {
    const { altitude, from, laidAt, rate } = barrage;
    const sinceOpening = burstsAt - laidAt - BARRAGE.warning;
    if (sinceOpening < -BARRAGE.early || sinceOpening > BARRAGE.lasts) continue;
    for (let shells = Math.floor(rate * seconds + random(rng)); shells > 0; shells--) {
      const { x, y } = scattered(rng, barrage, BARRAGE.radius / 2);
      defence.shells.push({ x, y, altitude, from, burstsAt, heavy: true });
    }
  }
}

/** The barrage that the leader has still to pass. */
export function barrageAhead(raid: Raid): Barrage | undefined {
  const { flight } = raid;
  return raid.defence.barrages.find(
    (barrage) =>
      Math.abs(barrage.altitude - flight.altitude) < BARRAGE.depth &&
      relative(flight, flight.heading, barrage).along > 0,
  );
}

/** The room that the whole formation needs to pass a barrage. */
export const berth = (raid: Raid) => BARRAGE.radius + BARRAGE.margin + CONFIG.formation[raid.force.formation].side;

/** -1 or 1 to pass a barrage on the left or the right: the side that we are on already, or else the one toward our goal. */
export function sideToPass(raid: Raid, barrage: Barrage): number {
  const { flight } = raid;
  const { across } = relative(flight, flight.heading, barrage);
  const toGoal = clamp(turnBetween(flight.heading, bearing(flight, nextWaypoint(raid))), -1, 1);
  return Math.sign(toGoal - across / BARRAGE.leaning) || 1;
}
