import type { Box } from '../../../../shared/city-breaker/desk-commands';
import type { Point } from '../../../../shared/city-breaker/places';
import { clamp } from '../../../../shared/runtime/math';

/** Shares of the size of the letters. */
export const LETTER = { width: 0.62, lineHeight: 1.25 };

export interface Caption extends Point {
  text: string;
  colour: string;
}

/** The nearest point of the box that no panel hides, with this much room to its left and right. */
export function inTheClear({ left, top, width, height }: Box, { x, y }: Point, room = 0): Point {
  return { x: clamp(x, left + room, left + width - room), y: clamp(y, top, top + height) };
}

/** Moves each caption into the clear, and then down until it is off those before it. */
export function arrange(clear: Box, captions: readonly Caption[], size: number): Caption[] {
  const halfWidth = ({ text }: Caption) => (text.length * size * LETTER.width) / 2;
  const lineHeight = size * LETTER.lineHeight;
  const placed: Caption[] = [];
  for (const wanted of captions) {
    const caption = { ...wanted, ...inTheClear(clear, wanted, halfWidth(wanted)) };
    const beside = placed.filter((other) => Math.abs(other.x - caption.x) < halfWidth(other) + halfWidth(caption));
    for (const other of beside.sort((one, two) => one.y - two.y)) {
      if (Math.abs(other.y - caption.y) < lineHeight) caption.y = other.y + lineHeight;
    }
    placed.push(caption);
  }
  return placed;
}
