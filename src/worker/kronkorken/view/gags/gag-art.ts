import type { Point } from '../../../../shared/kronkorken/layout';
import { clamp, lerp } from '../../../../shared/runtime/math';
import type { Pixels } from '../pixels/pixels';
import type { Actor } from '../scenery';

/** One moment of a gag. */
export interface Take {
  /** How much of it has passed, from 0 to 1. */
  t: number;
  time: number;
  /** Where someone's feet are before the gag moves them. */
  placeOf(id: string): Point;
}

export interface GagArt {
  /** The spot that the camera closes in on, if any. */
  closeUp?(take: Take): Point;
  /** What each of these people does instead of their usual business. */
  cast?: Record<string, (take: Take, actor: Actor) => Partial<Actor>>;
  draw(p: Pixels, take: Take): void;
}

/** 0 until `from`, 1 after `to`. */
export const during = (t: number, from: number, to: number) => clamp((t - from) / (to - from), 0, 1);

export const within = (t: number, from: number, to: number) => t > from && t < to;

/** A point of a throw from one place to another. */
export function thrown(from: Point, to: Point, share: number, height: number): Point {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share) - Math.sin(share * Math.PI) * height];
}

const FACE_HEIGHT = 38;

export function faceOf({ placeOf }: Take, id: string): Point {
  const [x, y] = placeOf(id);
  return [x, y - FACE_HEIGHT];
}

/** A close-up that holds the king and someone else. */
export const withKing = (id: string) => (take: Take) => thrown(faceOf(take, id), faceOf(take, 'king'), 0.4, 0);

export const shiver = ({ time }: Take, { place: [x, y] }: Actor): Point => [x + Math.round(Math.sin(time * 50)), y];
