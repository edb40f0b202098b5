import { REWARDS } from '../../../shared/kronkorken/content/rewards';
import type { Cue } from '../../../shared/kronkorken/protocol';
import { clamp, moveToward } from '../../../shared/runtime/math';
import { type Course, FIELD_WIDTH, type Ledge, layCourse, ledgeX, levelAt, waspX, wayTo, wrap } from './climb-course';

/** In art pixels and ticks. A bounce on the flat lasts two beats. */
export const CLIMB = {
  gravity: 0.175,
  bounce: 4.7,
  springBounce: 8.4,
  speed: 2.3,
  grip: 0.3,
  footReach: 6,
  /** The screen's lower edge trails this far under the king's highest point. */
  trail: 140,
  summitClearance: 70,
  fallMargin: 24,
  floatSpeed: 2.2,
  /** Whoever steers this long without gaining height is carried some ledges on, so that every guest gets to the top. */
  mercy: { ticks: 480, ledges: 5 },
  sting: { reach: 11, height: 16, push: 3.6, ticks: 45 },
  magnet: { speed: 7, reach: 10 },
};

export interface Climb extends Course {
  level: number;
  ticks: number;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  /** The height of the screen's lower edge. */
  bottom: number;
  /** The route ledge that he last stood on. */
  ledge: number;
  bouncedAt: number;
  stungAt: number;
  /** After a fall, balloons carry him to this ledge. */
  floatingTo: Ledge | undefined;
  /** Ticks of steering since the screen last moved up. */
  struggle: number;
  found: number;
  arrived: boolean;
}

export function newClimb(seed: number, level: number, fromLedge = 0): Climb {
  const capCount = REWARDS[levelAt(level).captive].caps ?? 0;
  const course = layCourse(seed, level, capCount);
  const ledge = Math.min(fromLedge, course.route.length - 2);
  const start = course.route[ledge];
  const [x, y] = start ? [ledgeX(start, 0), start.y] : [FIELD_WIDTH / 2, 0];
  const caps = course.caps.filter((cap) => cap.y > y);
  const rest = {
    ticks: 0,
    struggle: 0,
    speedX: 0,
    speedY: 0,
    bouncedAt: 0,
    stungAt: -999,
    floatingTo: undefined,
    arrived: false,
  };
  return { ...course, ...rest, level, x, y, ledge, bottom: y - CLIMB.fallMargin, caps, found: capCount - caps.length };
}

/** @param steer From -1 for left to 1 for right. */
export function tickClimb(climb: Climb, steer: number, cue: (cue: Cue) => void): void {
  climb.ticks++;
  if (climb.floatingTo) {
    float(climb, climb.floatingTo);
    return;
  }
  const heightBefore = climb.y;
  climb.speedX = moveToward(climb.speedX, clamp(steer, -1, 1) * CLIMB.speed, CLIMB.grip);
  climb.speedY -= CLIMB.gravity;
  climb.x = wrap(climb.x + climb.speedX);
  climb.y += climb.speedY;
  followWithScreen(climb);
  if (climb.speedY < 0) land(climb, heightBefore, cue);
  meetWasps(climb, cue);
  attractCaps(climb, cue);
  if (steer !== 0) climb.struggle++;
  const fallen = climb.y < climb.bottom - CLIMB.fallMargin;
  if (fallen || climb.struggle > CLIMB.mercy.ticks) sendBalloons(climb, cue);
}

/** A spring can throw him far past the summit, which must stay on the screen to be landed on. */
function followWithScreen(climb: Climb): void {
  const summit = climb.route.at(-1)?.y ?? 0;
  const bottom = Math.min(climb.y - CLIMB.trail, summit - CLIMB.summitClearance);
  if (bottom <= climb.bottom) return;
  climb.bottom = bottom;
  climb.struggle = 0;
}

function sendBalloons(climb: Climb, cue: (cue: Cue) => void): void {
  const { route, bottom, struggle } = climb;
  const lowestSafe = route.findIndex((ledge) => ledge.y > bottom + CLIMB.fallMargin);
  climb.floatingTo = route[lowestSafe + (struggle > CLIMB.mercy.ticks ? CLIMB.mercy.ledges : 0)] ?? route.at(-1);
  if (struggle > CLIMB.mercy.ticks) climb.struggle = 0;
  cue('caught');
}

function land(climb: Climb, heightBefore: number, cue: (cue: Cue) => void): void {
  const underfoot = (ledge: Ledge) =>
    ledge.y <= heightBefore &&
    ledge.y >= Math.max(climb.y, climb.bottom) &&
    ledge.brokenAt === undefined &&
    Math.abs(wayTo(climb.x, ledgeX(ledge, climb.ticks))) <= ledge.width / 2 + CLIMB.footReach;
  const index = climb.route.findIndex(underfoot);
  const ledge = climb.route[index] ?? climb.pretzels.find(underfoot);
  if (!ledge) return;
  climb.y = ledge.y;
  climb.bouncedAt = climb.ticks;
  climb.speedY = ledge.kind === 'spring' ? CLIMB.springBounce : CLIMB.bounce;
  if (ledge.kind === 'pretzel') ledge.brokenAt = climb.ticks;
  else climb.ledge = index;
  climb.arrived = index === climb.route.length - 1;
  cue(ledge.kind === 'spring' ? 'spring' : ledge.kind === 'pretzel' ? 'crumble' : 'bounce');
}

function float(climb: Climb, ledge: Ledge): void {
  const way = wayTo(climb.x, ledgeX(ledge, climb.ticks));
  const above = ledge.y + CLIMB.footReach;
  climb.x = wrap(climb.x + clamp(way, -CLIMB.floatSpeed, CLIMB.floatSpeed));
  climb.y = moveToward(climb.y, above, CLIMB.floatSpeed * 0.75);
  followWithScreen(climb);
  climb.speedX = climb.speedY = 0;
  if (climb.y === above && Math.abs(way) <= CLIMB.floatSpeed) climb.floatingTo = undefined;
}

function meetWasps(climb: Climb, cue: (cue: Cue) => void): void {
  const { reach, height, push, ticks } = CLIMB.sting;
  if (climb.ticks - climb.stungAt < ticks) return;
  for (const wasp of climb.wasps) {
    const way = wayTo(waspX(wasp, climb.ticks), climb.x);
    if (Math.abs(way) > reach || Math.abs(wasp.y - climb.y - height) > height) continue;
    climb.speedX = way < 0 ? -push : push;
    climb.stungAt = climb.ticks;
    cue('sting');
  }
}

/** Kronkorken fly to their king once he is level with them, so that none can be left behind. */
function attractCaps(climb: Climb, cue: (cue: Cue) => void): void {
  const [cap] = climb.caps;
  const chest = climb.y + CLIMB.sting.height;
  if (!cap || cap.y > chest + CLIMB.magnet.reach) return;
  const { speed, reach } = CLIMB.magnet;
  cap.x = wrap(cap.x + clamp(wayTo(cap.x, climb.x), -speed, speed));
  cap.y = moveToward(cap.y, chest, speed);
  if (Math.abs(wayTo(cap.x, climb.x)) > reach || Math.abs(cap.y - chest) > reach) return;
  climb.caps.shift();
  climb.found++;
  cue('cap');
}

/** How much of the level is behind him, from 0 to 1. It goes by the screen, so it never falls back. */
export function shareClimbed({ bottom, route }: Climb): number {
  return clamp(bottom / ((route.at(-1)?.y ?? 0) - CLIMB.trail), 0, 1);
}
