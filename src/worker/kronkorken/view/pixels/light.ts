import { addLight, CLEAR, dither, rgb } from './colour';
import type { Pixels } from './pixels';

export type Lamp = readonly [x: number, y: number, reach: number, colour: number];

/** Light falls off in this many dithered rings, not smoothly. */
const RINGS = 7;
/** A lamp at full strength lifts a colour above its painted brightness. */
const LAMP_GAIN = 0.95 / RINGS;

export function illuminate(p: Pixels, ambient: number, lamps: readonly Lamp[]): void {
  for (let y = p.top; y < p.bottom; y++) {
    const near = lamps.filter((lamp) => Math.abs(lamp[1] - y) < lamp[2]);
    for (let x = p.left, index = (y - p.top) * p.width; x < p.right; x++, index++) {
      const colour = p.data[index] as number;
      if (colour === CLEAR) continue;
      let red = ambient >> 16;
      let green = (ambient >> 8) & 255;
      let blue = ambient & 255;
      for (const lamp of near) {
        const closeness = 1 - Math.sqrt((x - lamp[0]) ** 2 + (y - lamp[1]) ** 2) / lamp[2];
        if (closeness <= 0) continue;
        const strength = dither(closeness * Math.sqrt(closeness) * RINGS, x, y, 0.8) * LAMP_GAIN;
        red += (lamp[3] >> 16) * strength;
        green += ((lamp[3] >> 8) & 255) * strength;
        blue += (lamp[3] & 255) * strength;
      }
      p.data[index] = rgb(
        ((colour >> 16) * red) / 255,
        (((colour >> 8) & 255) * green) / 255,
        ((colour & 255) * blue) / 255,
      );
    }
  }
}

/** The halo around something that shines. */
export function glow(p: Pixels, x: number, y: number, radius: number, colour: number, strength = 0.4): void {
  p.rect(
    (atX, atY, across, down, under) => {
      const closeness = 1 - 2 * Math.sqrt((across - 0.5) ** 2 + (down - 0.5) ** 2);
      const ring = closeness > 0 && under !== CLEAR ? dither(closeness * closeness * 5, atX, atY, 0.9) : 0;
      return ring > 0 ? addLight(under, colour, (ring * strength) / 5) : CLEAR;
    },
    x - radius,
    y - radius,
    radius * 2,
    radius * 2,
  );
}
