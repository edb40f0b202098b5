import { addLight, mix, WHITE } from '../pixels/colour';
import { glow } from '../pixels/light';
import { round } from '../pixels/paints';
import type { Paint, Pixels } from '../pixels/pixels';

/** Paints the same strokes twice: as a coloured halo, and as the bright tube within it. */
export function neon(p: Pixels, colour: number, strokes: (paint: Paint) => void): void {
  p.edged(
    () => strokes(mix(colour, WHITE, 0.55)),
    (_x, _y, _across, _down, under) => addLight(under, colour, 0.3),
  );
}

/** A glowing cable that sags from hook to hook across the whole picture. */
export function neonCable(p: Pixels, y: number, colour: number, span = 48): void {
  neon(p, colour, (paint) => p.along(1, (x) => p.dot(paint, x, y + Math.abs(Math.sin((x * Math.PI) / span)) * 4)));
}

export function paperLantern(p: Pixels, x: number, y: number, radius = 5): void {
  glow(p, x, y + radius + 1, radius * 3, 0xff4020, 0.55);
  p.oval(round(0xf03828, 1.2), x, y + radius + 1, radius + 0.5, radius);
  p.oval(0xffa050, x - 0.5, y + radius + 1, radius * 0.3, radius * 0.65);
  for (const rim of [y, y + radius * 2]) p.rect(0xf0c040, x - 2, rim, 4, 2);
  p.rect(0xf0c040, x - 0.5, y + radius * 2 + 2, 1, 4);
}
