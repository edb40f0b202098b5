import { cos, sin } from '../../../shared/runtime/exact-math';
import { clamp } from '../../../shared/runtime/math';
import type { Point } from './bodies';

/** A straight stretch with its middle at `x` and `z`. */
export interface Strip extends Point {
  heading: number;
  halfLength: number;
  /** One metre along the heading. */
  alongX: number;
  alongZ: number;
}

export function stripAt({ x, z }: Point, heading = 0, halfLength = 0): Strip {
  return { x, z, heading, halfLength, alongX: sin(heading), alongZ: cos(heading) };
}

/** Metres from the strip's middle along its heading. */
export function along(strip: Strip, point: Point): number {
  return (point.x - strip.x) * strip.alongX + (point.z - strip.z) * strip.alongZ;
}

/** Metres to the left of the strip's line. */
export function aside(strip: Strip, point: Point): number {
  return (point.x - strip.x) * strip.alongZ - (point.z - strip.z) * strip.alongX;
}

export function spotOn(strip: Strip, metresAlong: number, metresAside = 0): Point {
  return {
    x: strip.x + strip.alongX * metresAlong + strip.alongZ * metresAside,
    z: strip.z + strip.alongZ * metresAlong - strip.alongX * metresAside,
  };
}

/** Whether a point lies on a rectangle, or within a margin of it. */
export function covers(patch: Strip & { halfWidth: number }, point: Point, margin = 0): boolean {
  return (
    Math.abs(aside(patch, point)) < patch.halfWidth + margin &&
    Math.abs(along(patch, point)) < patch.halfLength + margin
  );
}

const nearest: Point = { x: 0, z: 0 };

/** The strip's point that is nearest to another. Every call returns the same object, since ticks make no garbage. */
export function nearestOn(strip: Strip, point: Point): Point {
  const metres = strip.halfLength === 0 ? 0 : clamp(along(strip, point), -strip.halfLength, strip.halfLength);
  nearest.x = strip.x + strip.alongX * metres;
  nearest.z = strip.z + strip.alongZ * metres;
  return nearest;
}
