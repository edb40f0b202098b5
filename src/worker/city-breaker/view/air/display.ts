import type { Box } from '../../../../shared/city-breaker/desk-commands';
import type { Point } from '../../../../shared/city-breaker/places';
import { ahead, bearing } from '../../rules/geometry';
import type { Pose, Raid } from '../../rules/raid/state';
import { dart } from '../map/plot';
import { fill, type Pen, stroke } from '../pen';
import { type Caption, inTheClear } from './captions';
import type { Lens } from './lens';

/** What every instrument needs to draw one frame. */
export interface Display {
  pen: Pen;
  lens: Lens;
  raid: Raid;
  lead: Pose;
  time: number;
  /** The part of the screen that no panel covers. */
  clear: Box;
  textPixels: number;
  /** Gathered from all the instruments, and written last. */
  captions: Caption[];
}

/** An arrow on a ring around the leader, for something that may be off the screen. `share` is the ring's size. */
export function pointAt(display: Display, place: Point, colour: string, share: number, text?: string): void {
  const { pen, lens, lead, clear, textPixels, captions } = display;
  const { cssWidth, cssHeight } = lens.viewport;
  const angle = bearing(lead, place) + lens.turn;
  const radius = Math.min(cssWidth, cssHeight) * share;
  const spot = inTheClear(clear, ahead(lens.at(lead, lead.altitude), angle, radius), 9);
  stroke(dart(pen, spot, angle, 10), '#010405c0', 4);
  fill(pen, colour);
  if (text) captions.push({ x: spot.x, y: spot.y + 9 + textPixels, text, colour });
}
