import type { Run } from '../../../shared/pickle-rustlers/save';
import { cos, sin } from '../../../shared/runtime/exact-math';
import { type Body, bodyAt, distance, type Point } from './bodies';
import { emptyDay } from './start-of-day';
import { CENTRE } from './valley';
import type { World } from './world';

/** No scenery stands this near the jar, where it would come between a scene and its camera. */
const CLEARED = 33;

/** A world that only looks like a day, for the title and the victory party. */
export function stageScene(
  run: Run,
  phase: 'title' | 'party',
  dusk: number,
  rider: Point & { heading: number },
): World {
  const world = emptyDay(run);
  const { valley } = world;
  valley.obstacles = valley.obstacles.filter((one) => one.kind === 'jar' || distance(one, CENTRE) > CLEARED);
  valley.cells = [];
  world.phase = phase;
  world.daylightSeconds *= 1 - dusk;
  world.kingLayers = 0;
  world.delivered = world.plan.quota;
  world.jarred = Array.from({ length: 10 }, (_, index) => index % 5 === 2);
  Object.assign(world.riders[0], bodyAt(rider, rider.heading));
  return world;
}

export function placeOnRing(body: Body, around: number, radius: number): void {
  body.x = sin(around) * radius;
  body.z = cos(around) * radius;
  body.heading = around + Math.PI / 2;
}
