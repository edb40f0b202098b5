import { MONO } from '../../../shared/city-breaker/palette';
import type { Point } from '../../../shared/city-breaker/places';
import { TAU } from '../../../shared/runtime/math';
import type { Pen } from '../../runtime/canvas-2d';

export { type Pen, sheet } from '../../runtime/canvas-2d';

export function trace(pen: CanvasPath, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  });
}

export function stroke(pen: Pen, colour: string, width: number, dash?: number[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (dash) pen.setLineDash(dash);
  pen.stroke();
  if (dash) pen.setLineDash([]);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

/** Each of these begins a path, and returns the pen to be stroked or filled. */
export function line(pen: Pen, ...points: Point[]): Pen {
  pen.beginPath();
  trace(pen, points);
  return pen;
}

export function shape(pen: Pen, points: readonly Point[]): Pen {
  line(pen, ...points).closePath();
  return pen;
}

export function circle(pen: Pen, { x, y }: Point, radius: number): Pen {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TAU);
  return pen;
}

export function polygon(pen: Pen, { x, y }: Point, radius: number, sides: number, turn = 0): Pen {
  const corner = (_: unknown, index: number) => {
    const angle = turn + (index / sides) * TAU;
    return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius };
  };
  return shape(pen, Array.from({ length: sides }, corner));
}

export function brackets(pen: Pen, { x, y }: Point, half: number): Pen {
  pen.beginPath();
  for (const east of [-half, half]) {
    for (const south of [-half, half]) {
      pen.moveTo(x + east * 0.55, y + south);
      pen.lineTo(x + east, y + south);
      pen.lineTo(x + east, y + south * 0.55);
    }
  }
  return pen;
}

/** Capitals, centred, with a dark edge that keeps them readable over the city. */
export function label(pen: Pen, text: string, { x, y }: Point, colour: string, size = 12): void {
  pen.font = `${size}px ${MONO}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 3.5;
  pen.strokeStyle = '#03080ae0';
  pen.strokeText(text.toUpperCase(), x, y);
  pen.fillStyle = colour;
  pen.fillText(text.toUpperCase(), x, y);
}

export function stamp(pen: Pen, sprite: OffscreenCanvas, x: number, y: number, radius: number, opacity: number): void {
  if (opacity < 0.03) return;
  pen.globalAlpha = Math.min(1, opacity);
  pen.drawImage(sprite, x - radius, y - radius, radius * 2, radius * 2);
}
