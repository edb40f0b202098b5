import type { Point } from '../../../../shared/city-breaker/places';
import { clamp } from '../../../../shared/runtime/math';
import type { Viewport } from '../../../runtime/game';

/** CSS pixels that the cockpit's panels cover along each edge. */
const PANELS = {
  upright: { top: 168, bottom: 60, side: 6 },
  sideways: { top: 60, bottom: 60, side: 6 },
};
export const CAPTION = { size: 11, letterWidth: 6.8, lineHeight: 14 };

export interface Caption extends Point {
  text: string;
  colour: string;
}

type Size = Pick<Viewport, 'cssWidth' | 'cssHeight'>;

const halfWidth = ({ text }: Caption) => (text.length * CAPTION.letterWidth) / 2;

/** The nearest point that no panel hides, with this much room to its left and right. */
export function inTheClear({ cssWidth, cssHeight }: Size, { x, y }: Point, room = 0): Point {
  const { top, bottom, side } = cssHeight > cssWidth ? PANELS.upright : PANELS.sideways;
  return { x: clamp(x, side + room, cssWidth - side - room), y: clamp(y, top, cssHeight - bottom) };
}

/** Moves each caption into the clear, and then down until it is off those before it. */
export function arrange(size: Size, captions: readonly Caption[]): Caption[] {
  const placed: Caption[] = [];
  for (const wanted of captions) {
    const caption = { ...wanted, ...inTheClear(size, wanted, halfWidth(wanted)) };
    const beside = placed.filter((other) => Math.abs(other.x - caption.x) < halfWidth(other) + halfWidth(caption));
    for (const other of beside.sort((one, two) => one.y - two.y)) {
      if (Math.abs(other.y - caption.y) < CAPTION.lineHeight) caption.y = other.y + CAPTION.lineHeight;
    }
    placed.push(caption);
  }
  return placed;
}
