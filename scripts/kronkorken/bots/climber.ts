import { CLIMB, type Climb } from '../../../src/worker/kronkorken/rules/climb';
import { ledgeX, wayTo } from '../../../src/worker/kronkorken/rules/climb-course';

/** Skipping a ledge is tried only with this much time to spare. */
const SKIP_CAUTION_TICKS = 14;

/** Steers for the highest ledge that this bounce can reach, and lets go in time to stop over it. */
export function steer(climb: Climb): -1 | 0 | 1 {
  const summit = climb.y + Math.max(0, climb.speedY) ** 2 / (2 * CLIMB.gravity);
  const target = climb.route.findLast((ledge, index) => {
    if (ledge.y > summit - 3) return false;
    const ticksLeft =
      (climb.speedY + Math.sqrt(climb.speedY ** 2 + 2 * CLIMB.gravity * (climb.y - ledge.y))) / CLIMB.gravity;
    return (
      Math.abs(wayTo(climb.x, ledgeX(ledge, climb.ticks + ticksLeft))) - ledge.width / 2 <
      (ticksLeft - (index > climb.ledge + 1 ? SKIP_CAUTION_TICKS : 0)) * CLIMB.speed + CLIMB.footReach
    );
  });
  if (!target) return 0;
  const way = wayTo(climb.x, ledgeX(target, climb.ticks + 10)) - climb.speedX * 4;
  return Math.abs(way) < 6 ? 0 : way < 0 ? -1 : 1;
}
