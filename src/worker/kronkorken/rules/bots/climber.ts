import { CLIMB, type Climb } from '../climb';
import { type Ledge, ledgeX, wayTo } from '../climb-course';

/** Skipping a ledge is tried only with this much time to spare. */
const SKIP_CAUTION_TICKS = 14;

function canReach(climb: Climb, ledge: Ledge, index: number): boolean {
  const rise = Math.max(0, climb.speedY);
  if (ledge.y > climb.y + (rise * rise) / (2 * CLIMB.gravity) - 3) return false;
  const landingSpeed = Math.sqrt(climb.speedY * climb.speedY + 2 * CLIMB.gravity * (climb.y - ledge.y));
  const ticksLeft = (climb.speedY + landingSpeed) / CLIMB.gravity;
  const gap = Math.abs(wayTo(climb.x, ledgeX(ledge, climb.ticks + ticksLeft))) - ledge.width / 2;
  return gap < (ticksLeft - (index > climb.ledge + 1 ? SKIP_CAUTION_TICKS : 0)) * CLIMB.speed + CLIMB.footReach;
}

/** Steers for the highest ledge that this bounce can reach, and lets go in time to stop over it. */
export function steer(climb: Climb): -1 | 0 | 1 {
  const target = climb.route.filter((ledge, index) => canReach(climb, ledge, index)).at(-1);
  if (!target) return 0;
  const way = wayTo(climb.x, ledgeX(target, climb.ticks + 10)) - climb.speedX * 4;
  return Math.abs(way) < 6 ? 0 : way < 0 ? -1 : 1;
}
