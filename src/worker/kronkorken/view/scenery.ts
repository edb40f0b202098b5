import type { Look } from '../../../shared/kronkorken/content/look';
import type { Box, Point } from '../../../shared/kronkorken/layout';
import type { Adventure } from '../rules/adventure';
import type { Pose } from './people/figure';
import type { Lamp } from './pixels/light';
import type { Pixels } from './pixels/pixels';

export interface Moment {
  time: number;
  /** Beats at 135 BPM since the start. */
  beat: number;
  /** Between the last tick and the next, from 0 to 1. */
  alpha: number;
  flashes: boolean;
  adventure: Adventure | undefined;
}

export interface Actor {
  id?: string;
  look: Look;
  place: Point;
  mirrored?: boolean;
  pose?: Pose;
  /** Pixels above the ground. */
  lift?: number;
  hidden?: boolean;
  /** Changes each of the figure's pixels, or clears it. */
  recolour?(colour: number, x: number, y: number): number;
}

/** Something that people can stand behind. Those whose feet are above the box's lower edge do. */
export interface Prop {
  box: Box;
  paint(p: Pixels): void;
}

/** A picture in layers, from back to front. Only `actors`, `animate` and `overlay` run in every frame. */
export interface Scenery {
  ambient: number;
  lamps: readonly Lamp[];
  /** Moves the picture, for a scene without hotspots that is better seen from elsewhere. */
  reframe?(view: Box): Box;
  /** Not touched by the lamps. */
  sky?(p: Pixels): void;
  paint(p: Pixels): void;
  /** Things that give light themselves. */
  shine?(p: Pixels): void;
  animate?(p: Pixels, moment: Moment): void;
  actors?(moment: Moment): readonly Actor[];
  props?: readonly Prop[];
  overlay?(p: Pixels, moment: Moment): void;
}

/** For a prop that runs across any screen. */
export const across = (top: number, height: number): Box => [-2000, top, 4000, height];

/** 1 on the beat, falling to 0 before the next. */
export const pulse = ({ beat }: Moment) => (1 - (beat % 1)) ** 2;
