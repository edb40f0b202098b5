import { turnBetween } from '../../../../shared/runtime/math';
import { distance, type Point, pointFrom } from '../bodies';
import { isAirborne } from '../foes/foe';
import { isUnderTrain } from '../places/train';
import { DEVIL } from '../places/tuning';
import { mountOf } from '../player/riding';
import { KING, MOUNTS, ONION_TANK } from '../tuning';
import { CENTRE, gapTo, type Obstacle, obstaclesNear } from '../valley';
import type { Rider, World } from '../world';

const SWERVES = [0, 0.35, -0.35, 0.7, -0.7, 1.1, -1.1, 1.6, -1.6, 2.3, -2.3];
const LOOK_AHEAD = [3, 6, 10];
const TRAIN_BERTH = 4;

/** The course nearest to the wanted one that runs into the least trouble. */
export function steerClear(world: World, rider: Rider, wanted: number, goalDistance: number, wary: boolean): number {
  let best = wanted;
  let least = Number.POSITIVE_INFINITY;
  for (const swerve of SWERVES) {
    const course = wanted + swerve;
    let cost = Math.abs(swerve) + Math.abs(turnBetween(rider.heading, course)) * 0.3;
    for (const metres of LOOK_AHEAD) {
      if (cost >= least) break;
      const spot = pointFrom(rider, course, metres);
      if (metres < goalDistance) cost += scenery(world, rider, spot);
      if (wary && rider.tankSeconds === 0) cost += danger(world, spot);
      if (wary) cost += hazards(world, rider, spot, metres);
    }
    if (cost >= least) continue;
    best = course;
    least = cost;
  }
  return best;
}

function scenery({ valley }: World, rider: Rider, spot: Point): number {
  const { radius } = mountOf(rider);
  const blocked = obstaclesNear(valley, spot).some(
    (one) => !one.broken && !givesWay(one, rider) && gapTo(one, spot) < radius + 0.5,
  );
  return blocked || distance(spot, CENTRE) > valley.radius ? 1.5 : 0;
}

function givesWay({ kind }: Obstacle, { tankSeconds }: Rider): boolean {
  return kind === 'fence' || (kind === 'pillar' && tankSeconds > 0);
}

/** The train, and a dust devil that would rob the ropes. */
function hazards({ train, valley, devils }: World, rider: Rider, spot: Point, metres: number): number {
  const seconds = metres / MOUNTS.horse.fastest;
  if (train && valley.railway && isUnderTrain(train, valley.railway, spot, TRAIN_BERTH, seconds)) return 6;
  const robbed = rider.towed.length > 0 && devils.some((devil) => distance(devil, spot) < DEVIL.radius + 3);
  return robbed ? 1.5 : 0;
}

function danger({ foes, shells }: World, spot: Point): number {
  let sum = 0;
  const shun = (place: Point, radius: number) => {
    sum += Math.max(0, 1 - distance(spot, place) / radius) * 4;
  };
  for (const foe of foes) {
    if (isAirborne(foe)) shun(foe.goal, KING.stompRadius + 4);
    else shun(foe, foe.radius * 1.6 + 3);
    if (foe.state === 'windUp' || foe.state === 'charge') shun(pointFrom(foe, foe.heading, 10), 9);
  }
  for (const shell of shells) if (!shell.gunner) shun(shell, ONION_TANK.blastRadius + 3);
  return sum;
}
