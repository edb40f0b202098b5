import { GOLD, tone, WHITE } from '../pixels/colour';
import { metal, round } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';

// Every prop stands on its x and y.

export function stein(p: Pixels, x: number, y: number): void {
  const palette = { w: WHITE, h: 0xffe48a, b: 0xf2b028, d: 0xc47c18, g: 0xc8dce0 };
  p.pattern('   www|  wwwww|  wwbww|gghbbbd|g hbhbd|g hbbbd|gghbhbd|  hbbbd|  ggggg', palette, x - 5, y - 9);
}

export function bottle(p: Pixels, x: number, y: number, colour: number): void {
  p.pattern(
    ' c| b| b|hbd|hbd|www|www|hbd',
    { c: GOLD, b: colour, h: tone(colour, 2), d: tone(colour, -2), w: 0xe8dcb8 },
    x - 1,
    y - 8,
  );
}

export function candle(p: Pixels, x: number, y: number): void {
  p.rect(round(0xf0e4c0), x - 1, y - 6, 3, 6);
  p.rect(tone(GOLD, -1), x - 2, y - 1, 5, 1);
}

/** A Kronkorken about its middle. `turn` from 0 to 1 is how much of its face shows. */
export function bottleCap(p: Pixels, x: number, y: number, radius: number, turn = 1): void {
  const teeth = Array.from({ length: 24 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 12, corner % 2 ? radius * 0.8 : radius];
    return [x + Math.cos(angle) * reach * turn, y + Math.sin(angle) * reach];
  });
  p.edged(() => p.poly(metal(GOLD), teeth.flat()));
  p.oval(round(0xd83040), x, y, radius * 0.55 * turn, radius * 0.55);
}

export function pretzel(p: Pixels, x: number, y: number): void {
  const loop = [-8, 0, -2, -7, 3, -11, 9, -12, 13, -8, 13, -3, 8, 1, 0, 2];
  for (const side of [1, -1]) p.at(x, y - 3, () => p.line(0xa85a20, loop, 3), side);
  for (const side of [1, -1]) p.at(x, y - 4, () => p.line(0xd8883a, loop), side);
  p.pattern(
    '  #             #|#                    #|||||||||   #             #||        #    #',
    { '#': WHITE },
    x - 11,
    y - 15,
  );
}
