import { atan2, cos, sin } from '../../../shared/runtime/exact-math';
import { clamp, length, turnBetween } from '../../../shared/runtime/math';
import { TICK } from './tuning';

export interface Point {
  x: number;
  z: number;
}

/** Something that moves on the valley floor. A heading of 0 faces +z, and a left turn raises it. */
export interface Body extends Point {
  heading: number;
  /** Where it was a tick ago, for drawing between ticks. */
  lastX: number;
  lastZ: number;
  lastHeading: number;
  /** Metres covered, which set the beat of its gait. */
  travelled: number;
}

export function bodyAt({ x, z }: Point, heading: number): Body {
  return { x, z, heading, lastX: x, lastZ: z, lastHeading: heading, travelled: 0 };
}

export function remember(body: Body): void {
  body.travelled += length(body.x - body.lastX, body.z - body.lastZ);
  body.lastX = body.x;
  body.lastZ = body.z;
  body.lastHeading = body.heading;
}

/** It sees so many kinds of point that V8 boxes each number that it reads. What runs for every body uses `length`. */
export function distance(from: Point, to: Point): number {
  return length(to.x - from.x, to.z - from.z);
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.x - from.x, to.z - from.z);
}

/** How far a point lies off a heading, to either side. */
export function offHeading(from: Point, heading: number, to: Point): number {
  return Math.abs(turnBetween(heading, bearing(from, to)));
}

export function pointFrom(from: Point, heading: number, metres: number): Point {
  return { x: from.x + sin(heading) * metres, z: from.z + cos(heading) * metres };
}

export function turnToward(body: Body, heading: number, perSecond: number): void {
  body.heading += clamp(turnBetween(body.heading, heading), -perSecond * TICK, perSecond * TICK);
}

export function advance(body: Body, speed: number): void {
  body.x += sin(body.heading) * speed * TICK;
  body.z += cos(body.heading) * speed * TICK;
}

/** Moves a point straight away from another until they are `gap` apart. Returns whether it had to. */
export function pushClear(point: Point, from: Point, gap: number): boolean {
  const apart = length(point.x - from.x, point.z - from.z);
  if (apart >= gap) return false;
  point.x = apart > 0 ? from.x + ((point.x - from.x) * gap) / apart : from.x + gap;
  point.z = apart > 0 ? from.z + ((point.z - from.z) * gap) / apart : from.z;
  return true;
}

/** Moves a point straight toward another until it is within `reach`. Returns whether it had to. */
export function pullWithin(point: Point, of: Point, reach: number): boolean {
  const apart = length(point.x - of.x, point.z - of.z);
  if (apart <= reach) return false;
  point.x = of.x + ((point.x - of.x) * reach) / apart;
  point.z = of.z + ((point.z - of.z) * reach) / apart;
  return true;
}

/** A timer after one more tick. It rests at exactly 0. */
export function countDown(seconds: number): number {
  return seconds < TICK * 1.5 ? 0 : seconds - TICK;
}

/** Drops what is gone from a list, in place and in order. */
export function sweep(list: { gone: boolean }[]): void {
  let kept = 0;
  for (const item of list) if (!item.gone) list[kept++] = item;
  if (kept < list.length) list.length = kept;
}
