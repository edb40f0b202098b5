import type { Look } from '../../../../shared/kronkorken/content/look';
import { mix, tone } from '../pixels/colour';
import { shaded } from '../pixels/paints';
import { type Pixels, sprite } from '../pixels/pixels';
import { GLASSES, paintFeatures } from './face';
import { paintHairBehind, paintHead } from './head';
import { chestPaint, OUTFITS, paintCollar } from './outfits';

const RAYS = 9;

/** A square bust in front of a sunburst. */
export function paintPortrait(look: Look, talking = false): Pixels {
  return sprite([-2, -4, 68, 68], (p) => {
    const backdrop = mix(0xffffff - look.cloth, 0x5a4a8a, 0.55);
    const burst = (x: number, y: number) =>
      1.6 - Math.hypot(x - 32, y - 30) / 14 + (Math.sin(Math.atan2(x - 32, y - 30) * RAYS) > 0 ? 0.7 : 0);
    p.band(shaded(backdrop, burst));
    p.at(32, 52, () => paintCollar(p, look));
    paintHairBehind(p, look);
    p.at(32, 52, () => {
      p.edged(() => p.blob(chestPaint(look), [-10, -3, 10, -3, 27, 4, 32, 30, -32, 30, -27, 4]));
      p.rect(mix(tone(look.skin, -2), 0xb04a3a, 0.14), -6, -8, 13, 9);
      OUTFITS[look.outfit](p, look);
    });
    paintHead(p, look);
    paintFeatures(p, look, talking);
    if (look.glasses) GLASSES[look.glasses](p);
  });
}
